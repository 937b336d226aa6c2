/** The commands that play moves: Attack, the buttons that a game gives its own, Moves for all the rest, and Let go. */

import { z } from 'zod';
import { id, words } from '../../../shared/input.ts';
import { type Refusal, refuse } from '../../../shared/refusal.ts';
import type { Args, Choice, Fields } from '../../core/form.ts';
import { phrases } from '../../core/phrase.ts';
import type { Command } from '../../core/ruleset.ts';
import { capitalized, who } from '../../core/text.ts';
import { checkOf, type Definition } from '../definition/definition.ts';
import { recipientOf } from '../definition/effect.ts';
import { readingOf } from '../definition/in-words.ts';
import { effectsOf, isFlight, isHostile, type Move } from '../definition/move.ts';
import { namerIn } from '../definition/sheet-in-words.ts';
import { checkVictim } from '../fight/opening.ts';
import type { Aim } from '../state/action.ts';
import { checkAble, checkUnoccupied, NOT_IN_FIGHT } from '../state/allowed.ts';
import { checkUnbound } from '../state/bonds.ts';
import { findMove, hasOwnMove, inHand, moveOf, movesOf, noteOn } from '../state/catalog.ts';
import { meets } from '../state/conditions.ts';
import { fighterOf, fightOf } from '../state/fight.ts';
import { type Combat, command, definitionOf, type View } from '../state/game.ts';
import { isExposed } from '../state/sheet.ts';
import { endCastBy, isDismissible, letGo, victimOf } from '../state/statuses.ts';
import { targetChoices, targetField } from '../state/targets.ts';
import { sustainedBy } from '../state/traits.ts';
import { picksField } from './choosing.ts';
import { checkMove } from './permitting.ts';
import { attemptAt, playMove, sureHit } from './playing.ts';
import { hitChance, isOpposed, oddsOf } from './rolling.ts';

function moveOdds(view: View, id: string, move: Move | undefined, aim: Aim): string | undefined {
  if (!move?.stat || (!aim.target && move.target !== 'self' && isOpposed(view, move))) return undefined;
  if (sureHit(view, view.me, isFlight(move))) return 'No roll: it is sure to work';
  return oddsOf(view, attemptAt(view, move, { ...aim, by: view.me, id }));
}

/** Where the odds depend on the target, each one's note gives the chance of a hit. It is counted only if it is shown. */
function withChances(view: View, [key, move]: [string, Move | undefined], targets: Choice[]): Choice[] {
  if (!move?.stat || !isOpposed(view, move)) return targets;
  return targets.map((one) => ({
    ...one,
    get note() {
      const odds = hitChance(view, attemptAt(view, move, { by: view.me, id: key, target: `${one.value}` }));
      return [`${odds} to hit`, one.note].filter(Boolean).join(', ');
    },
  }));
}

/** A move at everyone still has a first target, for its roll. */
function isAtEveryone(view: View, move: Move | undefined): boolean {
  if (!move || !fightOf(view) || (move.stat && isOpposed(view, move) && !move.spread?.apart)) return false;
  const { spread, target } = move;
  if (spread) return !spread.most && (target !== 'anyone' || spread.among === 'everyone');
  const recipients = effectsOf(move).map(recipientOf);
  return (
    !recipients.includes('target') && recipients.some((to) => to === 'enemies' || to === 'allies' || to === 'party')
  );
}

/** Where nobody is asked, the best first: someone who is open to it, and the mover last. */
function targetsOf(view: View, [key, move]: [string, Move | undefined], all: Choice[]): Choice[] {
  if (!isAtEveryone(view, move)) return withChances(view, [key, move], all);
  const rank = ({ value }: Choice): number => (value === view.me ? 2 : Number(!isExposed(view.sheet(`${value}`))));
  return all.toSorted((a, b) => rank(a) - rank(b));
}

/** For moves that can be rolled with either of two stats. */
const statField = (moves: Move[]) => ({
  schema: z.enum([...new Set(moves.flatMap(({ stat, or }) => [stat ?? [], or?.stat ?? []].flat()))]).optional(),
});

function attacksOf({ fight, moves }: Definition): [string, Move][] {
  return fight.attacks.map((key) => [key, moves[key] as Move]);
}

