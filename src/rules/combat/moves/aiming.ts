/** From a list of effects to the people whom each lands on. */

import type { Rolled } from '../../../dice/roll.ts';
import { phrases, type Wording, worded } from '../../core/phrase.ts';
import type { Step } from '../../core/scene.ts';
import { listed, who } from '../../core/text.ts';
import {
  type Effect,
  isCost,
  isHarm,
  isOnSelf,
  isOnTarget,
  type Recipient,
  recipientOf,
} from '../definition/effect.ts';
import type { Spread } from '../definition/move.ts';
import { hasDice } from '../definition/names.ts';
import { type MoveInPlay, occasionOf } from '../state/action.ts';
import { meets } from '../state/conditions.ts';
import { fighterOf, fightOf, idsOf, standing } from '../state/fight.ts';
import { type Play, step, type View } from '../state/game.ts';
import { candidatesFor } from '../state/targets.ts';
import { isAtHand } from '../state/traits.ts';
import { rollAmount, showParts } from './amounts.ts';
import { type BlowEffect, strike } from './blow.ts';
import { healSummons, summonsOf, woundSummons } from './casting.ts';
import { applyEffect } from './effects.ts';
import { savingThrowAgainst } from './saving-throw.ts';

const LINES = phrases('aim', {
  each: (dice: Wording[], total: number) => `Damage, for each: ${showParts(dice)} = ${total}.`,
  reaches: (move: Wording, targets: string[], dice: Wording | undefined) =>
    `${worded(move)} reaches ${listed(targets.map(who))}${dice ? ` (up to ${worded(dice)})` : ''}.`,
  ask: (move: Wording, candidates: string[]) => ({
    text: `${worded(move)}: on whom?`,
    options: Object.fromEntries(candidates.map((id) => [id, { label: who(id) }])),
  }),
});

interface Aimed {
  action: MoveInPlay;
  effects: Effect[];
}

/** A summoned ally has only HP, so only damage and healing that ask nothing of their target reach it. */
const reachSummons = step<{ action: MoveInPlay; effects: BlowEffect[]; summoner: string }>(
  'reach-summons',
  (play, { action, effects, summoner }) => {
    const sure = effects.filter((one) => !one.if);
    const [hurts, heals] = [sure.filter((one) => one.type === 'damage'), sure.filter((one) => one.type === 'heal')];
    const total = (all: { dice: string; rolled?: Rolled }[]): number =>
      all.reduce((sum, { dice, rolled }) => sum + (rolled ?? rollAmount(play, action, dice)).total, 0);
    const ignoresArmor = hurts.some((one) => one.ignoresArmor);
    if (hurts.length > 0) woundSummons(play, summoner, { total: total(hurts), piercing: 0, ignoresArmor });
    healSummons(play, summoner, total(heals));
  },
);

/** With several targets the damage dice are rolled once. Each still has their own save, armor and conditions. */
function aimAt(play: Play, { action, effects }: Aimed, targets: string[], masters = targets): Step[] {
  const summoners = action.wide ? masters.filter((one) => summonsOf(play, one)) : [];
  const rolled = effects.map((one): BlowEffect => {
    if (targets.length + summoners.length < 2 || one.type !== 'damage' || one.if) return one;
    return { ...one, rolled: rollAmount(play, action, one.dice) };
  });
  const shared = rolled.flatMap((one) => one.rolled ?? []);
  const total = shared.reduce((sum, one) => sum + one.total, 0);
  if (shared.length > 0)
    play.say(
      LINES.each(
        shared.map(({ shown }) => shown),
        total,
      ),
    );
  const blows = targets.flatMap((target) => {
    const fitting = rolled.filter((one) => meets(play, one.if, occasionOf(action, action.by, target)));
    if (fitting.length === 0) return [];
    const aimed = target === action.target ? action : { ...action, target, exposed: false, about: action.target };
    const resisted = action.save && target !== action.by && fitting.some(isHarm);
    return (resisted ? savingThrowAgainst : strike)({ action: aimed, effects: fitting });
  });
  return [...blows, ...summoners.map((summoner) => reachSummons({ action, effects: rolled, summoner }))];
}

export const reachesAnyone = (view: View, by: string, effects: Effect[], target?: string): boolean =>
  effects.some(
    (one) => isOnSelf(one) || isOnTarget(one) || candidatesFor(view, by, recipientOf(one), target).length > 0,
  );

/** The others whom it can reach. The mover is among them only if it could do them good. */
export function withinSpread(
  view: View,
  { by, target, healsSelf }: MoveInPlay,
  { among }: Spread,
  effects: Effect[],
): string[] {
  const helps = !effects.some(isHarm) && (healsSelf || effects.some(({ type }) => type !== 'heal'));
  const [fight, side] = [fightOf(view), fighterOf(view, target)?.side];
  const all = fight && side ? idsOf(standing(fight, among === 'side' ? side : undefined)) : [];
  return all.filter((id) => id !== target && (id !== by || (among === 'side' && helps)));
}

function byLot(play: Play, candidates: string[], count: number): string[] {
  if (count >= candidates.length) return candidates;
  const left = [...candidates];
  return Array.from({ length: count }, () => left.splice(play.dice.draw(left.length) - 1, 1)).flat();
}

