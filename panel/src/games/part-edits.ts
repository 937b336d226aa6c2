/** Removing and copying a part of a game, together with what names it. */
import { isSame } from '../form/edits.ts';
import type { Values } from '../form/schema.ts';
import { plain } from '../ui/words.ts';
import { DEFINITION, kindOf, valueAt, valuesOf, withValue } from './definition-schema.ts';
import { following, idAt, rewritten } from './renaming.ts';

/** By part: the kind of field in which a mention is only a bonus or a grant, and goes with what it names. */
const GOES_WITH: Record<string, string> = { stats: 'stat', figures: 'stat', moves: 'ownMove' };

const entriesIn = (game: Values): Values[] =>
  Object.values(valuesOf(game.picks)).flatMap((list) => Object.values(valuesOf(valuesOf(list).entries)).map(valuesOf));

const idsIn = (list: unknown): string[] => (Array.isArray(list) ? list : []);

const notForEveryone = (game: Values): string[] => [
  ...idsIn(game.withheld),
  ...entriesIn(game).flatMap(({ moves }) => idsIn(moves)),
];

/** Each part or entry that names the one at `path`, by its name. `titleOf` gives that of a part without entries. */
export function usersOf(game: Values, [part = '', id = '', ...deeper]: string[], titleOf = plain): string[] {
  if (deeper.length > 0) return [];
  const marked = following(game, part, { [id]: `${id}-marked` });
  const differing = (path: string[]): string[] =>
    Object.keys(valuesOf(valueAt(game, path))).filter(
      (key) => !isSame(valueAt(game, [...path, key]), valueAt(marked, [...path, key])),
    );
  return differing([]).flatMap((other) =>
    typeof DEFINITION.properties?.[other]?.additionalProperties === 'object'
      ? differing([other])
          .filter((key) => other !== part || key !== id)
          .map((key) => String(valueAt(game, [other, key, 'name']) ?? plain(key)))
      : titleOf(other),
  );
}

/** Rules that used it use `successor`, if there is one. A move that only it granted does not become everyone's. */
export function removed(game: Values, path: string[], successor?: string): Values {
  const [record, id = '', part = ''] = [path.slice(0, -1), path.at(-1), path[0]];
  const { [id]: _, ...others } = valuesOf(valueAt(game, record));
  const kind = GOES_WITH[part];
  const left = rewritten(DEFINITION, withValue(game, record, others), (text, schema) =>
    kind && text === id && kindOf(schema) === kind ? undefined : text,
  ) as Values;
  const kept = notForEveryone(left);
  const loose = notForEveryone(game).filter((move) => valueAt(left, ['moves', move]) && !kept.includes(move));
  const whole = loose.length > 0 ? { ...left, withheld: [...new Set([...idsIn(left.withheld), ...loose])] } : left;
  return successor ? following(whole, part, { [id]: successor }) : whole;
}

/** A move's copy is for those who have the move, and takes none of its typed words. */
export function copied(game: Values, path: string[], name: string): Values {
  const [record, old = ''] = [path.slice(0, -1), path.at(-1)];
  const [original, id] = [valuesOf(valueAt(game, path)), idAt(game, record, name)];
  const copy = { ...original, ...('name' in original && { name }), ...(original.button ? { button: {} } : {}) };
  const whole = structuredClone(withValue(game, [...record, id], copy)) as Values;
  if (path[0] === 'moves')
    for (const list of [whole.withheld, ...entriesIn(whole).map(({ moves }) => moves)].map(idsIn))
      if (list.includes(old)) list.push(id);
  return whole;
}
