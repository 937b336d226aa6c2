/** Links that sign in once. Each waits for a click, since chat programs open links to make their previews. */
import { useState } from 'preact/hooks';
import { clientOf } from '../api/client.ts';
import { useLoad } from '../api/queries.ts';
import { failureOf } from '../api/request.ts';
import { server } from '../api/server.ts';
import { keepToken, SERVER, useTokens } from '../api/session.ts';
import { Form } from '../form/form.tsx';
import { go, hrefOf } from '../shell/address.ts';
import { Outside } from '../shell/outside.tsx';
import { Card, Page } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';

interface LinkProps {
  title: string;
  lead: string;
  /** What to do about a link that no longer works. */
  remedy: string;
  /** Resolves to where to go next. */
  spend(): Promise<string>;
}

function OneTimeLink({ title, lead, remedy, spend }: LinkProps) {
  const signIn = (): Promise<void> =>
    spend().then(
      (next) => go(next, 'replace'),
      (error: unknown) => {
        throw failureOf(error).status === 401 ? new Error(`This link has been used, or has expired. ${remedy}`) : error;
      },
    );
  return (
    <Outside>
      <Page title={title} lead={lead}>
        <Card>
          <p>The link works once, and keeps this browser signed in for 30 days. Use it on a device of your own.</p>
          <Form submit="Sign in on this browser" onSubmit={signIn} />
        </Card>
        <p>
          <a href="#/">Already signed in, or need another way?</a>
        </p>
      </Page>
    </Outside>
  );
}

export function SetupLink({ code }: { code: string }) {
  async function spend(): Promise<string> {
    keepToken(SERVER, (await server.signIn(code)).token);
    return '#/';
  }
  return (
    <OneTimeLink
      title="Welcome to Obelisk"
      lead="Your server is running. This link signs you in as its owner."
      remedy="Obelisk prints a new one each time it starts."
      spend={spend}
    />
  );
}

/** Who this browser is in the sim, if the invitation is for somebody else. A link that is no good says so when pressed. */
async function clashOf(
  sim: string,
  code: string,
  token: string | undefined,
): Promise<Record<'you' | 'invited', { name: string }> | null> {
  if (!token) return null;
  const both = Promise.all([clientOf(sim, token).call('GET ~'), clientOf(sim, code).call('GET ~/invitation')]);
  return both.then(
    ([{ you }, invited]) => (you.id === invited.id ? null : { you, invited }),
    (error: unknown) => {
      if (failureOf(error).status === 401) return null;
      throw error;
    },
  );
}

export function InvitationLink({ sim, code }: { sim: string; code: string }) {
  const tokens = useTokens();
  const [token] = useState(tokens.get(sim) ?? tokens.get(SERVER));
  const load = useLoad(['invitation', code], () => clashOf(sim, code, token), { once: true });
  if (load.data === null) return <Invitation sim={sim} code={code} />;
  return (
    <Outside>
      <Loaded load={{ ...load, data: load.data }}>
        {({ you, invited }) => (
          <Page title={`This link is for ${invited.name}`} lead={`You are signed in as ${you.name}, and you stay so.`}>
            <Card>
              <p>
                The link has not been used. Send it to {invited.name}. To try it yourself, open it in a private window:
                it works only once.
              </p>
              <a class="button primary" href={hrefOf('sims', sim)}>
                Back to the sim
              </a>
            </Card>
          </Page>
        )}
      </Loaded>
    </Outside>
  );
}

function Invitation({ sim, code }: { sim: string; code: string }) {
  async function spend(): Promise<string> {
    keepToken(sim, (await clientOf(sim, code).call('POST ~/sign-in')).token);
    return hrefOf('sims', sim);
  }
  return (
    <OneTimeLink
      title="You are invited to the staff"
      lead="Obelisk rolls your sim's dice and keeps its turns. Here you can watch fights and settle disputes."
      remedy="Ask whoever invited you for a new one."
      spend={spend}
    />
  );
}
