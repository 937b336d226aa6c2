/** The numbers that come from a playbook and what a character carries. Players copy them in, and the table is told. */
import { z } from 'zod';
import { phrases } from '../../rules/core/phrase.ts';
import { who } from '../../rules/core/text.ts';
import { mustLive } from './able.ts';
import { command, DAMAGE_DICE, type View } from './game.ts';
import { MOST } from './sheet.ts';

const own = { menu: 'Harm and gear', check: (view: View) => mustLive(view) };

const LINES = phrases('st.gear', {
  armor: (by: string, from: number, to: number) => `${who(by)} changes their armor from ${from} to ${to}.`,
  die: (by: string, from: string, to: string) => `${who(by)} changes their damage die from ${from} to ${to}.`,
  maxHp: (by: string, from: number, to: number) => `${who(by)} changes their maximum HP from ${from} to ${to}.`,
});

const setArmor = command({
  ...own,
  id: 'set-armor',
  label: 'Set armor',
  aliases: ['armor'],
  fields: {
    armor: {
      schema: z.int().min(0).max(MOST.armor),
      ask: 'How much armor do you have?',
      choices: () => [0, 1, 2, 3, 4, 5].map((value) => ({ value, label: `${value}` })),
    },
  },
  play(play, { armor }) {
    const sheet = play.sheet(play.me);
    play.say(LINES.armor(play.me, sheet.armor, armor));
    sheet.armor = armor;
  },
});

const setDamageDie = command({
  ...own,
  id: 'set-damage-die',
  label: 'Set damage die',
  fields: {
    die: {
      schema: z.enum(DAMAGE_DICE),
      ask: 'Which die do you roll for damage?',
      choices: () => DAMAGE_DICE.map((value) => ({ value, label: value })),
    },
  },
  play(play, { die }) {
    const sheet = play.sheet(play.me);
    play.say(LINES.die(play.me, sheet.damage, die));
    sheet.damage = die;
  },
});

const setMaxHp = command({
  ...own,
  id: 'set-max-hp',
  label: 'Set max HP',
  fields: { maxHp: { schema: z.int().min(1).max(MOST.hp), ask: 'What is your maximum HP?' } },
  play(play, { maxHp }) {
    const sheet = play.sheet(play.me);
    play.say(LINES.maxHp(play.me, sheet.maxHp, maxHp));
    sheet.hp = sheet.hp === sheet.maxHp ? maxHp : Math.min(sheet.hp, maxHp);
    sheet.maxHp = maxHp;
  },
});

export const gearCommands = [setArmor, setDamageDie, setMaxHp];
