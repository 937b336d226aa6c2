import { useEffect, useState } from 'preact/hooks';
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
import { TableSections } from '../scenes/table-sections.tsx';
import { Outside } from '../shell/outside.tsx';
import { Card, Note, Page } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { DeadLink } from './kept-link.tsx';

const LOG_ENTRIES = { first: 40, most: 500 };

/** `seq` is the table's. When it rises the main menu is drawn anew, but a form that is half filled in is left alone. */
function GmMenu({ api, seq }: { api: Client; seq: number }) {
  const [screen, setScreen] = useState<{ dialog?: Dialog | undefined; told: string[]; deep: boolean }>({
    told: [],
    deep: false,
  });
  const { busy, failure, run } = useAction();
  const ask = async (body: HudRequest) => (await api.call('POST ~/gm-page/hud', { body })).reply;
  async function send(request: HudRequest): Promise<void> {
    const reply = await ask(request);
    const next = dialogOf(reply);
    setScreen({
      dialog: next ?? dialogOf(await ask({ command: 'menu' })),
      told: [...linesOf(reply.message), ...linesOf(reply.tell)],
      deep: next !== undefined && request.command !== 'menu',
    });
  }
  useEffect(() => {
    if (screen.deep) return;
    // A failure here shows on the page itself, which polls.
    ask({ command: 'menu' }).then(
      (reply) => setScreen((before) => (before.deep ? before : { ...before, dialog: dialogOf(reply) })),
      () => {},
    );
  }, [seq]);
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
  if (load.failure?.status === 401)
    return <DeadLink>It lasts twelve hours. For a new one, touch your HUD and choose GM, then GM's page.</DeadLink>;
  async function undo(): Promise<void> {
    const { reply } = await api.call('POST ~/gm-page/hud', { body: { command: 'undo' } });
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
                <Ask label="Undo" done="Taken back." onSubmit={undo}>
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
                <GmMenu api={api} seq={table.seq} />
                {isTable(table) && <TableSections table={table} />}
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
