/** A move that staff have not typed in. It is named and rolled, and what it does is settled with Adjust. */

import { id, words } from '../../../shared/input.ts';
import { type Refusal, refuse } from '../../../shared/refusal.ts';
import type { Args, Choice, Field } from '../../core/form.ts';
import { type Phrase, phrases } from '../../core/phrase.ts';
import type { Command } from '../../core/ruleset.ts';
import { who } from '../../core/text.ts';
import { declare } from '../moves/playing.ts';
import { type Attempt, oddsOf, rollFor } from '../moves/rolling.ts';
import {
  checkAble,
  checkInterrupt,
  checkStandard,
  checkUnoccupied,
  giveUpEscape,
  makeMove,
  spendInterrupt,
  spendStandard,
} from '../state/allowed.ts';
import { fighterOf, fightOf } from '../state/fight.ts';
import { type Combat, command, definitionOf, nameOfStat, type Play, step, type View } from '../state/game.ts';
import { noteMove } from '../state/statuses.ts';
import { checkReach, NO_SUCH_TARGET, targetChoices } from '../state/targets.ts';

const ID = 'other-move';

/** As a stat: the game's check with nothing added. */
export const DICE_ALONE = 'none';

interface Named {
  name: string;
  stat?: string | undefined;
  target?: string | undefined;
}

const LINES = phrases(ID, {
  // A player's own words stand in quotation marks that they cannot close.
  name: (name: string) => `"${name.replace(/["“”„]/g, "'")}" (by hand)`,
  uses: (by: string, name: string, target: string | undefined) =>
    `${who(by)} uses "${name.replace(/["“”„]/g, "'")}"${target ? ` on ${who(target)}` : ''} (by hand).`,
});

/** The game's first check. Where that is opposed, the target's same stat stands against it. */
export function plainAttempt(by: string, name: Phrase, stat: string, target?: string): Attempt {
  const rolled = stat === DICE_ALONE ? null : stat;
  return { by, name, stat: rolled, target, against: rolled ?? undefined };
}

export const statChoices = (view: View): Choice[] => [
  ...Object.keys(definitionOf(view).stats).map((value) => ({ value, label: nameOfStat(view, value) })),
  { value: DICE_ALONE, label: 'Dice alone' },
];

export function checkStat(view: View, stat: string | undefined): Refusal | undefined {
  const known = statChoices(view).map(({ value }) => value);
  return !stat || known.includes(stat)
    ? undefined
    : refuse('wrong-stat', `There is no stat "${stat}". Give one of ${known.join(', ')}.`);
}

const roll = step<Named & { by: string }>(ID, (play, { by, name, stat, target }) => {
  if (stat) rollFor(play, plainAttempt(by, LINES.name(name), stat, target));
  else play.say(LINES.uses(by, name, target));
});

const isOwnTurn = (view: View): boolean => fightOf(view)?.turn?.of === view.me;

function checkMoment(view: View): Refusal | undefined {
  if (!fightOf(view)) return checkAble(view) ?? checkUnoccupied(view);
  return isOwnTurn(view) ? checkStandard(view) : checkInterrupt(view, { interrupts: false });
}

function checkTarget(view: View, target: string): Refusal | undefined {
  if (!view.exists(target)) return NO_SUCH_TARGET;
  if (!fightOf(view)) return view.facts.absence(target) ? NO_SUCH_TARGET : checkReach(view, target, true);
  return fighterOf(view, target)?.out === null
    ? checkReach(view, target, true)
    : refuse('bad-target', `${who(target)} is not in this fight.`);
}

const check = (view: View, { stat, target }: Partial<Named>): Refusal | undefined =>
  checkMoment(view) ?? checkStat(view, stat) ?? (target && target !== view.me ? checkTarget(view, target) : undefined);

const odds = (view: View, { stat, target }: Partial<Named>): string | undefined =>
  stat && oddsOf(view, plainAttempt(view.me, LINES.name(''), stat, target));

function playByHand(play: Play, { name, stat, target: aimed }: Named): void {
  const [by, target] = [play.me, aimed === play.me ? undefined : aimed];
  const declared = { id: ID, name: LINES.name(name), by, target, kind: 'standard' as const };
  const rolled = roll({ by, name, stat, target });
  // Nothing says what kind of move it is, so it ends what an attack or a spell would.
  noteMove(play, { ...declared, target: undefined, attack: true, spell: true });
  if (isOwnTurn(play)) {
    spendStandard(play);
    declare(play, declared, rolled);
    return;
  }
  if (fightOf(play)) spendInterrupt(play, by, { interrupts: false });
  else {
    makeMove(play, by);
    giveUpEscape(play);
  }
  play.push(rolled);
}

const statField = {
  schema: id.optional(),
  ask: 'Which stat do you roll?',
  choices: (view: View) => [...statChoices(view), { value: undefined, label: 'No roll' }],
};

const targets = (view: View, nobody: string | undefined): Choice[] => [
  { value: nobody, label: 'Nobody' },
  ...targetChoices(view).filter(({ value }) => value !== view.me),
];

export const otherMove = command({
  id: ID,
  label: 'Other move',
  menu: 'By hand',
  aliases: ['other'],
  help: 'Names a move that is not on your HUD, and rolls it. It takes your turn, or else your Interrupt. Settle what it does with Adjust. Typed: other int bo Fireball.',
  fields: {
    stat: statField,
    target: {
      schema: id.optional(),
      ask: 'On whom?',
      skipIfAlone: true,
      choices: (view: View) => targets(view, undefined),
    },
    name: { schema: words(80), ask: 'What is the move called?' },
  },
  called: (_, { name }) => LINES.name(`${name}`),
  check,
  odds,
  play: playByHand,
});

const NAMED = /^named-(\d+)$/;

/** A public record shows the name of the move that was used, and of no other. */
function namedMove(view: View, key: unknown, of = view.me): string | null {
  const at = NAMED.exec(`${key}`)?.[1];
  return at ? view.discreetly(`${key} ${of}`, () => view.sheet(of).namedMoves[Number(at) - 1] ?? null) : null;
}

/** Adds the moves that a player has named to the command that lists their moves. */
export function withNamedMoves(moves: Command<Combat>): Command<Combat> {
  const { move, target, ...others } = moves.fields as Record<'move' | 'target', Field<View>>;
  const own = (view: View): Choice[] =>
    view.sheet(view.me).namedMoves.map((label, at) => ({ value: `named-${at + 1}`, label, note: 'by hand' }));
  const isNamed = (view: View, args: Args): boolean => namedMove(view, args.move) !== null;
  return {
    ...moves,
    fields: {
      move: { ...move, choices: (view, args) => [...(move.choices?.(view, args) ?? []), ...own(view)] },
      stat: { ...statField, ask: (view, args) => (isNamed(view, args) ? statField.ask : undefined) },
      target: {
        ...target,
        choices: (view, args) => (isNamed(view, args) ? targets(view, view.me) : target.choices?.(view, args)),
      },
      ...others,
    },
    called(view, args, by) {
      const name = namedMove(view, args.move, by);
      return name === null ? moves.called?.(view, args, by) : LINES.name(name);
    },
    check: (view, args) => (isNamed(view, args) ? check(view, args as Partial<Named>) : moves.check?.(view, args)),
    odds: (view, args) => (isNamed(view, args) ? odds(view, args as Partial<Named>) : moves.odds?.(view, args)),
    play(play, args) {
      const name = namedMove(play, args.move);
      if (name === null) moves.play(play, args);
      else playByHand(play, { ...args, name });
    },
  };
}
