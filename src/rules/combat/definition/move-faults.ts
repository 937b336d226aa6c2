/** What makes a move unplayable, beyond its shape. Each refusal names the part at fault. */

import { invalid, type Refusal } from '../../../shared/refusal.ts';
import { TIERS } from './checks.ts';
import { asksOfMove } from './condition.ts';
import { type Effect, harmsOthers, isOnSelf, isOnTarget, MOMENTS, type Moment, type Trigger } from './effect.ts';
import { FIXED, type Modified, ROLLS, type StandingModifier } from './modifier.ts';
import { effectsIn, effectsOf, type Move, type Option } from './move.ts';
import { hasDice, needsCause } from './names.ts';

/** Modifiers and triggers, and the effects of triggers, wherever in the move they are. */
const MOST_STANDING_PARTS = 24;
/** In one outcome, with its options, of a move that reaches several. */
const MOST_WIDE_EFFECTS = 12;

const WITH_CAUSE: Moment[] = [
  'attacked',
  'ally-attacked',
  'deals-damage',
  'takes-damage',
  'fells',
  'heals',
  'is-healed',
];
const WITHOUT_TARGET: Moment[] = ['fight-starts', 'turn-starts', 'turn-ends'];

/** `within` is the trigger that the part belongs to, and `borne` says that the trigger is a lasting effect's. */
export type Part = { path: string; within?: Trigger | undefined; borne?: boolean } & (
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

function* optionParts(options: Option[] | undefined, prefix: string): Generator<Part> {
  for (const [at, { effects, otherwise = [] }] of (options ?? []).entries())
    yield* effectParts([...effects, ...otherwise], `${prefix}.options.${at}`);
}

/** Each effect, modifier and trigger of a move. */
function* partsOf(move: Move): Generator<Part> {
  yield* standingParts(move, '');
  for (const [at, { effects, options, asks }] of (move.changes ?? []).entries()) {
    yield* effectParts(effects, `changes.${at}`);
    yield* optionParts(options, `changes.${at}`);
    yield* optionParts(asks?.options, `changes.${at}.asks`);
  }
  for (const tier of TIERS) {
    yield* effectParts(move[tier]?.effects ?? [], tier);
    yield* optionParts(move[tier]?.options, tier);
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
  if (edge && !isRoll) return invalid(`${path}.edge`, 'only a check has an edge');
  if (stat && (!isRoll || on === 'attacks-against'))
    return invalid(`${path}.stat`, "only one's own checks can take another stat. To add a stat, make it the amount");
  return checkSize(`${path}.amount`, on, amount);
}

function checkEffect(move: Move, { path, within, borne }: Part, effect: Effect): Refusal | undefined {
  const selfish = !within && (move.target === 'self' || move.kind === 'ritual');
  if (effect.type === 'cancel' && (within ? !within.when.endsWith('attacked') : move.kind !== 'interrupt'))
    return invalid(path, 'only an Interrupt has a move to cancel, and only an "attacked" trigger a blow');
  if (within && !borne && WITHOUT_TARGET.includes(within.when) && isOnTarget(effect))
    return invalid(
      `${path}.to`,
      `there is no target when ${MOMENTS[within.when]}. Say whom it affects, such as "self"`,
    );
  if (within && asksOfMove(effect.if))
    return invalid(`${path}.if`, 'put a condition about the move or its result on the trigger itself');
  if (effect.type === 'bonus' && effect.stacks && effect.dice)
    return invalid(`${path}.stacks`, 'only a plain value adds up, and this has dice');
  if (effect.type === 'bonus') return checkSize(`${path}.dice`, effect.on, effect.dice);
  if (effect.type === 'lasting' && effect.holds) {
    if (selfish || effect.to === 'self') return invalid(path, 'a caster cannot hold themselves');
    if (within || move.spread || effect.to !== 'target')
      return invalid(`${path}.holds`, 'a caster holds one target, with a move. Use "prevents" with "moves" instead');
  }
  if (effect.type === 'let-go' && !path.includes('.upkeep.'))
    return invalid(path, 'only the trigger of an upkeep has something to let go of');
  if (effect.type === 'pay' && (within || (!move.staked && move.kind !== 'passive')))
    return invalid(path, 'only a "staked" move has costs left to pay');
  if (effect.type === 'lasting' && effect.count && !effect.stacks)
    return invalid(`${path}.stacks`, 'is missing: say how many stacks it may have');
  if (effect.type === 'lasting' && effect.charges && !effect.triggers?.length)
    return invalid(`${path}.charges`, 'only triggers use charges up, and it has none');
  const hasCause =
    within &&
    WITH_CAUSE.includes(within.when) &&
    ['damage', 'heal', 'mana', 'bar', 'temp-hp', 'say'].includes(effect.type);
  return 'dice' in effect && effect.dice && needsCause(effect.dice) && !hasCause
    ? invalid(`${path}.dice`, NO_CAUSE)
    : undefined;
}

function checkParts(move: Move): Refusal | undefined {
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
  if (asksOfMove(move.if))
    return invalid('if', 'before a move is used there is no roll and no other move to ask about');
  const isWide = (effects: readonly Effect[]): boolean =>
    Boolean(move.spread) || effects.some((one) => !isOnSelf(one) && !isOnTarget(one));
  const tier = TIERS.find((one) => effectsIn(move[one]).length > MOST_WIDE_EFFECTS && isWide(effectsIn(move[one])));
  return (
    tier &&
    invalid(tier, `the move is too big: one that reaches several may have ${MOST_WIDE_EFFECTS} effects in an outcome`)
  );
}

function checkAnswers(move: Move, kindOf: KindOf): Refusal | undefined {
  if (move.kind !== 'interrupt') {
    if (move.answers.length > 0) return invalid('answers', 'only an Interrupt answers other moves');
    if (move.interruptsInterrupts) return invalid('interruptsInterrupts', 'only an Interrupt can');
    return undefined;
  }
  if (move.answers.length === 0) return invalid('answers', 'an Interrupt must name what it answers');
  for (const name of move.answers.filter((one) => !['standard', 'attack', 'spell'].includes(one))) {
    const kind = name === 'interrupt' ? name : kindOf(name);
    if (!kind) return invalid('answers', `there is no move "${name}"`);
    if (kind !== 'standard' && kind !== 'interrupt') return invalid('answers', `"${name}" cannot be interrupted`);
    if (kind === 'interrupt' && !move.interruptsInterrupts) {
      return invalid('answers', `"${name}" is an Interrupt, so interruptsInterrupts must be set`);
    }
  }
  return undefined;
}

const OF_PAYING = ['mana', 'costs', 'staked', 'uses', 'usesPerFight', 'fromRound', 'cooldown', 'charging'] as const;
const OF_USING = ['stat', ...OF_PAYING, 'save', 'spread', 'pickDice'] as const;

function checkKind(move: Move): Refusal | undefined {
  const standing = (['modifiers', 'triggers', 'changes'] as const).find((part) => move[part]?.length);
  const does = move.hit.text !== '' || effectsIn(move.hit).length > 0 || move.hit.options.length > 0;
  if (move.kind !== 'passive')
    return (
      standing && invalid(standing, 'only a passive move has these. Give this one a "lasting" effect that has them')
    );
  const active = OF_USING.find((part) => move[part]) ?? (does ? 'hit' : undefined);
  if (active) return invalid(active, 'a passive move is never used, so it has only modifiers, triggers and changes');
  return move.if?.length
    ? invalid('if', 'give each modifier or trigger of a passive move its own conditions')
    : undefined;
}

/** The kind of another move of the game, if there is one of that id. */
type KindOf = (id: string) => Move['kind'] | undefined;

export function checkWritten(move: Move, kindOf: KindOf): Refusal | undefined {
  if (move.stat === null && (move.partial || move.miss)) {
    return invalid(move.partial ? 'partial' : 'miss', 'a move with no roll has only a hit; give it a stat');
  }
  const selfish = move.target === 'self' || move.kind === 'ritual';
  if (move.save && !effectsOf(move).some((one) => harmsOthers(one) && !(selfish && isOnTarget(one)))) {
    return invalid('save', 'the move does nobody else any harm to save against');
  }
  if (move.charging && move.kind !== 'standard') return invalid('charging', 'only a standard move is charged');
  const unfit = (['costs', 'staked', 'usesPerFight', 'fromRound', 'cooldown'] as const).find((part) => move[part]);
  if (unfit && move.kind === 'ritual') return invalid(unfit, 'a ritual is paid for only with mana and uses');
  if (move.pickDice && move.hit.options.length === 0) return invalid('pickDice', 'the hit has no options to pick from');
  return checkKind(move) ?? checkParts(move) ?? checkAnswers(move, kindOf);
}
