/** Adjust: who may change a bar or a status by hand, and whose yes it needs. */

import { z } from 'zod';
import { id, words } from '../../../shared/input.ts';
import { invalid, type Refusal, refuse } from '../../../shared/refusal.ts';
import type { Args, Choice } from '../../core/form.ts';
import { type Phrase, phrases, worded } from '../../core/phrase.ts';
import { STAFF } from '../../core/scene.ts';
import { capitalized, listed, who } from '../../core/text.ts';
import { MOST_IN_A_BAR } from '../definition/sheet.ts';
import { yieldFight } from '../fight/agreeing.ts';
import { askConsent, isAccepted, isStillSo } from '../fight/consent.ts';
import { checkAlive, checkConscious, checkFighting, checkUnoccupied } from '../state/allowed.ts';
import { barsOn } from '../state/bars.ts';
import { fighterOf, fightOf, idsOf, otherSide, standing } from '../state/fight.ts';
import { command, definitionOf, type Extension, type Play, step, type View } from '../state/game.ts';
import { atZeroOf } from '../state/leaving.ts';
import { barOf, isBonus, isDown, statusesOn } from '../state/sheet.ts';
import { checkOpenTo, NO_SUCH_TARGET, reachOf, targetChoices } from '../state/targets.ts';
import {
  type Change,
  inWords,
  isBar,
  isHelp,
  lend,
  makeChange,
  mayHarm,
  nameOfBar,
  statusCalled,
  takeBack,
} from './changes.ts';

const LINES = phrases('adjust', {
  heading: (sender: string | undefined) => `By hand (${sender ? who(sender) : 'staff'}):`,
  asks: (sender: string, change: Phrase, asked: string[]) =>
    `${who(sender)} asks for a change by hand: ${worded(change)}. It needs a yes from ${listed(
      asked.map((one) => (one === STAFF ? 'staff' : who(one))),
      'or',
    )}.`,
  ask: (sender: string, change: Phrase) =>
    `${who(sender)} asks for a change by hand: ${worded(change)}. Do you accept?`,
  stops: 'By your own hand you stop at 1.',
});

/** Whether the change can be made to them at all. */
export function checkChanged(view: View, on: string): Refusal | undefined {
  if (!view.exists(on)) return NO_SUCH_TARGET;
  const [sheet, fighter] = [view.sheet(on), fighterOf(view, on)];
  if (fightOf(view) && fighter?.out !== null) return refuse('bad-target', `${who(on)} is not in this fight.`);
  if (!fighter && sheet.creature?.monster) return NO_SUCH_TARGET;
  if (!fighter && view.facts.isFighting(on)) return refuse('in-fight', `${who(on)} is in a fight.`);
  const isDying = sheet.hp === 0 && (fighter ? fighter.dying !== null : view.facts.owesAnswer(on));
  return isDown(sheet) || isDying ? refuse('target-down', `${who(on)} is down already.`) : undefined;
}

function changeable(view: View, on: string): Choice[] {
  const [definition, sheet] = [definitionOf(view), view.sheet(on)];
  const borne = statusesOn(sheet).flatMap((one) => (isBonus(one) ? [] : one.name));
  return [
    ...barsOn(definition, sheet).map(({ key, name, value, max }) => ({
      value: key,
      label: capitalized(name),
      note: `${value}/${max}`,
    })),
    ...[...new Set([...borne, ...Object.keys(definition.statuses)])].map((value) => ({
      value,
      label: capitalized(value),
    })),
  ];
}

function checkChange(view: View, { on, bar, by }: Pick<Change, 'on'> & Partial<Change>): Refusal | undefined {
  const refusal = checkChanged(view, on);
  if (refusal || bar === undefined) return refusal;
  const known = changeable(view, on).map(({ value }) => value);
  if (!known.includes(bar)) return invalid('bar', `must be one of ${known.join(', ')}`);
  if (by === undefined) return undefined;
  const { value, max } = barOf(view.sheet(on), bar);
  const isSo = isBar(view, bar) ? value === (by > 0 ? max : 0) : Boolean(statusCalled(view, on, bar)) === by > 0;
  return isSo ? refuse('no-change', 'That would change nothing.') : undefined;
}

const NEEDS_STAFF = refuse('not-staff', 'Outside a fight, help by hand is for staff. You can call them from the cog.');

function checkSender(view: View, { on, bar, by }: Pick<Change, 'on'> & Partial<Change>): Refusal | undefined {
  const isOwn = on === view.me;
  const isAsking = view.scene.prompts.some(
    ({ next }) => next.kind === answered.kind && (next.data as Asked).sender === view.me,
  );
  const change = bar === undefined || by === undefined ? undefined : { on, bar, by };
  const isAsked = change && yesesFor(view, change).length > 0;
  if (isAsked && (isAsking || (!fightOf(view) && view.facts.isAsked(on, 'consent', view.me))))
    return refuse('answer-first', 'Your last change by hand is still waiting for its answer.');
  if (change && isOwn && allowedOnSelf(view, change) === 0 && (!fightOf(view) || yieldFight.check?.(view, {})))
    return refuse('no-change', worded(LINES.stops));
  if (fightOf(view)) return undefined;
  if (change && isHelp(view, change) && !(isOwn && definitionOf(view).bars[change.bar]?.restore)) return NEEDS_STAFF;
  return isOwn ? undefined : (checkConscious(view) ?? checkOpenTo(view, on, reachOf(view, true)));
}

