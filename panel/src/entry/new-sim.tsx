import { server } from '../api/server.ts';
import { SERVER, useTokens } from '../api/session.ts';
import { Form } from '../form/form.tsx';
import { fields, text } from '../form/schema.ts';
import { go, hrefOf } from '../shell/address.ts';
import { Outside } from '../shell/outside.tsx';
import { Do } from '../ui/buttons.tsx';
import { Card, Page } from '../ui/page.tsx';
import { idFor } from '../ui/words.ts';
import { Restore } from './restore.tsx';
import { SignedOut } from './signed-out.tsx';

const NAME = fields({ name: text("Your sim's name", 60, 'Players see it on their HUD. You can change it later.') });

/** By name, the id of each sim that was asked for with no answer, and so may have been made. */
const unanswered = new Map<string, string>();

async function found(token: string, name: string, practice: boolean): Promise<string> {
  const sims = await server.sims(token);
  const id = unanswered.get(name) ?? idFor(name, [...sims.map((sim) => sim.id), 'import'], 'sim');
  unanswered.set(name, id);
  if (!sims.some((sim) => sim.id === id && sim.name === name)) await server.found(token, { id, name, practice });
  unanswered.delete(name);
  return id;
}

async function practise(token: string): Promise<void> {
  const ready = (await server.sims(token)).find(({ practice }) => practice);
  go(hrefOf('sims', ready?.id ?? (await found(token, 'Practice', true)), 'practice'));
}

export function NewSim() {
  const token = useTokens().get(SERVER);
  if (!token) return <SignedOut />;
  const begin = async ({ name }: { name: string }): Promise<void> =>
    go(hrefOf('sims', await found(token, name, false), 'scripts'));
  return (
    <Outside>
      <Page
        title="Name your sim"
        lead="Then you tell Second Life where this server is, build the objects, and wear the first HUD."
      >
        <Card>
          <Form schema={NAME} submit="Continue" onSubmit={begin} />
        </Card>
        <Card title="Want to see it first?">
          <p>Play both sides of a fight here in the browser, with the menus that players get. It needs no viewer.</p>
          <Do work={() => practise(token)}>Try the practice table</Do>
        </Card>
        <Restore token={token} />
      </Page>
    </Outside>
  );
}
