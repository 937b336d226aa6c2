/** What a DM does with no character: tell the story, roll, ask for a check, and spring a trap. The server sends each. */

import { z } from 'zod';
import { rollFormula } from '../../../dice/evaluate.ts';
import { scopeOf } from '../../../dice/formula.ts';
import { readTypedRoll } from '../../../dice/typed.ts';
import { id } from '../../../shared/input.ts';
import { invalid, refuse } from '../../../shared/refusal.ts';
import { joined, type Phrase, phrases } from '../../core/phrase.ts';
import { listed, who, withLinks } from '../../core/text.ts';
import { oddsOf, rollFor, throwDice } from '../moves/rolling.ts';
import { command, definitionOf, nameOfStat, type Play, step, type View } from '../state/game.ts';
import { NO_SUCH_TARGET } from '../state/targets.ts';
import { checkChanged } from './adjust.ts';
import { makeChange } from './changes.ts';
import { checkStat, DICE_ALONE, plainAttempt } from './other-move.ts';

const FROM_A_DM = { by: 'staff', sentBy: 'server' } as const;

const text = z.string();

const checkName = (stat: string | undefined): string => (stat ? `a ${stat} check` : 'a check');

const LINES = phrases('dm', {
  narrates: (words: string) => `[Narrator] ${withLinks(words)}`,
  speaks: (name: string, words: string) =>
    words.startsWith('/me ') ? `[NPC] ${name} ${withLinks(words.slice(4))}` : `[NPC] ${name}: ${withLinks(words)}`,
  rolls: (label: string, shown: string, total: number) =>
    `[Narrator] rolls${label && ` "${label}":`} ${shown} = ${total}`,

  check: checkName,
  asks: (asked: string[], stat: string | undefined, about: string) =>
    `[Narrator] asks ${listed(asked.map(who))} for ${checkName(stat)}${about ? `: ${about}` : '.'}`,
  ask: (stat: string | undefined, about: string, odds: string) =>
    `The DM asks you for ${checkName(stat)}${about && ` (${about})`}. ${odds}.`,
  unrolled: (by: string) => `${who(by)} does not roll.`,

  springs: (name: string) => `[Trap] ${name}:`,
  hit: 'They are clear of it.',
  partial: 'They take half.',
  miss: 'They take it all.',
  damage: (shown: string, total: number) => `Damage: ${shown === `${total}` ? shown : `${shown} = ${total}`}.`,
});

const narrate = command({
  ...FROM_A_DM,
  id: 'narrate',
  label: 'Narrate',
  fields: { text: { schema: text }, name: { schema: text.optional() } },
  play: (play, { name, text }) => play.say(name ? LINES.speaks(name, text) : LINES.narrates(text)),
});

const readRoll = (notation: string): ReturnType<typeof readTypedRoll> =>
  readTypedRoll(notation, { usualDice: '2d6', names: [], scope: scopeOf({}) });

const roll = command({
  ...FROM_A_DM,
  id: 'dm-roll',
  label: 'Roll',
  fields: { dice: { schema: text } },
  check(_, { dice = '' }) {
    const read = readRoll(dice);
    return typeof read === 'string' ? invalid('dice', read) : undefined;
  },
  play(play, { dice }) {
    const read = readRoll(dice);
    if (typeof read === 'string') return;
    const { shown, total } = rollFormula(read.formula, play.dice.roll);
    play.say(LINES.rolls(read.label, shown, total));
  },
});

const statName = (view: View, stat: string): string | undefined =>
  stat === DICE_ALONE ? undefined : nameOfStat(view, stat);

/** A check is rolled in a scene of its own, where it must use up nothing that a fight may yet take back. */
const attemptOf = (view: View, by: string, stat: string): Parameters<typeof rollFor>[1] => ({
  ...plainAttempt(by, LINES.check(statName(view, stat)), stat),
  kind: view.facts.isFighting(by) ? 'bare' : undefined,
});

const answered = step<{ by: string; stat: string }>('check-answered', (play, { by, stat }, { picks }) => {
  if (picks.includes('roll') && play.exists(by)) rollFor(play, attemptOf(play, by, stat));
  else play.say(LINES.unrolled(by));
});

const askCheck = command({
  ...FROM_A_DM,
  id: 'ask-check',
  label: 'Ask for a check',
  fields: { characters: { schema: z.array(id) }, stat: { schema: id }, about: { schema: text } },
  check: (view, { characters = [], stat }) =>
    characters.every((one) => view.exists(one)) ? checkStat(view, stat) : NO_SUCH_TARGET,
  play(play, { characters, stat, about }) {
    play.say(LINES.asks(characters, statName(play, stat), about));
    for (const by of characters)
      play.ask({
        kind: 'check',
        to: [by],
        text: LINES.ask(statName(play, stat), about, oddsOf(play, attemptOf(play, by, stat))),
        options: [{ id: 'roll' }, { id: 'decline' }],
        fallback: ['decline'],
        seconds: play.settings.choiceSeconds,
        waits: false,
        next: answered({ by, stat }),
      });
  },
});

const SHARE = { hit: 0, partial: 0.5, miss: 1 };

/** The share of the damage that they take, and what is said of their roll. */
function dodge(play: Play, by: string, stat: string | undefined): { share: number; said: Phrase[] } {
  if (!stat) return { share: 1, said: [] };
  const { tier, line } = throwDice(play, plainAttempt(by, LINES.check(statName(play, stat)), stat));
  return { share: SHARE[tier], said: [line, LINES[tier]] };
}

const trap = command({
  ...FROM_A_DM,
  id: 'spring-trap',
  label: 'Trap',
  fields: { target: { schema: id }, name: { schema: text }, dice: { schema: text }, stat: { schema: id.optional() } },
  check: (view, { target = '', stat }) =>
    definitionOf(view).bars.hp
      ? (checkChanged(view, target) ?? checkStat(view, stat))
      : refuse('wrong-game', 'This game has no HP. Ask for a check, and use Adjust.'),
  play(play, { target: on, name, dice, stat }) {
    const { share, said } = dodge(play, on, stat);
    const lines = [LINES.springs(name), ...said];
    const rolled = share > 0 ? rollFormula(dice, play.dice.roll) : undefined;
    if (rolled) lines.push(LINES.damage(rolled.shown, rolled.total));
    const by = -Math.ceil((rolled?.total ?? 0) * share);
    if (by < 0) makeChange(play, { on, bar: 'hp', by }, joined(...lines));
    else play.say(joined(...lines));
  },
});

export const dmCommands = [narrate, roll, askCheck, trap];
