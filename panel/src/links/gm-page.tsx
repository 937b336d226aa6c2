import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { ShownScene } from '../../../src/sim/play/show-scene.ts';
import type { Seen } from '../api/based-on.ts';
import type { Client } from '../api/client.ts';
import { useAction } from '../api/use-action.ts';
import { useLive } from '../api/use-live.ts';
import { Ask } from '../form/form.tsx';
import { Summary } from '../people/sheet.tsx';
import { Hud } from '../practice/hud.tsx';
import { type Dialog, dialogOf, type HudRequest, linesOf } from '../practice/hud-reply.ts';
import { Log } from '../scenes/log.tsx';
import { isTable, titleOf } from '../scenes/scene.ts';
import { SceneState } from '../scenes/scene-state.tsx';
import { Sections } from '../scenes/sections.tsx';
import { Waiting } from '../scenes/waiting.tsx';
import { Outside } from '../shell/outside.tsx';
import { Card, Note, Page } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { DeadLink } from './kept-link.tsx';

const LOG_ENTRIES = { first: 40, most: 500 };

interface Screen {
  dialog?: Dialog | undefined;
  told: string[];
  /** The path of the menu that the dialog is, if it is one. */
  menu: string | null;
  /** The question that it is, if it is one. */
  prompt: string | null;
}

/** As play moves on, a menu is drawn anew and a closed question goes, but a form half filled in is left alone. */
function GmMenu({ api, table: { seq, prompts } }: { api: Client; table: ShownScene }) {
  const [screen, setScreen] = useState<Screen>({ told: [], menu: '', prompt: null });
  const inUse = screen.prompt ? prompts.some(({ id }) => id === screen.prompt) : screen.menu === null;
  const { busy, failure, run } = useAction();
  const pressing = useRef(false);
  pressing.current = busy || failure?.code === 'no-answer';
  async function ask(body: HudRequest, basedOn?: Seen): Promise<Screen> {
    const { reply, menu, prompt } = await api.call('POST ~/gm-page/hud', { body, basedOn });
    return { dialog: dialogOf(reply), told: [...linesOf(reply.message), ...linesOf(reply.tell)], menu, prompt };
  }
  async function send(request: HudRequest): Promise<void> {
    // The answer to a question that was already put is judged by the rules, however play has moved meanwhile.
    const next = await ask(
      request,
      screen.menu === null || request.command === 'menu' ? undefined : { 'table.seq': seq },
    );
    setScreen(next.dialog ? next : { ...(await ask({ command: 'menu' })), told: next.told });
  }
  useEffect(() => {
    // After a lost reply the same button must still be there, so that pressing it again sends the same request.
    if (inUse || pressing.current) return;
    const { dialog, menu } = screen;
    // A failure here shows on the page itself.
    ask(dialog && menu ? { command: 'click', token: dialog.token, pick: `/${menu}` } : { command: 'menu' }).then(
      (next) =>
        setScreen((before) =>
          before.dialog?.token !== dialog?.token || pressing.current ? before : { ...next, told: before.told },
        ),
      () => {},
    );
  }, [seq, busy]);
  return (
    <>
      <Hud name="The GM" dialog={screen.dialog} busy={busy} onSend={(request) => run(() => send(request))} />
      {failure && <Note tone="bad">{failure.message}</Note>}
      <div role="status">
        {screen.told.length > 0 && (
          <Note>
            <p class="lines">{screen.told.join('\n')}</p>
          </Note>
        )}
      </div>
    </>
  );
}

export function GmPage({ api }: { api: Client }) {
  const [limit, setLimit] = useState(LOG_ENTRIES.first);
  const load = useLive(api, 'GET ~/gm-page', { query: { limit } });
  const ahead = useMemo(() => (load.data ? load.data.now - Date.now() : 0), [load.data?.now]);
  if (load.failure?.status === 401)
    return <DeadLink>It lasts twelve hours. For a new one, touch your HUD and choose GM, then GM's page.</DeadLink>;
  async function undo(basedOn: Seen): Promise<void> {
    const { reply } = await api.call('POST ~/gm-page/hud', { body: { command: 'undo' }, basedOn });
    if (!reply.ok) throw new Error(reply.message);
  }
  return (
    <Outside wide sim={load.data?.sim.name}>
      <Loaded load={load}>
        {({ table, players, log }) => (
          <Page
            title={titleOf(table)}
            actions={
              !table.over && (
                <Ask
                  label="Undo"
                  done="Taken back."
                  basedOn={{ 'table.seq': table.seq }}
                  onSubmit={(_values, _changes, seen) => undo(seen)}
                >
                  Takes back the last move whole, and tells the table.
                </Ask>
              )
            }
            lead={
              <>
                <SceneState scene={table} /> For the GM alone: this page shows what is hidden.
              </>
            }
          >
            <div class="columns even">
              <div>
                <Waiting scene={table} now={() => Date.now() + ahead} />
                <GmMenu api={api} table={table} />
                {isTable(table) && <Sections scene={table} />}
                <Card title="Sheets">
                  {players.map(({ id, name, summary }) => (
                    <details key={id}>
                      <summary>{name}</summary>
                      <Summary lines={summary} />
                    </details>
                  ))}
                </Card>
              </div>
              <Card title="The log" actions={<small>Newest first</small>}>
                <Log entries={log.items} />
                {log.next !== null && limit < LOG_ENTRIES.most && (
                  <button type="button" onClick={() => setLimit(LOG_ENTRIES.most)}>
                    Show more
                  </button>
                )}
              </Card>
            </div>
          </Page>
        )}
      </Loaded>
    </Outside>
  );
}
