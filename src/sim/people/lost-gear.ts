import type { CharacterId } from '../../shared/ids.ts';
import { updateCharacter } from '../../store/characters.ts';
import { storedBalance } from '../../store/ledger.ts';
import type { Work } from '../work.ts';

/** Takes off the sheet whatever gear the character no longer owns, however it left them. */
export function dropLostGear(work: Work, id: CharacterId): void {
  const { sim } = work;
  const character = work.character(id);
  if (!character) return;
  const before = work.sheet(character);
  const owns = (item: string): boolean => storedBalance(sim.sql, id, `item:${item}`) > 0;
  const after = sim.games.of(character).sheet.withoutLostGear?.(before, owns) ?? before;
  if (after !== before) updateCharacter(sim.sql, id, { sheet: sim.documents.textOf(id, after) });
}
