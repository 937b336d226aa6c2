/** A character's sheet: reading it, and correcting it. */

import { useState } from 'preact/hooks';
import type { ShownCharacter } from '../../../src/sim/people/characters.ts';
import { useRead } from '../api/queries.ts';
import { Decide, Unapproved } from '../community/approve.tsx';
import { useGameReferences } from '../form/references.ts';
import { asSchema } from '../form/schema.ts';
import { useSim } from '../shell/sim-context.ts';
import { Opener } from '../ui/modal.tsx';
import { Loaded } from '../ui/states.tsx';
import { plain } from '../ui/words.ts';
import { Correction } from './correction.tsx';

/** The fields that say where a character belongs, which their HUD's sheet leaves out. */
const STANDING = ['faction', 'guardOf', 'rulerOf'];

export function Summary({ lines }: { lines: string[] }) {
  return (
    <ul class="summary">
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

export function Sheet({ character }: { character: ShownCharacter }) {
  const { properties = {} } = asSchema(useSim().game(character.ruleset)?.sheet ?? {});
  const { data: references } = useGameReferences(character.ruleset);
  const standing = STANDING.filter((field) => references && field in properties).map((field) => {
    const value = character[field];
    const name = references?.[field]?.find((option) => option.value === value)?.label ?? plain(String(value ?? 'none'));
    return `${plain(field)}: ${name}`;
  });
  return (
    <>
      {character.approval !== 'approved' && (
        <div class="buttons">
          <Unapproved character={character} />
          <Decide character={character} />
        </div>
      )}
      <Summary lines={[...character.summary, ...standing]} />
    </>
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
          correcting ? <Correction character={character} onClose={onClose} /> : <Sheet character={character} />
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
  return (
    <Opener wide label="Sheet" look="small" spoken={`Sheet of ${name}`} title={name}>
      {(close) => <OpenSheet id={id} onClose={close} />}
    </Opener>
  );
}
