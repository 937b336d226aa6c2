/** Removing something that is in use is a choice: replace it wherever it is used, or retire it. */
import { invalid, isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import { isAtlasKind, removeFromAtlas, saveToAtlas } from '../content/atlas.ts';
import { checkCatalogChange, writeToCatalog } from '../content/catalog.ts';
import { type Content, findContent, nounOf, resolveName } from '../content/names.ts';
import type { Target, Use } from '../feature.ts';
import { rezone } from '../people/presence.ts';
import type { Work } from '../work.ts';
import { keepForHolders, returnToClass } from './class-holdings.ts';
import { checkNameIsFree } from './saving.ts';
import { changeUses, usersAmong, usesOf } from './uses.ts';

export const noSuchContent = ({ kind, id }: Target): Refusal =>
  refuse('not-found', `There is no "${id.slice(0, 64)}" among the ${kind.slice(0, 64)}.`);

function write({ sim }: Work, { kind, id }: Target, item: Content | undefined): Refusal | undefined {
  if (!isAtlasKind(kind)) return checkCatalogChange(sim, kind, id, item) ?? void writeToCatalog(sim, kind, id, item);
  if (item) saveToAtlas(sim, kind, id, item);
  else removeFromAtlas(sim, kind, id);
  if (kind === 'zones') rezone(sim);
  return undefined;
}

/** What nothing uses is deleted. Anything else is kept for those who have it, and offered to nobody. */
export function retire(work: Work, target: Target): { retired: boolean } | Refusal {
  const item = findContent(work.sim, target.kind, target.id);
  if (!item || item.retired) return noSuchContent(target);
  const uses = usesOf(work, target, 1);
  // Nobody stands in a retired zone, so its event would pay nobody.
  const event = target.kind === 'zones' && uses.find(({ kind }) => kind === 'events');
  if (event)
    return refuse('in-use', `${event.name} is planned there. Change the event, or give it another zone instead.`);
  const retired = uses.length > 0;
  return keepForHolders(work, target) ?? write(work, target, retired ? { ...item, retired } : undefined) ?? { retired };
}

export function restore(work: Work, target: Target): Refusal | undefined {
  const found = findContent(work.sim, target.kind, target.id);
  if (!found) return noSuchContent(target);
  const { retired, ...item } = found;
  if (!retired) return refuse('no-change', `${item.name} is not retired.`);
  const refusal = checkNameIsFree(work, target.kind, target.id, item.name) ?? write(work, target, item);
  if (!refusal) returnToClass(work, target);
  return refusal;
}

/** A fight reads the catalog as it was when it began, where the replacement may not be. */
function checkNobodyFights(work: Work, { kind }: Target, uses: Use[]): Refusal | undefined {
  const busy = !isAtlasKind(kind) && uses.find((use) => use.kind === 'characters' && work.facts.sceneOf(use.id));
  return busy ? refuse('in-fight', `${busy.name} is in a fight. Retire it now, and replace it afterwards.`) : undefined;
}

/**
 * Changes every use to `replacement`, a name or an id, or with null to nothing. Then the target is deleted, or retired
 * if anything belongs to it.
 */
export function replace(
  work: Work,
  target: Target,
  replacement: string | null,
): { with: string | null; changed: number; retired?: true } | Refusal {
  const { kind, id } = target;
  if (!findContent(work.sim, kind, id)) return noSuchContent(target);
  const to = replacement === null ? null : resolveName(work, kind, replacement);
  if (isRefusal(to)) return invalid('with', to.message);
  if (to === id) return invalid('with', `must be another ${nounOf(kind)}`);
  const uses = usesOf(work, target);
  const kept = uses.some(({ stays }) => stays) ? ({ retired: true } as const) : undefined;
  const refusal =
    checkNobodyFights(work, target, uses) ??
    changeUses(uses, to) ??
    write(work, target, kept && { ...(findContent(work.sim, kind, id) as Content), ...kept });
  return refusal ?? { with: to, changed: usersAmong(uses).filter(({ stays }) => !stays).length, ...kept };
}
