/** Goes through each effect, modifier and trigger of a house move, and refuses the first that could not work. */

import type { Refusal } from '../../../shared/refusal.ts';
import { invalid } from '../../../shared/refusal.ts';
import { hasDice, needsCause } from '../language/amount.ts';
import type { Effect, Moment, Trigger } from '../language/effect.ts';
import { MOMENTS } from '../language/effect.ts';
import { isOnSelf, isOnTarget } from '../language/harm.ts';
import type { Modified, StandingModifier } from '../language/modifier.ts';
import { FIXED, ROLLS } from '../language/modifier.ts';
import type { HouseMove } from './catalog.ts';
import { effectsIn } from './catalog.ts';

/** Modifiers and triggers, and the effects of triggers, wherever in the move they are. */
const MOST_STANDING_PARTS = 24;
/** In one outcome, with its options, of a move that reaches several. */
const MOST_WIDE_EFFECTS = 12;

const WITH_CAUSE: Moment[] = ['attacked', 'deals-damage', 'takes-damage', 'fells', 'heals', 'is-healed'];
const WITHOUT_TARGET: Moment[] = ['fight-starts', 'turn-starts', 'turn-ends'];

/** `within` is the trigger that the part belongs to, and `borne` says that the trigger is a lasting effect's. */
type Part = { path: string; within?: Trigger | undefined; borne?: boolean } & (
  | { effect: Effect }
  | { modifier: StandingModifier }
  | { trigger: Trigger }
);

interface Standing {
  modifiers?: StandingModifier[] | undefined;
  triggers?: Trigger[] | undefined;
}

function* standingParts({ modifiers = [], triggers = [] }: Standing, prefix: string): Generator<Part> {
  for (const [at, modifier] of modifiers.entries()) yield { path: `${prefix}modifiers.${at}`, modifier };
  for (const [at, trigger] of triggers.entries()) {
    yield { path: `${prefix}triggers.${at}`, trigger };
    yield* effectParts(trigger.effects, `${prefix}triggers.${at}`, trigger, prefix !== '');
  }
}

function* effectParts(effects: Effect[], prefix: string, within?: Trigger, borne = false): Generator<Part> {
  for (const [at, effect] of effects.entries()) {
    const path = `${prefix}.effects.${at}`;
    yield { path, effect, within, borne };
    if (effect.type === 'lasting') yield* standingParts(effect, `${path}.`);
    if ('upkeep' in effect && effect.upkeep) yield* standingParts(effect.upkeep, `${path}.upkeep.`);
  }
}

const TIERS = ['hit', 'partial', 'miss'] as const;

function* partsOf(move: HouseMove): Generator<Part> {
  yield* standingParts(move, '');
  for (const tier of TIERS) {
    yield* effectParts(move[tier]?.effects ?? [], tier);
    for (const [at, { effects }] of (move[tier]?.options ?? []).entries())
      yield* effectParts(effects, `${tier}.options.${at}`);
  }
}

const NO_CAUSE = '"amount" is known only to the damage, healing or mana of a trigger that damage or healing sets off';

function checkSize(path: string, on: Modified, amount: string | undefined): Refusal | undefined {
  if (!amount) return undefined;
  if (needsCause(amount)) return invalid(path, NO_CAUSE);
  const fixed = (FIXED as readonly string[]).includes(on) && hasDice(amount);
  return fixed ? invalid(path, 'a roll, armor or piercing takes a number, a level or a stat, but no dice') : undefined;
}

function checkModifier(path: string, { on, amount, edge, stat, insteadOf }: StandingModifier): Refusal | undefined {
  const isRoll = (ROLLS as readonly string[]).includes(on);
  if (insteadOf && !stat) return invalid(`${path}.stat`, 'is missing: say which stat is rolled instead');
  if (!amount && !edge && !stat)
    return invalid(`${path}.amount`, 'is missing: give an amount, or for a roll an edge or a stat');
  if (edge && !isRoll) return invalid(`${path}.edge`, 'only a 2d6 roll has an edge');
  if (stat && (!isRoll || on === 'attacks-against'))
    return invalid(`${path}.stat`, "only one's own 2d6 rolls can take another stat. To add a stat, make it the amount");
  return checkSize(`${path}.amount`, on, amount);
}

function checkEffect(move: HouseMove, { path, within, borne }: Part, effect: Effect): Refusal | undefined {
  const selfish = !within && (move.target === 'self' || move.kind === 'ritual');
  if (effect.type === 'cancel' && (within ? within.when !== 'attacked' : move.kind !== 'interrupt'))
    return invalid(path, 'only an Interrupt has a move to cancel, and only an "attacked" trigger a blow');
  if (within && !borne && WITHOUT_TARGET.includes(within.when) && isOnTarget(effect))
    return invalid(
      `${path}.to`,
      `there is no target when ${MOMENTS[within.when]}. Say whom it affects, such as "self"`,
    );
  if (within && effect.if?.some(({ type }) => type === 'move' || type === 'result'))
    return invalid(`${path}.if`, 'put a condition about the move or its result on the trigger itself');
  if (effect.type === 'bonus' && effect.stacks && effect.dice)
    return invalid(`${path}.stacks`, 'only a plain value adds up, and this has dice');
  if (effect.type === 'bonus') return checkSize(`${path}.dice`, effect.on, effect.dice);
  if (effect.type === 'lasting' && effect.holds) {
    if (selfish || effect.to === 'self') return invalid(path, 'a caster cannot hold themselves');
    if (within || move.spread || effect.to !== 'target')
      return invalid(`${path}.holds`, 'a caster holds one target, with a move. Use "prevents" with "moves" instead');
  }
  if (effect.type === 'lasting' && effect.charges && !effect.triggers?.length)
    return invalid(`${path}.charges`, 'only triggers use charges up, and it has none');
  const hasCause = within && WITH_CAUSE.includes(within.when) && ['damage', 'heal', 'mana'].includes(effect.type);
  return 'dice' in effect && effect.dice && needsCause(effect.dice) && !hasCause
    ? invalid(`${path}.dice`, NO_CAUSE)
    : undefined;
}

export function checkParts(move: HouseMove): Refusal | undefined {
  let standing = 0;
  for (const part of partsOf(move)) {
    if ((!('effect' in part) || part.within) && ++standing > MOST_STANDING_PARTS)
      return invalid(
        part.path,
        `the move is too big: it may have ${MOST_STANDING_PARTS} modifiers, triggers and triggered effects in all`,
      );
    const refusal =
      ('effect' in part && checkEffect(move, part, part.effect)) ||
      ('modifier' in part && checkModifier(part.path, part.modifier));
    if (refusal) return refusal;
  }
  if (move.if?.some(({ type }) => type === 'move' || type === 'result'))
    return invalid('if', 'before a move is used there is no roll and no other move to ask about');
  const isWide = (effects: Effect[]): boolean =>
    Boolean(move.spread) || effects.some((one) => !isOnSelf(one) && !isOnTarget(one));
  const tier = TIERS.find((one) => effectsIn(move[one]).length > MOST_WIDE_EFFECTS && isWide(effectsIn(move[one])));
  return (
    tier &&
    invalid(tier, `the move is too big: one that reaches several may have ${MOST_WIDE_EFFECTS} effects in an outcome`)
  );
}
