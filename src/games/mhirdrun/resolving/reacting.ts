/** A trigger going off: its chance, its owner's consent, and its effects. */

import { phrases } from '../../../rules/core/phrase.ts';
import { who } from '../../../rules/core/text.ts';
import type { Lasting } from '../character/sheet.ts';
import { isDown } from '../character/sheet.ts';
import { fighterOf, fightOf } from '../fight/fight.ts';
import { defineStep, type Play, step, type View } from '../game.ts';
import type { Effect } from '../language/effect.ts';
import { isCost, isOnTarget, recipientOf } from '../language/harm.ts';
import { carryOut, reachesAnyone } from './aiming.ts';
import { endLasting } from './lasting.ts';
import { canApply } from './outcome.ts';
import { isAtHand } from './traits.ts';
import type { Reaction } from './triggering.ts';
import { blowFaced, MOST_TRIGGERED, react, spentAs, triggeredSoFar } from './triggering.ts';

const LINES = phrases('trigger', {
  works: (owner: string, name: string, fromLasting: boolean) =>
    fromLasting ? `${who(owner)} is ${name}, and it takes effect.` : `${who(owner)}'s ${name} takes effect.`,
  chance: (owner: string, name: string, face: number, needed: number) =>
    `${who(owner)} (${name}) rolls 1d6 [${face}], needing ${needed}: ${face >= needed ? 'it works' : 'it fails'}.`,
  ask: (name: string) => `Do you use "${name}" now?`,
  tooMany: 'Too many triggers at once: the rest do not go off.',
});

const sourceOf = (view: View, { owner, name, fromLasting }: Reaction): Lasting | undefined =>
  fromLasting ? view.sheet(owner).lasting.find((lasting) => lasting.name === name) : undefined;

/** What its owner chooses to use is not had for a cost that they already bear, such as a seventh debility. */
function canPay(view: View, { owner: by, other: target = by, name, trigger }: Reaction): boolean {
  const costs = trigger.asks ? trigger.effects.filter((one) => isCost(one) && !one.if) : [];
  return costs.every((one) => canApply(view, { by, target, name }, one));
}

function stillStands(view: View, reaction: Reaction): boolean {
  const { owner, trigger, fromLasting } = reaction;
  const fighter = fighterOf(view, owner);
  if (!isAtHand(view, owner) || fighter?.out || isDown(view.sheet(owner))) return false;
  if (trigger.oncePerFight && (!fighter || fighter.spent.includes(spentAs(reaction)))) return false;
  if (trigger.when === 'attacked' && blowFaced(view)?.cancelled) return false;
  return canPay(view, reaction) && (!fromLasting || sourceOf(view, reaction) !== undefined);
}

function isWithinLimit(play: Play, effects: Effect[]): boolean {
  const crowd = Object.keys(fightOf(play)?.fighters ?? {}).length;
  const reach = (one: Effect): number => (['allies', 'party', 'enemies'].includes(recipientOf(one)) ? crowd / 2 : 1);
  const before = triggeredSoFar.get(play) ?? 0;
  const after = effects.reduce((sum, one) => sum + reach(one), before);
  triggeredSoFar.set(play, after);
  if (after > MOST_TRIGGERED && before <= MOST_TRIGGERED) play.say(LINES.tooMany);
  return after <= MOST_TRIGGERED;
}

const wearOff = step<{ on: string; name: string }>('wear-off', (play, { on, name }) =>
  endLasting(play, on, (lasting) => lasting.name === name && lasting.charges === 0),
);

function goOff(play: Play, reaction: Reaction): void {
  const { owner, id, name, cause, trigger, fromLasting } = reaction;
  const lasting = sourceOf(play, reaction);
  const atHand = (one: string | undefined): one is string => one !== undefined && isAtHand(play, one);
  const target = [reaction.other, lasting?.about].find(atHand);
  const effects = trigger.effects.filter((one) => target || !isOnTarget(one));
  if (!reachesAnyone(play, owner, effects) || !isWithinLimit(play, effects)) return;
  if (trigger.chance) {
    const face = play.dice.roll(6);
    play.say(LINES.chance(owner, name, face, trigger.chance));
    if (face < trigger.chance) return;
  } else play.say(LINES.works(owner, name, fromLasting));
  if (trigger.oncePerFight) fighterOf(play, owner)?.spent.push(spentAs(reaction));
  if (lasting?.charges && --lasting.charges === 0) play.push(wearOff({ on: owner, name }));
  const blame = [lasting?.by].find((by) => by !== owner && atHand(by));
  const always = { triggered: true, plain: true, undefendable: true, healsSelf: true };
  carryOut(play, { by: owner, target: target ?? owner, id, name, cause, blame, ...always }, effects);
}

const answered = step<Reaction>('trigger-answered', (play, reaction, { picks }) => {
  if (picks.includes('use') && stillStands(play, reaction)) goOff(play, reaction);
});

defineStep(react, (play, reaction) => {
  if (!stillStands(play, reaction)) return;
  if (!reaction.trigger.asks) return goOff(play, reaction);
  play.ask({
    kind: 'trigger',
    to: [reaction.owner],
    text: LINES.ask(reaction.name),
    options: [{ id: 'use' }, { id: 'decline' }],
    fallback: ['decline'],
    seconds: play.settings.choiceSeconds,
    next: answered(reaction),
  });
});
