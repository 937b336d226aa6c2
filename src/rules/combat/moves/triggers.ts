/** Triggers: which of them a moment sets off, and then each one's chance, its owner's consent, and its effects. */

import { plain } from '../../../shared/spelling.ts';
import { phrases } from '../../core/phrase.ts';
import type { Step } from '../../core/scene.ts';
import { wantsOffer } from '../../core/standing-answers.ts';
import { capitalized, sentences, who } from '../../core/text.ts';
import { type Effect, isCost, isOnTarget, type Moment, recipientOf, type Trigger } from '../definition/effect.ts';
import { effectsInWords } from '../definition/in-words.ts';
import { namerIn } from '../definition/sheet-in-words.ts';
import { type Occasion, under } from '../state/action.ts';
import { meets } from '../state/conditions.ts';
import { everyone, fighterOf, fightOf, idsOf } from '../state/fight.ts';
import { definitionOf, type Extension, type Play, step, type View } from '../state/game.ts';
import { isBonus, isDown, type Status, statusesOn } from '../state/sheet.ts';
import { endStatuses, noteUsed } from '../state/statuses.ts';
import { isAtHand, traitsOf } from '../state/traits.ts';
import { carryOut, reachesAnyone } from './aiming.ts';
import { canApply } from './choosing.ts';
import { blowFaced } from './effects.ts';

interface Reaction {
  owner: string;
  other?: string | undefined;
  cause?: number | undefined;
  /** The passive move or lasting effect, and which of its triggers. */
  id: string;
  name: string;
  at: number;
  fromLasting: boolean;
  trigger: Trigger;
}

/** A trigger that works once a fight is known by this among its owner's spent moves. */
const spentAs = ({ id, at }: Pick<Reaction, 'id' | 'at'>): string => `${id} trigger ${at}`;

/** Triggers cannot loop, but twenty fighters can have very many. This keeps one command's work bounded. */
const MOST_TRIGGERED = 80;

/** How many triggered effects each command has had. */
const triggeredSoFar = new WeakMap<Play, number>();

const LINES = phrases('trigger', {
  works: (owner: string, name: string, fromLasting: boolean) =>
    fromLasting ? `${who(owner)} is ${name}, and it takes effect.` : `${who(owner)}'s ${name} takes effect.`,
  chance: (owner: string, name: string, face: number, needed: number) =>
    `${who(owner)} (${name}) rolls 1d6 [${face}], needing ${needed}: ${face >= needed ? 'it works' : 'it fails'}.`,
  ask: (name: string, other?: string, doing?: string) =>
    sentences(`Do you use "${name}" now${other ? `, in answer to ${who(other)}` : ''}?`, doing && capitalized(doing)),
  tooMany: 'Too many triggers at once: the rest do not go off.',
});

const sourceOf = (view: View, { owner, name, fromLasting }: Reaction): Status | undefined =>
  fromLasting ? statusesOn(view.sheet(owner)).find((one) => !isBonus(one) && one.name === name) : undefined;

/** What its owner chooses to use is not had for a cost that they already bear. */
function canPay(view: View, { owner: by, other: target = by, name, trigger }: Reaction): boolean {
  const costs = trigger.asks ? trigger.effects.filter((one) => isCost(one) && !one.if) : [];
  return costs.every((one) => canApply(view, { by, target, name }, one));
}

function stillStands(view: View, reaction: Reaction): boolean {
  const { owner, trigger, fromLasting } = reaction;
  const fighter = fighterOf(view, owner);
  if (!isAtHand(view, owner) || fighter?.out || isDown(view.sheet(owner))) return false;
  if (trigger.oncePerFight && (!fighter || fighter.spent.includes(spentAs(reaction)))) return false;
  if (trigger.when.endsWith('attacked') && blowFaced(view)?.cancelled) return false;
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
  endStatuses(play, on, (lasting) => lasting.name === name && lasting.charges === 0),
);

function goOff(play: Play, reaction: Reaction): void {
  const { owner, id, name, cause, trigger, fromLasting } = reaction;
  const lasting = sourceOf(play, reaction);
  const atHand = (one: string | undefined): one is string => one !== undefined && isAtHand(play, one);
  const target = [reaction.other, lasting?.about].find(atHand);
  const effects = trigger.effects.filter((one) => target || !isOnTarget(one));
  if (!reachesAnyone(play, owner, effects, target) || !isWithinLimit(play, effects)) return;
  if (trigger.chance) {
    const face = play.dice.roll(6);
    play.say(LINES.chance(owner, name, face, trigger.chance));
    if (face < trigger.chance) return;
  } else play.say(LINES.works(owner, name, fromLasting));
  if (trigger.oncePerFight) fighterOf(play, owner)?.spent.push(spentAs(reaction));
  if (lasting?.charges && --lasting.charges === 0) play.push(wearOff({ on: owner, name }));
  if (lasting) noteUsed(play, owner, lasting);
  const blame = [lasting?.by].find((by) => by !== owner && atHand(by));
  const always = { triggered: true, plain: true, undefendable: true, healsSelf: true };
  carryOut(
    play,
    {
      by: owner,
      target: target ?? owner,
      id,
      name,
      cause,
      blame,
      figures: lasting?.count ? { ...lasting.figures, stacks: lasting.count } : lasting?.figures,
      ...always,
    },
    effects,
  );
}

const answered = step<Reaction>('trigger-answered', (play, reaction, { picks }) => {
  if (picks.includes('use') && stillStands(play, reaction)) goOff(play, reaction);
});

const react = step<Reaction>('react', (play, reaction) => {
  if (!stillStands(play, reaction)) return;
  if (!reaction.trigger.asks) return goOff(play, reaction);
  const offers = reaction.fromLasting ? undefined : [reaction.id];
  if (offers && !wantsOffer(play, reaction.owner, { move: reaction.id })) return;
  play.ask({
    kind: 'trigger',
    to: [reaction.owner],
    text: LINES.ask(
      reaction.name,
      reaction.other,
      effectsInWords(reaction.trigger.effects, { nameOf: namerIn(definitionOf(play), plain) }),
    ),
    offers,
    options: [{ id: 'use' }, { id: 'decline' }],
    fallback: ['decline'],
    seconds: play.settings.choiceSeconds,
    next: answered(reaction),
  });
});

function triggeredBy(play: Play, moment: Moment, occasion: Occasion, cause?: number): Step[] {
  const { self: owner, other } = occasion;
  if ((triggeredSoFar.get(play) ?? 0) > MOST_TRIGGERED) return [];
  return traitsOf(play, owner).flatMap(({ id, name, triggers = [], status }) =>
    triggers.flatMap((trigger, at) => {
      if (trigger.when !== moment || (trigger.tag && trigger.tag !== occasion.tag)) return [];
      if (!meets(play, trigger.if, under(status, { ...occasion, numbers: { ...occasion.numbers, amount: cause } })))
        return [];
      if (trigger.oncePerFight && fighterOf(play, owner)?.spent.includes(spentAs({ id, at }))) return [];
      return react({ owner, other, cause, id, name, at, fromLasting: status !== undefined, trigger });
    }),
  );
}

export const triggers: Extension = {
  reactions: triggeredBy,
  fightStarts: (play, fight) =>
    play.push(...idsOf(everyone(fight)).flatMap((self) => triggeredBy(play, 'fight-starts', { self }))),
  turnStarts: (play, { character }) => play.push(...triggeredBy(play, 'turn-starts', { self: character })),
  turnEnds: (play, { character }) => play.push(...triggeredBy(play, 'turn-ends', { self: character })),
};
