import { valueAt } from '../../../src/shared/basis.ts';
import type { ShownCharacter } from '../../../src/sim/people/characters.ts';
import type { Seen } from '../api/based-on.ts';
import { wrongField } from '../api/request.ts';
import { changesFrom, overwritten } from '../form/edits.ts';
import { Form } from '../form/form.tsx';
import { useGameReferences } from '../form/references.ts';
import { asSchema, fields, isValues, type Schema, simplified, text, type Values, withOptions } from '../form/schema.ts';
import type { Section } from '../form/sections.tsx';
import { useSim } from '../shell/sim-context.ts';
import { Loaded } from '../ui/states.tsx';
import { plain } from '../ui/words.ts';

export const NAME = text('Name', 60);
const REASON = text('Reason for the correction', 300, 'In a fight or at a table, the players are told this.');

function kindOf([name, field]: [string, Schema]): 'figure' | 'choice' | 'list' {
  const { type } = simplified(field).schema;
  if (name === 'stats' || type === 'integer' || type === 'number') return 'figure';
  return type === 'array' || type === 'object' ? 'list' : 'choice';
}

/** Most corrections are of a figure, so the rest is folded away under headings that name each field. */
function sectionsOf(properties: Record<string, Schema>): Section[] {
  const of = (kind: string): [string, Schema][] => Object.entries(properties).filter((one) => kindOf(one) === kind);
  const folded = (kind: string): Section => ({
    title: of(kind)
      .map(([name, { title }]) => title ?? plain(name))
      .join(' · '),
    names: of(kind).map(([name]) => name),
    folded: true,
  });
  const figures = of('figure')
    .map(([name]) => name)
    .sort((a, b) => +(a === 'stats') - +(b === 'stats'));
  return [{ names: figures }, folded('choice'), folded('list'), { names: ['reason'] }];
}

export function Correction({ character, onClose }: { character: ShownCharacter; onClose(): void }) {
  const { api, game } = useSim();
  const references = useGameReferences(character.ruleset);
  async function save(_: Values, { reason, ...changes }: Values, seen: Seen): Promise<void> {
    const basedOn = overwritten(seen ?? {}, changes);
    if (Object.keys(basedOn).length === 0) throw new Error('Nothing on the sheet was changed.');
    // An emptied field would be left out of the request, and so stay as it was.
    const emptied = Object.keys(basedOn).find(
      (path) => /^(\w+|stats\..*)$/.test(path) && valueAt(changes, path) === undefined,
    );
    if (emptied) throw wrongField(emptied, 'must not be left empty');
    const stats = isValues(changes.stats) ? changesFrom(seen?.stats as Values, changes.stats) : undefined;
    await api.call('PATCH ~/characters/:id', {
      id: character.id,
      basedOn,
      body: { ...changes, stats, reason: String(reason) },
    });
  }
  return (
    <Loaded load={references}>
      {(options) => {
        const { properties = {} } = withOptions(asSchema(game(character.ruleset)?.sheet ?? {}), options);
        return (
          <Form
            schema={fields({ name: NAME, ...properties, reason: REASON }, Object.keys(properties))}
            sections={sectionsOf({ name: NAME, ...properties })}
            current={character}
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
