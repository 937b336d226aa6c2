/** The rolls that players make for themselves: a move, damage, the Die of Fate and plain dice. */
import { z } from 'zod';
import { withEdge } from '../../dice/edge.ts';
import type { Formula } from '../../dice/formula.ts';
import { averageOf } from '../../dice/odds.ts';
import { parseFormula } from '../../dice/read.ts';
import type { Edge } from '../../dice/roll.ts';
import { showOdds } from '../../rules/core/move-roll.ts';
import { phrases, type Wording, worded } from '../../rules/core/phrase.ts';
import { checkPlain, plainRollForm, rollPlain } from '../../rules/core/plain-roll.ts';
import { rollShown } from '../../rules/core/shown-roll.ts';
import { who } from '../../rules/core/text.ts';
import { edgeBeside, edgeFrom, modifierBeside } from '../../rules/table/edge.ts';
import { mustSit } from '../../rules/table/gm.ts';
import { notation } from '../../shared/formula.ts';
import { checkRoller, mustBeSettled } from './able.ts';
import { afterRoll, canBurn, type Result } from './burn-brightly.ts';
import { command, DAMAGE_DICE, type DamageDie, step } from './game.ts';
import { makeMove, plainOutcome, statChoices, statOrNone, statRoll } from './move.ts';

const LINES = phrases('st.roll', {
  move: (by: string) => `${who(by)} rolls`,
  damage: (by: string, edge: Edge, shown: Wording, total: number) =>
    `${who(by)} rolls damage${edge === 'none' ? '' : ` with ${edge}`}: ${worded(shown)} = ${total}.`,
  fate: (by: string, shown: Wording, total: number) => `${who(by)} rolls the Die of Fate: ${worded(shown)} = ${total}.`,
  plain: (line: Wording) => `${worded(line)}.`,
  result: (lead: Wording) => worded(lead),
});

export const roll = command({
  id: 'roll',
  label: 'Roll',
  menu: '',
  aliases: ['r'],
  bare: true,
  fields: {
    stat: {
      schema: statOrNone,
      ask: 'Roll with which stat?',
      decidesOdds: true,
      choices: (view) => statChoices(view.sheet(view.me)),
    },
    ...edgeBeside,
    bonus: modifierBeside,
  },
  check: checkRoller,
  odds: (view, args) => args.stat && showOdds(statRoll(view.sheet(view.me), args.stat, args)),
  play(play, args) {
    makeMove(play, play.me, LINES.move(play.me), statRoll(play.sheet(play.me), args.stat, args), plainOutcome);
  },
});

const announce = step<Result>('announce', (play, { lead }) => play.say(LINES.result(lead)));

/** Only the main die is rolled twice. */
const mainDie = (die: DamageDie, edge: Edge): Formula => withEdge(parseFormula(die), edge).formula;

export const damage = command({
  id: 'damage',
  label: 'Damage',
  menu: '',
  fields: {
    die: { schema: z.enum(DAMAGE_DICE).optional() },
    bonus: {
      schema: notation.optional(),
      ask: 'Any bonus to the damage?',
      choices: () => [
        { value: undefined, label: 'None' },
        ...['+1', '+2', '+3', '+4', '+1d4', '+1d4+1', '+1d6', '+1d6+1', '+2d4'].map((value) => ({
          value,
          label: value,
        })),
      ],
    },
    ...edgeBeside,
  },
  check: checkRoller,
  odds(view, args) {
    const die = args.die ?? view.sheet(view.me).damage;
    const mean = averageOf(mainDie(die, edgeFrom(args)));
    return `${die}: ${mean.toFixed(1)} on average, before any bonus`;
  },
  play(play, { die = play.sheet(play.me).damage, bonus = '0', ...args }) {
    const edge = edgeFrom(args);
    const rolled = rollShown({ left: mainDie(die, edge), operator: '+', right: parseFormula(bonus) }, play.dice.roll);
    const total = Math.max(rolled.total, 0);
    const lead = LINES.damage(play.me, edge, rolled.shown, total);
    afterRoll(play, { roller: play.me, total, lead }, announce);
  },
});

export const dieOfFate = command({
  id: 'die-of-fate',
  label: 'Die of Fate',
  menu: '',
  aliases: ['fate'],
  sheetless: true,
  check: (view) => mustSit(view) ?? mustBeSettled(view),
  odds: () => '1d6: each face is as likely as the next',
  play(play) {
    const { total, shown } = rollShown('1d6', play.dice.roll);
    afterRoll(play, { roller: play.me, total, lead: LINES.fate(play.me, shown, total) }, announce);
  },
});

/** At a table these too can Burn Brightly, so they are played in its scene. */
export const plainDice = command({
  ...plainRollForm,
  check: (view, { notation }) => mustBeSettled(view) ?? checkPlain(view, notation, '2d6'),
  play(play, { notation }) {
    const { total, line } = rollPlain(play, notation, '2d6');
    if (play.scene.state && canBurn(play, play.me))
      afterRoll(play, { roller: play.me, total, lead: LINES.plain(line) }, announce);
    else play.say(line);
  },
});
