/** What every game played at a table keeps, and what can be asked of it. */
import { z } from 'zod';
import type { Game, View } from '../core/play.ts';
import type { Scene } from '../core/scene.ts';
import { byId, count, textOrNull } from '../core/stored-fields.ts';
import { who } from '../core/text.ts';

/** A game's own state extends it. */
export const storedTable = z.object({
  /** The character that the GM last sat down with. Questions for the GM go to it. */
  gm: z.string(),
  /** What the GM has called it. */
  name: textOrNull,
  /** Whether newcomers may sit down. */
  open: z.boolean().default(true),
  /**
   * Counts the times the table has filled from empty. A seat belongs to one evening, so undoing last week's
   * final move cannot pull last week's players back into their chairs.
   */
  evening: z.number(),
  /** The last evening at which everyone was stood up at once, by the idle clock or a Void. */
  risen: count,
  /** Everyone who has sat here, and the evening they sat down; 0 once they have left. */
  seats: z.record(z.string(), z.number()),
  removed: byId(z.literal(true)),
});

export type Table = z.output<typeof storedTable>;

export interface TableGame extends Game {
  state: Table;
}

/** For rules that run after a check has found the table. */
export function tableOf<State extends Table>({ scene }: { scene: Scene<State> }): State {
  if (!scene.state) throw new Error(`Scene ${scene.id} is not a table`);
  return scene.state;
}

export function isSeated(table: Table, character: string): boolean {
  return table.risen !== table.evening && table.seats[character] === table.evening;
}

export function seated(table: Table): string[] {
  return Object.keys(table.seats).filter((character) => isSeated(table, character));
}

export function isEmpty(table: Table): boolean {
  return seated(table).length === 0;
}

/** The GM is a person, whichever of their characters they bring. */
export function isGm(view: View<TableGame>, character: string): boolean {
  const gm = view.scene.state?.gm;
  return character !== '' && gm !== undefined && (character === gm || view.facts.samePerson(character, [gm]));
}

/** Whether the GM is seated, wearing their HUD, and in the same zone as the character. A GM may well be OOC. */
export function gmIsWith(view: View<TableGame>, character: string): boolean {
  const table = tableOf(view);
  if (!isSeated(table, table.gm)) return false;
  const absence = view.facts.absence(table.gm);
  if (absence && absence !== 'out-of-character') return false;
  const zone = view.facts.zoneOf(character);
  return zone === null || view.facts.isInZone(table.gm, zone.id);
}

/** Everyone seated but the GM. */
export function players(view: View<TableGame>): string[] {
  return seated(tableOf(view)).filter((character) => view.exists(character) && !isGm(view, character));
}

export const TABLE_NAME_LETTERS = 40;

export function tableName({ gm, name }: { gm: string; name?: string | null | undefined }): string {
  return name ? `"${name}"` : `${who(gm)}'s table`;
}
