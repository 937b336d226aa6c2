/** A character's sheet: reading it, and correcting it. */
import { useState } from 'preact/hooks';
import type { ShownCharacter } from '../../../src/sim/people/characters.ts';
import { useRead } from '../api/queries.ts';
import { Form } from '../form/form.tsx';
import { useGameReferences } from '../form/references.ts';
import { asSchema, changesFrom, fields, isValues, text, type Values, valuesFor, withOptions } from '../form/schema.ts';
import { useSim } from '../shell/sim-context.ts';
import { Modal } from '../ui/modal.tsx';
import { Loaded } from '../ui/states.tsx';

export const NAME = text('Name', 60);
const REASON = text('Reason for the correction', 300, 'In a fight or at a table, the players are told this.');

export function Summary({ lines }: { lines: string[] }) {
  return (
    <ul class="summary">
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

export function Correction({ character, onClose }: { character: ShownCharacter; onClose(): void }) {
  const { api, game } = useSim();
  const references = useGameReferences(character.ruleset);
  const [opened] = useState<Values>({ ...character });
  async function save(_: Values, changes: Values): Promise<void> {
    const stats = isValues(changes.stats) ? changesFrom(opened.stats as Values, changes.stats) : undefined;
    // An emptied field would be left out of the request, and so stay as it was.
    const edited = [
      ...Object.entries(changes),
      ...Object.entries(stats ?? {}).map(([stat, value]) => [`stats.${stat}`, value]),
    ];
    const [emptied] = edited.find(([, value]) => value === undefined) ?? [];
    if (emptied) throw new Error(`${emptied}: must not be left empty`);
    await api.call('PATCH ~/characters/:id', { id: character.id, body: { ...changes, stats } });
  }
  return (
    <Loaded load={references}>
      {(options) => {
        const { properties = {} } = withOptions(asSchema(game(character.ruleset)?.sheet ?? {}), options);
        const schema = fields({ reason: REASON, name: NAME, ...properties }, Object.keys(properties));
        return (
          <Form
            schema={schema}
            initial={valuesFor(schema, opened)}
            submit="Save the correction"
            done="The sheet is corrected."
            onSubmit={save}
            onClose={onClose}
          />
        );
      }}
    </Loaded>
  );
}

function OpenSheet({ id, onClose }: { id: string; onClose(): void }) {
  const { api, href } = useSim();
  const [correcting, setCorrecting] = useState(false);
  const load = useRead(api, 'GET ~/characters/:id', { id });
  return (
    <>
      <Loaded load={load}>
        {(character) =>
          correcting ? <Correction character={character} onClose={onClose} /> : <Summary lines={character.summary} />
        }
      </Loaded>
      {!correcting && (
        <div class="buttons form-foot">
          <button type="button" class="primary" onClick={() => setCorrecting(true)}>
            Correct the sheet
          </button>
          <a class="button" href={href('characters', id)}>
            XP history
          </a>
          <button type="button" onClick={onClose}>
            Close
          </button>
        </div>
      )}
    </>
  );
}

export function SheetButton({ id, name }: { id: string; name: string }) {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <button type="button" class="small" aria-label={`Sheet of ${name}`} onClick={() => setOpen(true)}>
        Sheet
      </button>
      {open && (
        <Modal wide title={name} onClose={close}>
          <OpenSheet id={id} onClose={close} />
        </Modal>
      )}
    </>
  );
}