/** The one named, or else the first of those whose needs are met the furthest. */
export function attackFor(view: View, by: string, named?: string): [string, Move] {
  const met = ([key, { needs = [] }]: [string, Move]): number => {
    const unmet = needs.findIndex((need) => !meets(view, need.if, { self: by }));
    return key === named ? needs.length + 100 : unmet < 0 ? 10 : unmet;
  };
  const held = attacksOf(definitionOf(view)).filter(([key]) => hasOwnMove(view, view.sheet(by), key));
  return held.toSorted((a, b) => met(b) - met(a))[0] as [string, Move];
}

/** An attack with a button of its own is for a fight that is under way, since Attack opens one. */
function checkPressed(view: View, key: string, move: Move, aim: Aim): Refusal | undefined {
  if (!hasOwnMove(view, view.sheet(view.me), key)) return checkMove(view, key, undefined, aim);
  const isEarly = !fightOf(view) && definitionOf(view).fight.attacks.includes(key);
  return isEarly
    ? NOT_IN_FIGHT
    : checkMove(view, key, move, move.target === 'self' ? { ...aim, target: view.me } : aim);
}

export function moveButton(definition: Definition, key: string, move: Move): Command<Combat> {
  const isAimed = move.target === 'enemy';
  const target = isAimed ? targetField : { schema: id, ask: 'On whom?', choices: recipientChoices };
  const alike = definition.fight.attacks.includes(key) ? attacksOf(definition).map(([, one]) => one) : [move];
  return command({
    id: key,
    label: move.name,
    menu: '',
    help:
      move.text ||
      readingOf(
        move,
        namerIn(definition, (other) => definition.moves[other]?.name ?? other),
        checkOf(definition, move.check),
      ),
    aliases: move.button?.aliases ?? [],
    fields: {
      ...(move.target !== 'self' && {
        target: {
          ...target,
          choices: (view: View) => targetsOf(view, [key, move], target.choices(view)),
          anyWillDo: (view: View) => isAtEveryone(view, move),
          skipIfAlone: true,
          friendly: !isHostile(move),
        },
      }),
      ...(alike.some(({ or }) => or) && { stat: statField(alike) }),
      picks: picksField,
    } as Fields<View>,
    check: (view, aim) => checkPressed(view, key, move, aim),
    odds: (view, aim) => moveOdds(view, key, move, aim),
    play: (play, aim) => playMove(play, key, move, aim),
  });
}

const ATTACK_LINES = phrases('attack', { fists: (by: string) => `${who(by)} puts their weapon away.` });

const needsEmptyHands = ({ needs = [] }: Move): boolean =>
  needs.some((need) => need.if.some((one) => one.type === 'state' && one.is === 'unarmed' && !one.not));

/** Nobody is picked for the attacker where that would open a fight, or bring back someone who has fled. */
const attackChoices = (view: View): Choice[] =>
  targetChoices(view).map((one) => ({ ...one, deliberate: fighterOf(view, `${one.value}`)?.out !== null }));

/** It opens a fight, and rolls the first blow at once. */
export function attackCommand(definition: Definition): Command<Combat> {
  const attacks = attacksOf(definition);
  const unarmed = attacks.find(([, move]) => needsEmptyHands(move));
  const chosenBy = (view: View, { fists, move }: { fists?: unknown; move?: string | undefined }): [string, Move] =>
    (fists ? unarmed : undefined) ?? attackFor(view, view.me, move);
  // Outside a fight a weapon is put away for free, so an armed attacker may open with their fists.
  const mayUseFists = (view: View): boolean =>
    unarmed !== undefined && view.scene.state === null && view.sheet(view.me).weapon !== null;

  function askTarget(view: View, { fists }: Args): string {
    const weapon = (fists ? null : inHand(view, view.sheet(view.me)))?.name ?? (unarmed && 'fists');
    return `${chosenBy(view, { fists })[1].name}${weapon ? ` with your ${weapon}` : ''}. Whom do you attack?`;
  }

  return command({
    id: 'attack',
    label: 'Attack',
    menu: '',
    aliases: attacks.flatMap(([, { name, button }]) => (attacks.length === 1 && !button ? name.toLowerCase() : [])),
    fields: {
      target: {
        schema: id,
        ask: askTarget,
        choices: (view, args) => withChances(view, chosenBy(view, args), attackChoices(view)),
        skipIfAlone: true,
      },
      fists: {
        schema: z.boolean().optional(),
        beside: true,
        ask: (view) => (mayUseFists(view) ? 'With your fists?' : undefined),
        choices: () => [
          { value: true, label: 'Use fists' },
          { value: undefined, label: 'Use weapon' },
        ],
      },
      move: { schema: z.enum(definition.fight.attacks).optional() },
      stat: statField(attacks.map(([, move]) => move)),
      picks: picksField,
    },
    check(view, { fists, ...aim }) {
      const { target } = aim;
      const inFight = view.scene.state !== null || view.facts.isBusy(view.me);
      const [key, move] = chosenBy(view, { fists: fists && !inFight, move: aim.move });
      if (inFight) {
        const plays = !move.button || !target || fighterOf(view, target)?.out === 'fled';
        if (plays && fighterOf(view, view.me)) return checkMove(view, key, move, aim);
        return refuse('in-fight', `You are fighting already. On your turn, use ${move.button ? move.name : 'Attack'}.`);
      }
      return (
        checkUnbound(view, view.sheet(view.me)) ??
        checkAble(view) ??
        checkUnoccupied(view) ??
        (target ? checkVictim(view, target) : undefined) ??
        // The weapon is about to be put away, so the need for empty hands is as good as met.
        checkMove(view, key, fists && unarmed ? { ...move, needs: [] } : move, aim)
      );
    },
    odds(view, args) {
      const [key, move] = chosenBy(view, args);
      const asksTarget = !args.target && move.stat && isOpposed(view, move);
      return asksTarget ? 'The odds depend on the target' : moveOdds(view, key, move, args);
    },
    play(play, { fists, ...aim }) {
      if (fists && mayUseFists(play)) {
        play.sheet(play.me).weapon = null;
        play.say(ATTACK_LINES.fists(play.me));
      }
      playMove(play, ...chosenBy(play, { fists: fists && play.scene.state === null, move: aim.move }), aim);
    },
  });
}

