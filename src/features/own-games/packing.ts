/** Games that come in a pack, or from the sim whose practice twin this is. */
import { same } from '../../rules/core/patch.ts';
import { counted } from '../../rules/core/text.ts';
import { invalid, isRefusal, type Refusal } from '../../shared/refusal.ts';
import type { TakenGame } from '../../sim/feature.ts';
import type { Work } from '../../sim/work.ts';
import { changeGame, type Impact } from './changing.ts';
import { makeGame, writtenAt } from './saving.ts';
import type { Written } from './versions.ts';

const MOST_NAMED = 10;

const impactInWords = ({ touched, characters }: Impact): string =>
  [
    `Replacing yours touches ${counted(touched, 'character')}.`,
    ...characters.slice(0, MOST_NAMED).map(({ name, changes }) => `${name}: ${changes.join('; ')}.`),
  ].join(' ');

function take(work: Work, id: string, definition: Written, replace: boolean): Omit<TakenGame, 'id' | 'name'> | Refusal {
  const own = writtenAt(work.sim, id);
  if (!own) return makeGame(work.sim, id, definition) ?? { change: 'added', reading: 'Players will be offered it.' };
  if (same(own, definition)) return { change: 'same', reading: '' };
  const save = (): Impact | Refusal => changeGame(work, id, definition, {});
  const impact = replace ? save() : work.tryOut(save);
  return isRefusal(impact) ? impact : { change: replace ? 'replaced' : 'kept', reading: impactInWords(impact) };
}

export function takeGames(work: Work, games: Record<string, Written>, replace: boolean): TakenGame[] | Refusal {
  const taken: TakenGame[] = [];
  for (const [id, definition] of Object.entries(games)) {
    const result = take(work, id, definition, replace);
    if (isRefusal(result)) return invalid(`games.${id}`, result.message);
    taken.push({ id, name: String(definition.name), ...result });
  }
  return taken;
}
