import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Client } from '../api/client.ts';
import { type Failure, failureOf } from '../api/request.ts';
import { Fighters } from '../scenes/fighters.tsx';
import { isFight, isTable } from '../scenes/scene.ts';
import { Sections } from '../scenes/sections.tsx';
import { hrefOf } from '../shell/address.ts';

import { Card, Note } from '../ui/page.tsx';
import { Loading } from '../ui/states.tsx';

import { Chat } from './chat.tsx';
import { hintFor } from './hints.ts';
import { Hud } from './hud.tsx';
import { type Door, dialogShown, type Game, PracticeTable } from './practice-table.ts';

/** Often enough that nobody is taken to have left. */
const POLL_MS = 30_000;

export function Playing({ api, door, game }: { api: Client; door: Door; game: Game }) {
  const table = useMemo(() => new PracticeTable(api, door, game), [api, door, game.id]);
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

  const { seats, chat, scene, ahead } = table.sitting;
  const hint = hintFor(seats, scene);
  // Four HUDs are taller than a screen, and on a phone one may be.
  useLayoutEffect(() => {
    if (busy) return;
    for (const part of ['.hud.next', '.hud.next .hud-buttons', '.suggested'])
      document.querySelector(part)?.scrollIntoView({ block: 'nearest' });
  }, [hint.seat?.id, hint.text, busy]);
  if (busy && !seats.some(({ dialog }) => dialog)) return <Loading />;

  const controls = (
    <div class="buttons">
      {scene && door === '/practice' && (
        <a
          class={scene.over ? 'button small primary' : 'button small'}
          href={hrefOf('sims', api.sim, `${game.sceneKind}s`, scene.id)}
        >
          See it as staff
        </a>
      )}
      {table.hasRoom && (
        <button type="button" class="small" onClick={() => busy || act(table.addSeat())}>
          Add a player
        </button>
      )}
      <button type="button" class="small" onClick={() => busy || act(table.startAgain())}>
        Start again
      </button>
    </div>
  );
  return (
    <>
      {failure && <Note tone="bad">{failure.message}</Note>}
      {!scene?.over && controls}
      <div class="practice">
        <div class="guide">
          <p class="note nudge" role="status">
            {hint.text}
          </p>
          {scene?.over && controls}
          <Card title="Local chat">
            <Chat lines={chat} empty="What the HUDs say appears here, as everyone nearby would read it." />
          </Card>
        </div>
        <div class="huds">
          {seats.map((seat) => (
            <Hud
              key={seat.id}
              name={seat.name}
              about={seat.about}
              dialog={dialogShown(seat)}
              face={seat.face}
              url={seat.url}
              suggested={hint.seat === seat ? hint.button : undefined}
              busy={busy}
              onSend={(request) => act(table.send(seat, request))}
            />
          ))}
        </div>
        <div class="board">
          {scene && isFight(scene) && (
            <Card title={scene.phase === 'running' ? `Round ${scene.round}` : 'The fighters'}>
              <Fighters fight={scene} now={() => Date.now() + ahead} />
            </Card>
          )}
          {scene && isTable(scene) && <Sections scene={scene} />}
        </div>
      </div>
    </>
  );
}