/** Nobody empties a bar of their own that would fell them. */
function allowedOnSelf(view: View, { on, bar, by }: Change): number {
  if (!isBar(view, bar) || atZeroOf(view, bar) === 'plays-on') return by;
  const sheet = view.sheet(on);
  return Math.max(by, Math.min(0, 1 - barOf(sheet, bar).value - (bar === 'hp' ? sheet.tempHp : 0)));
}

/** A scratch would wake a sleeper, and so changes a status. */
const changesStatus = (view: View, { on, bar, by }: Change): boolean =>
  !isBar(view, bar) ||
  (bar === 'hp' && by < 0 && statusesOn(view.sheet(on)).some(({ rules }) => rules?.until?.includes('takes-damage')));

/** Each list is asked in turn, and the first of it to answer decides. Staff answer for the server's NPCs. */
function yesesFor(view: View, change: Change): string[][] {
  const [fight, sender] = [fightOf(view), fighterOf(view, view.me)];
  const enemies = fight && sender ? idsOf(standing(fight, otherSide(sender.side))) : [];
  const isHarm = change.on !== view.me && mayHarm(view, change);
  const isForEnemies = fight && (isHelp(view, change) || changesStatus(view, change));
  const lists = [
    ...(isHarm ? [[change.on]] : []),
    ...(isForEnemies && !(isHarm && enemies.includes(change.on)) ? [enemies] : []),
  ];
  return lists.map((list) => {
    const people = list.filter((one) => !fighterOf(view, one)?.auto);
    return people.length > 0 ? people : [STAFF];
  });
}

interface Asked {
  sender: string;
  change: Change;
  /** Those who are yet to be asked. */
  yeses: string[][];
}

function goOn(play: Play, { sender, change, yeses: [asked, ...yeses] }: Asked): void {
  if (asked) {
    play.say(LINES.asks(sender, inWords(play, change), asked));
    askConsent(play, asked, LINES.ask(sender, inWords(play, change)), answered({ sender, change, yeses }));
    return;
  }
  if (isHelp(play, change)) lend(play, change);
  const by = change.on === sender ? allowedOnSelf(play, change) : change.by;
  if (by !== 0) makeChange(play, { ...change, by }, LINES.heading(sender), sender);
  if (by === change.by) return;
  if (!fightOf(play)) play.tell(sender, LINES.stops);
  else if (!yieldFight.check?.(play, {})) yieldFight.play(play, {});
}

const answered = step<Asked>('adjust-answered', (play, asked, answer) => {
  const { sender, change } = asked;
  if (isAccepted(play, sender, answer) && isStillSo(play, [sender], () => checkChange(play, change))) goOn(play, asked);
});

const subjectOf = (view: View, { target }: Args): string => (target as string | undefined) ?? view.me;

export const adjust = command({
  id: 'adjust',
  label: 'Adjust',
  menu: 'By hand',
  by: 'either',
  mostPerHour: 120,
  help: "Changes a bar or a status by hand, aloud. What harms another needs their yes, and help in a fight needs an enemy's. Typed: adjust hp -3, or adjust bo hp -3.",
  effect: 'Changes a bar or a status by hand. Armor does not count, and nobody is asked.',
  fields: {
    target: {
      schema: id.optional(),
      ask: 'Whose?',
      skipIfAlone: true,
      choices: (view) => [
        ...(view.me ? [{ value: undefined, label: 'Mine' }] : []),
        ...(view.me || fightOf(view) ? targetChoices(view) : []).filter(({ value }) => value !== view.me),
      ],
    },
    bar: {
      schema: words(40),
      ask: 'Which bar or status?',
      skipIfAlone: true,
      choices: (view, args) => (view.exists(subjectOf(view, args)) ? changeable(view, subjectOf(view, args)) : []),
    },
    by: {
      schema: z
        .int()
        .min(-MOST_IN_A_BAR)
        .max(MOST_IN_A_BAR)
        .refine((by) => by !== 0, 'give a number such as -3 or 2'),
      ask: (view, { bar = 'hp' }) =>
        isBar(view, `${bar}`) ? `By how much? -3 takes 3 ${nameOfBar(view, `${bar}`)}, and 3 gives 3.` : 'Which way?',
      skipIfAlone: true,
      choices: (view, { bar }) =>
        bar === undefined || isBar(view, `${bar}`)
          ? undefined
          : [
              { value: 1, label: 'Give' },
              { value: -1, label: 'End' },
            ],
    },
  },
  check(view, { target: on = view.me, bar, by }) {
    if (!on) return bar === undefined ? undefined : invalid('target', 'is missing');
    if (view.actor.kind === 'staff') return checkChange(view, { on, bar, by });
    const sender = fightOf(view) ? checkFighting(view) : (checkAlive(view) ?? checkUnoccupied(view));
    return sender ?? checkChange(view, { on, bar, by }) ?? checkSender(view, { on, bar, by });
  },
  play(play, { target: on = play.me, bar, by }) {
    const change = { on, bar, by };
    if (play.actor.kind === 'staff') makeChange(play, change, LINES.heading(undefined), play.me || undefined);
    else goOn(play, { sender: play.me, change, yeses: yesesFor(play, change) });
  },
});

export const adjusting: Extension = {
  walksAway: takeBack,
  fightEnds: (play) => play.withdraw(({ next }) => next.kind === answered.kind),
};
