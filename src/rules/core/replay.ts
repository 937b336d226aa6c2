/** Plays a recorded entry again. */
import { isRefusal } from '../../shared/refusal.ts';
import type { Entry } from './entry.ts';
import { factsThrough } from './facts.ts';
import { copy, type Patch, same } from './patch.ts';
import { pendingOf, UNJOURNALLED } from './pending.ts';
import { findCommand, journalled, referee } from './referee.ts';
import type { Ruleset } from './ruleset.ts';
import type { Scene } from './scene.ts';
import { isAloud, NO_SECRETS, publicParts } from './secrets.ts';

/** The scene, and every sheet and fact, as the entries so far have left them. */
export type Known = { scene: Scene } & Record<string, unknown>;

export interface Replaying {
  ruleset: Ruleset;
  known: Known;
  /** Oldest first. */
  earlier: Entry[];
  /** The record lacks its private parts, so only the public side of the result is compared. */
  inPublic: boolean;
}

/** The order of an entry's patches means nothing. It follows the order of a document's keys, which a restart can change. */
const byPath = (patches: Patch[]): Patch[] =>
  patches.toSorted(({ path: a }, { path: b }) => Number(`${a}` > `${b}`) - Number(`${a}` < `${b}`));

/** Says what is wrong, if anything. Brings the scene's steps, prompts and clocks up to date, as no patch does. */
export function replay({ ruleset, known, earlier, inPublic }: Replaying, entry: Entry): string | undefined {
  const command = findCommand(ruleset, entry.command);
  if (!command) return `the rules have no command "${entry.command}"`;
  const read = (key: string): unknown => {
    if (!Object.hasOwn(known, key)) throw new Error(`the record lacks "${key}"`);
    return known[key];
  };
  const dice = [...entry.dice];
  const take = (sides: number): number => {
    const die = dice.shift();
    if (die?.sides !== sides) throw new Error('the rules roll other dice than those recorded');
    return die.face;
  };
  const source = { document: read, answer: read, facts: factsThrough({}, read), history: () => earlier.toReversed() };
  const { seq, at: now, actor, undo, pending } = entry;
  const staging = { ruleset, scene: known.scene, seq, now, actor, source, dice: { roll: take, draw: take } };
  if (undo !== (command.undo ?? 'move') || !same(pending, undo === 'move' ? pendingOf(known.scene) : undefined))
    return 'it would be taken back in another way than the rules say';

  const played = referee(staging, command, entry.args, entry.reason);
  if (isRefusal(played)) return `the rules refuse it (${played.error})`;
  if (dice.length > 0) return 'it holds dice that the rules did not roll';
  let { patches, events } = journalled(played);
  if (inPublic) {
    patches = publicParts(ruleset.secrets ?? NO_SECRETS, { ...entry, patches }).patches ?? patches;
    events = events.filter(isAloud);
  }
  if (!same(byPath(patches), byPath(entry.patches)) || !same(played.undoes, entry.undoes))
    return 'the rules give another result';
  if (!same(events, entry.events)) return 'the rules say something else';
  for (const field of UNJOURNALLED)
    Object.assign(known.scene, { [field]: copy(played.changed.scene[field as keyof Scene]) });
  return undefined;
}
