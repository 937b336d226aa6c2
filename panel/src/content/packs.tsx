/** The starter pack, and rules that move between sims as a file. */
import { useState } from 'preact/hooks';
import type { Reply } from '../api/client.ts';
import { useRead } from '../api/queries.ts';
import { failureOf } from '../api/request.ts';
import { Form } from '../form/form.tsx';
import { fields } from '../form/schema.ts';
import { useSim } from '../shell/sim-context.ts';
import { Do, FilePicker, saveFile } from '../ui/buttons.tsx';
import { Modal } from '../ui/modal.tsx';
import { Card, Note } from '../ui/page.tsx';
import { toast } from '../ui/toast.tsx';
import { plain } from '../ui/words.ts';

type Report = Reply<'POST ~/packs/import'>;

const GROUPS = { added: 'New here', kept: 'Different from yours', same: 'The same as yours' };

const REPLACE = fields({ replace: { type: 'boolean', title: 'Replace mine where they differ' } }, ['replace']);

function AddStarter({ look }: { look?: 'primary' }) {
  const { api } = useSim();
  async function add(): Promise<void> {
    const { added } = await api.call('POST ~/packs/starter');
    toast(added > 0 ? `The starter pack is in: ${added} added.` : 'You have all of the starter pack already.');
  }
  return (
    <Do look={look} work={add}>
      Add the starter pack
    </Do>
  );
}

/** The starter pack is for Mhirdrun. */
const useStarter = (): boolean => useSim().schemas.catalog.some(({ kind }) => kind === 'house-moves');

/** For a sim whose classes have no moves yet. */
export function StarterOffer() {
  const { api, about } = useSim();
  const moves = useRead(api, 'GET ~/references/:kind', { kind: 'house-moves' }).data?.items;
  if (!useStarter() || moves?.length !== 0 || about.practice) return null;
  return (
    <Note>
      <p>
        Mhirdrun's classes have no moves here yet. The starter pack gives each twelve, and adds a shop, recipes and NPC
        templates.
      </p>
      <AddStarter look="primary" />
    </Note>
  );
}

function Preview({ file, report, onClose }: { file: File; report: Report; onClose(): void }) {
  const { api } = useSim();
  const having = (wanted: string): Report['entries'] => report.entries.filter(({ change }) => change === wanted);
  return (
    <Modal title={`Import ${report.name || file.name}`} wide onClose={onClose}>
      {Object.entries(GROUPS).map(([change, title]) => (
        <details key={change}>
          <summary>
            {title}: {having(change).length}
          </summary>
          <ul class="rows">
            {having(change).map(({ kind, id, name, reading }) => (
              <li key={`${kind} ${id}`}>
                <div>
                  <strong>{name}</strong> <small>{plain(kind)}</small>
                  <p class="quiet">{reading}</p>
                </div>
              </li>
            ))}
          </ul>
        </details>
      ))}
      <Form<{ replace?: boolean }>
        schema={having('kept').length > 0 ? REPLACE : undefined}
        submit="Import"
        done="Imported."
        onSubmit={({ replace }) =>
          api.call('POST ~/packs/import', { file, query: { replace: replace ? 'true' : 'false' } })
        }
        onClose={onClose}
      />
    </Modal>
  );
}

export function Packs() {
  const { api } = useSim();
  const starter = useStarter();
  const [picked, setPicked] = useState<{ file: File; report: Report }>();
  const preview = (file: File): Promise<void> =>
    api.call('POST ~/packs/import', { file, query: { dryRun: 'true' } }).then(
      (report) => setPicked({ file, report }),
      (error: unknown) => toast(`${file.name} cannot be imported. ${failureOf(error).message}`, 'bad'),
    );
  const download = async (): Promise<void> =>
    saveFile(`${api.sim}-rules.json`, await api.download('GET ~/packs/export'));
  return (
    <Card title="Packs">
      <p>
        {starter
          ? "The starter pack has moves for every class, a shop, recipes and NPC templates. They are ours, not Mhirdrun's. It adds only what you lack, and leaves your edits alone."
          : 'A pack is one file with your game, items and shops, which another sim can import.'}
      </p>
      <div class="buttons">
        {starter && <AddStarter />}
        <Do work={download}>Export your rules</Do>
        <FilePicker label="Import a pack" accept=".json,application/json" onPick={preview} />
      </div>
      {picked && <Preview {...picked} onClose={() => setPicked(undefined)} />}
    </Card>
  );
}
