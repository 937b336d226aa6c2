import { useMemo } from 'preact/hooks';
import { withoutRefs } from '../../../src/shared/json-schema.ts';
import { type Client, clientOf } from '../api/client.ts';
import { type Load, useLoad } from '../api/queries.ts';
import { forgetToken, SERVER, useTokens } from '../api/session.ts';
import { useLive } from '../api/use-live.ts';
import { DamageBanner } from '../entry/damaged.tsx';
import { SignedOut } from '../entry/signed-out.tsx';
import { Page, WaitingContext } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { useTick } from '../ui/use-tick.ts';
import { hrefOf } from './address.ts';
import { Menu } from './menu.tsx';
import { NotFound, Outside } from './outside.tsx';
import { SECTIONS } from './sections.tsx';
import { atLeast, inUse, type OpenSim, ROLE_NAMES, type Schemas, SimContext, useSim } from './sim-context.ts';

const forForms = (schemas: Schemas): Schemas => ({
  ...schemas,
  catalog: schemas.catalog.map((one) => ({ ...one, schema: withoutRefs(one.schema) })),
});

function Banners() {
  const { about } = useSim();
  return (
    <>
      {about.practice && (
        <p class="banner">
          This is a practice sim. Nothing here touches a real one. <a href="#/">Leave practice</a>
        </p>
      )}
      {about.movedTo && (
        <p class="banner">
          This sim {about.moveHeld ? 'is held for a move' : 'has moved'} to {about.movedTo}, so this copy takes no
          changes.
        </p>
      )}
    </>
  );
}

function SectionPage({ path: [first = '', ...rest] }: { path: string[] }) {
  const { about, may, href } = useSim();
  const section = Object.values(SECTIONS)
    .flat()
    .find(({ path }) => path === first);
  if (!section) return <NotFound />;
  if (!section.role || may(section.role)) return section.page(rest);
  return (
    <Page
      title={`This page is for ${section.role}s`}
      lead={`You are signed in as ${about.you.name}, whose role is ${ROLE_NAMES[about.you.role]}. An owner can change that.`}
    >
      <p>
        <a href={href()}>Back to Today</a>
      </p>
    </Page>
  );
}

/** Read once the sim has said which it has, and again when its games change. */
const useSchemas = (api: Client, tag: string | undefined): Load<Schemas | null> =>
  useLoad([api.sim, 'schemas', tag], async () => (tag ? forForms(await api.call('GET ~/schemas')) : null), {
    once: true,
  });

function SignedIn({ sim, token, path }: { sim: string; token: string; path: string[] }) {
  const api = useMemo(() => clientOf(sim, token, () => forgetToken(token)), [sim, token]);
  const opened = useLoad([token, sim], async () => {
    const about = await api.call('GET ~');
    return { about, ahead: about.now - Date.now() };
  });
  const { data: schemas, failure } = useSchemas(api, opened.data?.about.schemasTag);
  const queue = useLive(api, 'GET ~/queue');
  // So that "just now" does not stay on a page that has had no news.
  useTick(60_000);
  if (!opened.data || !schemas)
    return (
      <Outside>
        <Loaded load={{ failure: opened.failure ?? failure }}>{() => null}</Loaded>
        {opened.failure && <a href="#/all-sims">Go to the first page</a>}
      </Outside>
    );
  const { about, ahead } = opened.data;
  const context: OpenSim = {
    api,
    token,
    about,
    schemas: inUse(schemas),
    queue,
    now: () => Date.now() + ahead,
    may: (role) => atLeast(about.you.role, role),
    href: (...parts) => hrefOf('sims', sim, ...parts),
    game: (ruleset) => schemas.rulesets.find(({ id }) => id === ruleset),
  };
  return (
    <SimContext.Provider value={context}>
      <div class="shell">
        <Menu current={path[0] ?? ''} />
        <main>
          <Banners />
          <DamageBanner />
          <WaitingContext.Provider value={queue.data?.items.length ?? 0}>
            <SectionPage key={path.join('/')} path={path} />
          </WaitingContext.Provider>
        </main>
      </div>
    </SimContext.Provider>
  );
}

export function SimShell({ sim, path }: { sim: string; path: string[] }) {
  const tokens = useTokens();
  const token = tokens.get(sim) ?? tokens.get(SERVER);
  return token ? <SignedIn key={token} sim={sim} token={token} path={path} /> : <SignedOut />;
}
