/** The numbers that come from a playbook and what a character carries. Players copy them in, and the table is told. */
import { z } from 'zod';
import { who } from '../core/text.ts';
import { mustLive } from './able.ts';
import { command, DAMAGE_DICE, type View } from './game.ts';
import { MOST } from './sheet.ts';

const own = { menu: 'Harm and gear', check: (view: View) => mustLive(view) };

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
    play.say(`${who(play.me)} changes their armor from ${sheet.armor} to ${armor}.`);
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
    play.say(`${who(play.me)} changes their damage die from ${sheet.damage} to ${die}.`);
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
    play.say(`${who(play.me)} changes their maximum HP from ${sheet.maxHp} to ${maxHp}.`);
    sheet.hp = sheet.hp === sheet.maxHp ? maxHp : Math.min(sheet.hp, maxHp);
    sheet.maxHp = maxHp;
  },
});

export const gearCommands = [setArmor, setDamageDie, setMaxHp];