export const ownMove = (view: View, key: unknown): Move | undefined => moveOf(view, view.me, key);

function moveChoices(view: View): Choice[] {
  return movesOf(view, view.sheet(view.me)).map(([value, move]) => ({
    value,
    label: move.name,
    // Most lists are made only to see whether their button is of any use.
    get note() {
      return noteOn(view, move);
    },
  }));
}

/** Outside a fight the user comes first, and nobody else is picked for them, since that could open a fight. */
export function recipientChoices(view: View): Choice[] {
  if (fightOf(view)) return targetChoices(view);
  return [{ value: view.me, label: who(view.me) }, ...targetChoices(view).map((one) => ({ ...one, deliberate: true }))];
}

export const useMove = command({
  id: 'house-move',
  label: 'Moves',
  menu: '',
  aliases: ['cast', 'use'],
  bare: true,
  called: (world, { move }) => findMove(world, `${move}`)?.name,
  fields: {
    move: { schema: id, ask: 'Which move?', choices: moveChoices },
    target: {
      schema: id,
      ask: 'On whom?',
      skipIfAlone: true,
      choices: (view, { move }) => targetsOf(view, [`${move}`, ownMove(view, move)], recipientChoices(view)),
      anyWillDo: (view, { move }) => isAtEveryone(view, ownMove(view, move)),
    },
    picks: picksField,
  },
  check: (view, { move, ...aim }) => (move ? checkMove(view, move, ownMove(view, move), aim) : undefined),
  odds: (view, { move, ...aim }) => move && moveOdds(view, move, ownMove(view, move), aim),
  play(play, { move: key, ...aim }) {
    const move = ownMove(play, key);
    if (move) playMove(play, key, move, aim);
  },
});

const LINES = phrases('lasting', { letsGo: (by: string) => `${who(by)} lets go.` });

const dismissible = (view: View): string[] => [
  ...new Set(sustainedBy(view, view.me).flatMap(({ status }) => (isDismissible(status) ? status.name : []))),
];

export const letGoCommand = command({
  id: 'let-go',
  label: 'Let go',
  menu: '',
  fields: {
    effect: {
      schema: words(30).optional(),
      ask: (view) => (dismissible(view).length > 1 ? 'Of what?' : undefined),
      choices: (view) => [
        ...dismissible(view).map((name) => ({ value: name, label: capitalized(name) })),
        { value: undefined, label: 'Everything' },
      ],
    },
  },
  check(view, { effect }) {
    const names = dismissible(view);
    const some = effect ? names.includes(effect) : names.length > 0 || victimOf(view, view.me);
    return some ? undefined : refuse('not-holding', 'You are holding nobody, and keeping up no such spell.');
  },
  play(play, { effect }) {
    play.say(LINES.letsGo(play.me));
    if (!effect) letGo(play, play.me);
    endCastBy(play, play.me, (lasting) => isDismissible(lasting) && (!effect || lasting.name === effect));
  },
});
