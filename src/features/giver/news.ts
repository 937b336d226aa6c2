/** Whom the givers are to poke: each who was left news, and has not called since. If this is lost, polls make it good. */
import { same } from '../../rules/core/patch.ts';
import { remembered } from '../../shared/remembered.ts';
import type { Sim } from '../../sim/sim.ts';
import type { Work } from '../../sim/work.ts';
import { seenAt, type Watch, watchesOf } from './watch.ts';

/** As many keys as fit a reply. */
export const MOST_POKES = 48;
/** A poke is given again in this time, in case a reply was lost. */
const POKE_FOR_MS = 12_000;
/** The object that made the news pokes by itself, and this gives that time to work. */
const HEAD_START_MS = 1000;

interface News {
  /** When each avatar or object is first to be poked. */
  waiting: Map<string, number>;
  /** What each HUD's last reply was made from. */
  shown: Map<string, unknown[]>;
}

const newsOf = remembered((_: Sim): News => ({ waiting: new Map(), shown: new Map() }));

/** What staff can change without leaving a line, though the HUD shows it: the character, and the settings. */
function sourcesOf(work: Work, avatar: string): unknown[] {
  const active = work.person(avatar)?.active;
  return [active && work.character(active), work.sim.meta('settings')];
}

export function noteNews(work: Work): void {
  const { sim, outgoing } = work;
  if (watchesOf(sim).size === 0) return;
  const { waiting, shown } = newsOf(sim);
  const wearer = outgoing.sender?.recipient;
  if (wearer && seenAt(sim, wearer)) shown.set(wearer, sourcesOf(work, wearer));
  const now = sim.host.now();
  waiting.delete(outgoing.sender?.poke ?? '');
  const pokes = outgoing.pokes;
  for (const poke of pokes) waiting.set(poke, outgoing.sender ? now + HEAD_START_MS : now);
  for (const [poke, from] of waiting) if (now - from > POKE_FOR_MS) waiting.delete(poke);
}

/** The newest news first. A Stone is in no report, so every giver tries it. */
export function pokesFor(work: Work, { seen }: Watch): string[] {
  const now = work.sim.host.now();
  const { waiting, shown } = newsOf(work.sim);
  for (const [avatar, sources] of shown) {
    const changed = !same(sources, sourcesOf(work, avatar));
    if (changed && !waiting.has(avatar)) waiting.set(avatar, now);
    if (changed || !seenAt(work.sim, avatar)) shown.delete(avatar);
  }
  const due = [...waiting].filter(([, from]) => from <= now);
  const pokes = new Set([...work.outgoing.pokes, ...due.sort((a, b) => b[1] - a[1]).map(([poke]) => poke)]);
  return [...pokes].filter((poke) => seen.has(poke) || !work.person(poke));
}
