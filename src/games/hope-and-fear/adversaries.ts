/** An adversary's figures: HP, Stress, a difficulty, and an attack against a character's Evasion. */

import { z } from 'zod';
import { signed } from '../../dice/roll.ts';
import type { Phrase, Wording } from '../../rules/core/phrase.ts';
import { phrases, worded } from '../../rules/core/phrase.ts';
import { rollShown } from '../../rules/core/shown-roll.ts';
import { who } from '../../rules/core/text.ts';
import { gmCommand, mustBeSeated, playerField, tellSender } from '../../rules/table/gm.ts';
import { tableOf } from '../../rules/table/table.ts';
import type { Refusal } from '../../shared/refusal.ts';
import { refuse } from '../../shared/refusal.ts';
import { changeField } from './counters.ts';
import { FIGURES, giveFigures, showFigures } from './figures.ts';
import { command, type Threat, type View } from './game.ts';
import { mustAfford, poolNow } from './pool.ts';
import { mustExist, threatField, threatOf } from './threats.ts';

const adversaryField = {
  ...threatField,
  ask: 'Which adversary?',
  choices: (view: View) => threatField.choices(view).filter(({ note }) => note === 'adversary'),
  skipIfAlone: true,
};

function mustBeAdversary(view: View, name: string | undefined): Refusal | undefined {
  if (name === undefined) {
    const some = Object.values(tableOf(view).threats).some(({ kind }) => kind === 'adversary');
    return some ? undefined : refuse('no-threat', 'You have written no adversary yet. Write one under GM, Prepare.');
  }
  const isPlace = threatOf(view, name)?.kind === 'environment';
  return isPlace ? refuse('not-adversary', `${name} is an environment, and has no figures.`) : mustExist(view, name);
}

const LINES = phrases('hf.adversary', {
  figures: (threat: Threat) => `${threat.name}: ${showFigures(threat)}`,
  marked: (name: string, counter: 'hp' | 'stress', change: number, spent: boolean) => {
    const what =
      counter === 'hp'
        ? `${change < 0 ? 'loses' : 'regains'} ${Math.abs(change)} HP`
        : `${change < 0 ? 'clears' : 'marks'} ${Math.abs(change)} Stress`;
    return `${name} ${what}${spent ? (counter === 'hp' ? ', and is defeated' : ', and can take no more') : ''}.`;
  },
  attacks: (name: string, target: string, dice: Phrase, total: number, evasion: number) =>
    `${name} attacks ${who(target)}: ${worded(dice)} = ${total} against Evasion ${evasion}. ${total >= evasion ? 'A hit!' : 'A miss.'}`,
  damage: (dice: Phrase, total: number, target: string) =>
    `Damage: ${worded(dice)} = ${total}. ${who(target)} marks the HP that this costs with Adjust counter.`,
  token: (pool: Wording) => `It takes a token. ${worded(pool)}`,
});

const setFigures = command({
  id: 'adversary-figures',
  label: 'Set figures',
  menu: 'GM/Prepare',
  undo: 'never',
  fields: {
    threat: adversaryField,
    hp: { schema: FIGURES.hp, ask: 'How many HP? 0 for none.' },
    stress: { schema: FIGURES.stress, ask: 'How much Stress can it take? 0 for none.' },
    difficulty: { schema: FIGURES.difficulty, ask: 'Its difficulty? 0 for none.' },
    bonus: { schema: FIGURES.bonus, ask: 'What does it add to the d20 of its attack?' },
    damage: { schema: FIGURES.damage, ask: 'Its damage dice, such as 1d8+2? 0 for no attack.' },
  },
  check: (view, { threat }) => mustBeAdversary(view, threat),
  play(play, { threat: name, ...figures }) {
    const threat = threatOf(play, name);
    if (!threat) return;
    giveFigures(threat, figures);
    tellSender(play, LINES.figures(threat));
  },
});

const mark = command({
  id: 'mark-adversary',
  label: 'Mark adversary',
  menu: 'GM',
  fields: {
    threat: adversaryField,
    counter: {
      schema: z.enum(['hp', 'stress']),
      ask: 'Which counter?',
      choices: () => [
        { value: 'hp', label: 'HP' },
        { value: 'stress', label: 'Stress' },
      ],
    },
    change: changeField,
  },
  check(view, { threat: name, counter, change = 0 }) {
    const [refusal, threat] = [mustBeAdversary(view, name), threatOf(view, name)];
    if (refusal || !threat) return refusal;
    const track = counter ? threat[counter] : (threat.hp ?? threat.stress);
    if (!track) return refuse('no-figures', `${threat.name} has no such counter. Give it one under GM, Prepare.`);
    const after = track.now + change;
    return after < 0 || after > track.most
      ? refuse('out-of-range', `That is ${track.now}, and must stay from 0 to ${track.most}.`)
      : undefined;
  },
  play(play, { threat: name, counter, change }) {
    const threat = threatOf(play, name);
    const track = threat?.[counter];
    if (!threat || !track) return;
    track.now += change;
    play.say(LINES.marked(threat.name, counter, change, track.now === (counter === 'hp' ? 0 : track.most)));
    tellSender(play, LINES.figures(threat));
  },
});

/** While the tracker is out, an attack activates its adversary, unless the GM has already paid for that. */
const tokensFor = (view: View, activated: boolean | undefined): number =>
  tableOf(view).trackerOut && !activated ? 1 : 0;

const attack = command({
  id: 'adversary-attack',
  label: 'Adversary attack',
  menu: 'GM',
  fields: {
    threat: adversaryField,
    target: playerField('Whom does it attack?'),
    activated: {
      schema: z.boolean().optional(),
      beside: true,
      ask: (view) => (tableOf(view).trackerOut ? 'Is it activated already?' : undefined),
      choices: () => [
        { value: true, label: 'Already paid' },
        { value: undefined, label: 'Spend a token' },
      ],
    },
  },
  check(view, args) {
    const [refusal, threat] = [mustBeAdversary(view, args.threat), threatOf(view, args.threat)];
    if (refusal || !threat) return refusal;
    if (!threat.attack) return refuse('no-figures', `${threat.name} has no attack. Give it one under GM, Prepare.`);
    if (threat.hp?.now === 0) return refuse('defeated', `${threat.name} is defeated.`);
    return (
      mustBeSeated(view, args.target) ??
      (args.target ? mustAfford(view, { fear: 0, tokens: tokensFor(view, args.activated) }) : undefined)
    );
  },
  play(play, { threat: name, target, activated }) {
    const [table, threat] = [tableOf(play), threatOf(play, name)];
    if (!threat?.attack) return;
    const { evasion } = play.sheet(target);
    const hit = rollShown(`1d20${signed(threat.attack.bonus)}`, play.dice.roll);
    play.say(LINES.attacks(threat.name, target, hit.shown, hit.total, evasion));
    if (hit.total >= evasion) {
      const damage = rollShown(threat.attack.damage, play.dice.roll);
      play.say(LINES.damage(damage.shown, Math.max(0, damage.total), target));
    }
    if (tokensFor(play, activated) === 0) return;
    table.tokens -= 1;
    play.say(LINES.token(poolNow(table)));
  },
});

export const adversaryCommands = [attack, mark, setFigures].map(gmCommand);
