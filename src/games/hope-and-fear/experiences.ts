/** Adding Experiences to a sheet, and dropping them. */
import { signed } from '../../dice/roll.ts';
import { phrases } from '../../rules/core/phrase.ts';
import { who } from '../../rules/core/text.ts';
import { named } from '../../rules/table/names.ts';
import { refuse } from '../../shared/refusal.ts';
import { command } from './game.ts';
import { experienceBonus, experienceName, MOST } from './sheet.ts';

const LINES = phrases('hf.experience', {
  added: (by: string, name: string, bonus: number) =>
    `${who(by)} now has the Experience "${name}" at ${signed(bonus)}.`,
  dropped: (by: string, name: string) => `${who(by)} drops the Experience "${name}".`,
});

export const addExperience = command({
  id: 'add-experience',
  label: 'Add Experience',
  menu: 'Experiences',
  fields: {
    name: { schema: experienceName, ask: 'What is the Experience called? Name one you have to change its bonus.' },
    bonus: {
      schema: experienceBonus.default(2),
      ask: 'What does it add to a roll?',
      choices: () => [1, 2, 3, 4, 5, 6].map((value) => ({ value, label: signed(value) })),
    },
  },
  check(view, { name }) {
    const { experiences } = view.sheet(view.me);
    if (name === undefined || named(experiences, name) || experiences.length < MOST.experiences) return undefined;
    return refuse('too-many', `A sheet holds ${MOST.experiences} Experiences. Drop one first.`);
  },
  play(play, { name, bonus }) {
    const { experiences } = play.sheet(play.me);
    const known = named(experiences, name);
    if (known) known.bonus = bonus;
    else experiences.push({ name, bonus });
    play.say(LINES.added(play.me, name, bonus));
  },
});

export const NO_EXPERIENCE = refuse('no-experience', 'You have no such Experience. Add it under Experiences.');

export const dropExperience = command({
  id: 'drop-experience',
  label: 'Drop Experience',
  menu: 'Experiences',
  fields: {
    name: {
      schema: experienceName,
      ask: 'Which Experience goes?',
      choices: (view) => view.sheet(view.me).experiences.map(({ name }) => ({ value: name, label: name })),
    },
  },
  check: (view, { name }) => (name && !named(view.sheet(view.me).experiences, name) ? NO_EXPERIENCE : undefined),
  play(play, { name }) {
    const sheet = play.sheet(play.me);
    const dropped = named(sheet.experiences, name);
    sheet.experiences = sheet.experiences.filter((one) => one !== dropped);
    play.say(LINES.dropped(play.me, name));
  },
});
