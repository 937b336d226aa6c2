/** Staff mark a part of a game with `hidden: true`, under its id: a move, say. These work on the game's JSON. */
import { z } from 'zod';
import { isTree } from './patch.ts';

export const hidden = z.boolean().optional().describe('Left out of the rulebook');

const isHidden = (value: unknown): value is Record<string, unknown> => isTree(value) && value.hidden === true;

/** The id and the name of each hidden part. */
export function hiddenWords(value: unknown): string[] {
  return Object.entries(isTree(value) ? value : {}).flatMap(([id, part]) => [
    ...(isHidden(part) ? [id, String(part.name ?? id)] : []),
    ...hiddenWords(part),
  ]);
}

function without(value: unknown, stays: (word: string) => boolean): unknown {
  if (!isTree(value)) return value;
  const kept = Object.entries(value).filter(
    ([id, part]) => !isHidden(part) || stays(id) || stays(`${part.name ?? id}`),
  );
  return Object.fromEntries(kept.map(([id, part]) => [id, without(part, stays)]));
}

/**
 * A definition for a public record. A hidden part stays only where a replay needs it: `played` has its id or its name, or
 * a part that stays refers to it.
 */
export function withoutHidden(definition: unknown, played: ReadonlySet<string>): unknown {
  const left = without(definition, (word) => played.has(word));
  const text = JSON.stringify(left);
  const needed = hiddenWords(definition).filter((word) => !played.has(word) && text.includes(JSON.stringify(word)));
  return needed.length > 0 ? withoutHidden(definition, new Set([...played, ...needed])) : left;
}