/** `each` is for a move that is rolled apart: the step that rolls it, whose `target` is set for each. */
type Spreading = Aimed & { each?: Step | undefined };
type Picking = Spreading & { sure: string[]; dice?: Wording | undefined };

function reach(play: Play, picking: Picking, others: string[]): void {
  const { action, sure, dice, each } = picking;
  const targets = [...sure, ...others.filter((id) => isAtHand(play, id))];
  if (sure.length > 0 && (others.length > 0 || dice)) play.say(LINES.reaches(action.name, targets, dice));
  if (each) {
    play.push(...targets.map((target) => ({ ...each, data: { ...(each.data as object), target, wide: action.wide } })));
    return;
  }
  const isOwnSide = targets.some((one) => fighterOf(play, one)?.side === fighterOf(play, action.by)?.side);
  play.push(...aimAt(play, picking, targets, isOwnSide ? [...new Set([...targets, action.by])] : targets));
}

const picked = step<Picking>('targets-picked', (play, picking, { picks }) => reach(play, picking, picks));

function offer(play: Play, picking: Picking, candidates: string[], pick: number): void {
  play.offerChoice({
    kind: 'targets',
    to: [picking.action.by],
    text: LINES.ask(picking.action.name, candidates),
    options: candidates.map((id) => ({ id })),
    pick,
    seconds: play.settings.choiceSeconds,
    next: picked(picking),
  });
}

export const spreadOut = step<Spreading & { spread: Spread }>('spread', (play, { spread, ...aim }) => {
  const { effects } = aim;
  const action = spread.most ? aim.action : { ...aim.action, wide: true };
  const others = withinSpread(play, action, spread, effects);
  const most =
    spread.most && others.length > 0 ? rollAmount(play, { ...action, amplified: undefined }, spread.most) : undefined;
  const count = most ? Math.max(0, Math.min(most.total - 1, MOST_PICKS)) : others.length;
  const picking = {
    ...aim,
    action,
    sure: [action.target],
    dice: spread.most && hasDice(spread.most) ? most?.shown : undefined,
  };
  if (spread.byLot || count >= others.length) reach(play, picking, byLot(play, others, count));
  else offer(play, picking, others, count);
});

/** As many as one answer can hold. */
const MOST_PICKS = 12;

const reachGroup = step<Aimed & { to: Recipient }>('reach-group', (play, { to, ...aim }) => {
  const candidates = candidatesFor(play, aim.action.by, to, aim.action.target);
  const picking = { ...aim, sure: [] };
  if (to === 'ally') offer(play, picking, candidates, 1);
  else if (to === 'random' || to === 'target-ally') reach(play, picking, byLot(play, candidates, 1));
  else reach(play, { ...picking, action: { ...aim.action, wide: true } }, candidates);
});

/** The move as its `amplify` effects leave it, and its other effects with the stake in place of `pay`. */
export function settled(view: View, move: MoveInPlay, written: Effect[]): Aimed {
  const applies = (one: Effect): boolean => meets(view, one.if, occasionOf(move, move.by, move.target));
  const action = { ...move };
  for (const one of written) {
    if (one.type !== 'amplify' || !applies(one)) continue;
    const { among = 'side', most, byLot } = move.spread ?? { most: '1' };
    if (one.what === 'targets') action.spread = { among, most: most && `2*(${most})`, byLot };
    else action.amplified = one.what;
  }
  const paid = written.some((one) => one.type === 'pay' && applies(one)) ? (move.stake ?? []) : [];
  return { action, effects: [...paid, ...written.filter(({ type }) => type !== 'pay' && type !== 'amplify')] };
}

/** In order: the mover's own costs and gains, the effects on the target, those on others, and the mover's own damage. */
export function carryOut(play: Play, move: MoveInPlay, written: Effect[]): void {
  const { action, effects } = settled(play, move, written);
  const { by, target, spread } = action;
  const plain = action.amplified ? { ...action, amplified: undefined } : action;
  const isOwn = (one: Effect): boolean => isOnSelf(one) || (isOnTarget(one) && isCost(one));
  const own = effects.filter((one) => isOwn(one) && meets(play, one.if, occasionOf(action, by, target)));
  const ownDamage = own.filter(({ type }) => type === 'damage');
  const outward = effects.filter((one) => !isOwn(one));
  const toward = (to: Recipient): Aimed => ({ action, effects: outward.filter((one) => recipientOf(one) === to) });
  const groups = [...new Set(outward.map(recipientOf))].filter((to) => to !== 'target');
  const aim = toward('target');
  play.push(
    ...own
      .filter((one) => !ownDamage.includes(one))
      .map((one) =>
        applyEffect({ action: isCost(one) ? plain : action, on: isOnTarget(one) ? target : by, effect: one }),
      ),
    ...(spread && aim.effects.length > 0 ? [spreadOut({ ...aim, spread })] : aimAt(play, aim, [target])),
    ...groups.map((to) => reachGroup({ ...toward(to), to })),
    ...(ownDamage.length > 0 ? [strike({ action: { ...plain, target: by, exposed: false }, effects: ownDamage })] : []),
  );
}
