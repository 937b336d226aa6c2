/** From a list of effects to the people whom each lands on. */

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
import { fighterOf, fightOf, idsOf, standing } from '../state/fight.ts';
import { type Play, step, type View } from '../state/game.ts';
import { candidatesFor } from '../state/targets.ts';
import { isAtHand, meets } from '../state/traits.ts';
import { rollAmount, showParts } from './amounts.ts';
import { type BlowEffect, strike } from './blow.ts';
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

/** With several targets the damage dice are rolled once. Each still has their own save, armor and conditions. */
function aimAt(play: Play, { action, effects }: Aimed, targets: string[]): Step[] {
  const rolled = effects.map((one): BlowEffect => {
    if (targets.length < 2 || one.type !== 'damage' || one.if) return one;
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
  return targets.flatMap((target) => {
    const fitting = rolled.filter((one) => meets(play, one.if, occasionOf(action, action.by, target)));
    if (fitting.length === 0) return [];
    const aimed = target === action.target ? action : { ...action, target, exposed: false, about: action.target };
    const resisted = action.save && target !== action.by && fitting.some(isHarm);
    return (resisted ? savingThrowAgainst : strike)({ action: aimed, effects: fitting });
  });
}

export const reachesAnyone = (view: View, by: string, effects: Effect[]): boolean =>
  effects.some((one) => isOnSelf(one) || isOnTarget(one) || candidatesFor(view, by, recipientOf(one)).length > 0);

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

type Picking = Aimed & { sure: string[]; dice?: Wording | undefined };

function reach(play: Play, picking: Picking, others: string[]): void {
  const { action, sure, dice } = picking;
  const targets = [...sure, ...others.filter((id) => isAtHand(play, id))];
  if (sure.length > 0 && (others.length > 0 || dice)) play.say(LINES.reaches(action.name, targets, dice));
  play.push(...aimAt(play, picking, targets));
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

const spreadOut = step<Aimed & { spread: Spread }>('spread', (play, { spread, ...aim }) => {
  const { action, effects } = aim;
  const others = withinSpread(play, action, spread, effects);
  const most = spread.most && others.length > 0 ? rollAmount(play, action, spread.most) : undefined;
  const count = most ? Math.max(0, Math.min(most.total - 1, MOST_PICKS)) : others.length;
  const picking = {
    ...aim,
    sure: [action.target],
    dice: spread.most && hasDice(spread.most) ? most?.shown : undefined,
  };
  if (spread.byLot || count >= others.length) reach(play, picking, byLot(play, others, count));
  else offer(play, picking, others, count);
});

/** As many as one answer can hold. */
const MOST_PICKS = 12;

const reachGroup = step<Aimed & { to: Recipient }>('reach-group', (play, { to, ...aim }) => {
  const candidates = candidatesFor(play, aim.action.by, to);
  const picking = { ...aim, sure: [] };
  if (to === 'ally') offer(play, picking, candidates, 1);
  else reach(play, picking, to === 'random' ? byLot(play, candidates, 1) : candidates);
});

/** In order: the mover's own costs and gains, the effects on the target, those on others, and the mover's own damage. */
export function carryOut(play: Play, action: MoveInPlay, effects: Effect[]): void {
  const { by, target, spread } = action;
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
      .map((one) => applyEffect({ action, on: isOnTarget(one) ? target : by, effect: one })),
    ...(spread && aim.effects.length > 0 ? [spreadOut({ ...aim, spread })] : aimAt(play, aim, [target])),
    ...groups.map((to) => reachGroup({ ...toward(to), to })),
    ...(ownDamage.length > 0
      ? [strike({ action: { ...action, target: by, exposed: false }, effects: ownDamage })]
      : []),
  );
}
