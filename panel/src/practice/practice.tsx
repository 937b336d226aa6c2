import { useEffect, useMemo, useState } from 'preact/hooks';
import { type Client, clientOf } from '../api/client.ts';
import { useLoad } from '../api/queries.ts';
import { type Failure, failureOf } from '../api/request.ts';
import { server } from '../api/server.ts';
import { keepToken, SERVER, useTokens } from '../api/session.ts';
import { Fighters } from '../scenes/fighters.tsx';
import { isFight, isTable } from '../scenes/scene.ts';
import { Sections } from '../scenes/sections.tsx';
import { hrefOf } from '../shell/address.ts';
import { NotFound } from '../shell/outside.tsx';
import { type Game, useSim } from '../shell/sim-context.ts';
import { Card, Note, Page, Tabs } from '../ui/page.tsx';
import { Loaded, Loading } from '../ui/states.tsx';
import { nudgeFor } from './cast.ts';
import { Chat } from './chat.tsx';
import { Hud } from './hud.tsx';
import { PracticeTable } from './practice-table.ts';

/** Often enough that nobody is taken to have left. */
const POLL_MS = 30_000;

function Playing({ api, game }: { api: Client; game: Game }) {
  const { now, about } = useSim();
  const table = useMemo(() => new PracticeTable(api, game.id, `${game.sceneKind}s`), [api, game]);
  const [{ busy, failure }, setState] = useState<{ busy: boolean; failure?: Failure | undefined }>({ busy: true });
  const outcome = (work: Promise<void>): Promise<Failure | undefined> => work.then(() => undefined, failureOf);
  async function act(work: Promise<void>): Promise<void> {
    setState({ busy: true });
    setState({ busy: false, failure: await outcome(work) });
  }
  useEffect(() => {
    act(table.open());
    const timer = setInterval(async () => {
      if (document.hidden) return;
      const failure = await outcome(table.poll());
      setState((before) => ({ ...before, failure }));
    }, POLL_MS);
    const back = (): unknown => document.hidden || act(table.poll());
    document.addEventListener('visibilitychange', back);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', back);
    };
  }, [table]);

  const { seats, chat, scene } = table.sitting;
  if (busy && !seats.some(({ dialog }) => dialog)) return <Loading />;
  const nudge = nudgeFor(seats, scene);
  return (
    <>
      {failure && <Note tone="bad">{failure.message}</Note>}
      <div class="note nudge">
        <p role="status">{nudge.text}</p>
        <div class="buttons">
          {scene && (
            <a
              class={scene.over ? 'button small primary' : 'button small'}
              href={hrefOf('sims', api.sim, table.kind, scene.id)}
            >
              See it as staff
            </a>
          )}
          {table.hasRoom && (!scene || isTable(scene)) && (
            <button type="button" class="small" onClick={() => busy || act(table.addSeat())}>
              Add a player
            </button>
          )}
          <button type="button" class="small" onClick={() => busy || act(table.startAgain())}>
            Start again
          </button>
        </div>
      </div>
      <div class="practice">
        <Card title="Local chat">
          <Chat lines={chat} empty="What the HUDs say appears here, as everyone nearby would read it." />
        </Card>
        <div class="huds">
          {seats.map((seat) => (
            <Hud
              key={seat.id}
              name={seat.name}
              about={seat.about}
              dialog={seat.dialog}
              url={seat.url}
              suggested={nudge.seat === seat ? nudge.button : undefined}
              busy={busy}
              onSend={(request) => act(table.send(seat, request))}
            />
          ))}
        </div>
        <div class="board">
          {scene && isFight(scene) && (
            <Card title={scene.phase === 'running' ? `Round ${scene.round}` : 'The fighters'}>
              <Fighters fight={scene} now={about.practice ? now : Date.now} />
            </Card>
          )}
          {scene && isTable(scene) && <Sections scene={scene} />}
        </div>
      </div>
    </>
  );
}

export function Practice({ ruleset }: { ruleset: string | undefined }) {
  const { api, about, token, schemas, href } = useSim();
  const runsServer = useTokens().get(SERVER) === token;
  const twin = useLoad(
    [token, about.id, 'twin'],
    async () => {
      if (about.practice) return api;
      const given = await server.practiceSim(token, about.id);
      if (!runsServer) keepToken(given.id, given.token);
      return clientOf(given.id, given.token);
    },
    { once: true },
  );
  const game = schemas.rulesets.find(({ id }) => !ruleset || id === ruleset);
  if (!game) return <NotFound />;
  return (
    <Page title="Practice table" lead="The same menus and chat that players get in-world, with made-up characters.">
      <Tabs
        label="Games"
        tabs={schemas.rulesets.map((one) => ({
          label: one.name,
          href: href('practice', one.id),
          current: one === game,
        }))}
      />
      <Loaded load={twin}>{(client) => <Playing api={client} game={game} />}</Loaded>
    </Page>
  );
}
