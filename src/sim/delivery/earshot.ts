/**
 * Chat carries only so far. Those in a scene who are further off are told its lines, and those who heard them are not.
 */
import type { Position } from '../../store/tables.ts';
import { metresBetween } from '../content/atlas.ts';

export const EARSHOT_METRES = 20;
/** How far someone may walk before their HUD reports it. */
export const STRAY_METRES = 10;

/** A first line says where it was said. It is not JSON, which erasing a name from the stored lines could break. */
export function writeRelay({ region, x, y, z }: Position, text: string): string {
  return `${[x, y, z].map((axis) => (axis ?? 0).toFixed(1)).join(' ')} ${region}\n${text}`;
}

/** The text, unless it could be heard from `here`. */
export function unheard(relay: string, here: Position | undefined): string | undefined {
  const [, x, y, z, region = null, text = relay] = /^(\S+) (\S+) (\S+) (.*?)\n(.*)$/s.exec(relay) ?? [];
  const from = { region, x: Number(x), y: Number(y), z: Number(z) };
  return here && metresBetween(from, here) <= EARSHOT_METRES ? undefined : text;
}
