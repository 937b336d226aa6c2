/**
 * After a missed Last Gasp, the storyteller weighs six questions and says whether the fallen is unconscious or dead. No
 * fight waits for it.
 */

import { z } from 'zod';
import { STAFF_ONLY } from '../../../rules/combat/fight/staff.ts';
import { type Fall, type Fate, type Fight, fighterOf, fightOf, isNpc } from '../../../rules/combat/state/fight.ts';
import { command, type Extension, gameOf, type Play, step, type View } from '../../../rules/combat/state/game.ts';
import { knockOut, takeOut } from '../../../rules/combat/state/leaving.ts';
import { restIfUnconscious } from '../../../rules/combat/state/resting.ts';
import { endOnDeath, letGo } from '../../../rules/combat/state/statuses.ts';
import { characterChoices } from '../../../rules/core/character-choices.ts';
import { phrases } from '../../../rules/core/phrase.ts';
import { STAFF } from '../../../rules/core/scene.ts';
import type { Section } from '../../../rules/core/scene-view.ts';
import { who } from '../../../rules/core/text.ts';
import { id } from '../../../shared/input.ts';
import { refuse } from '../../../shared/refusal.ts';

const QUESTIONS = {
  struckFirst: 'Was the first attack theirs?',
  couldFlee: 'Did you leave them a way to run?',
  hadTerms: 'Did you name fair terms that would have spared them?',
  wasWarned: 'Did they keep goading you after a warning that you would kill?',
  soughtHarm: 'Did they set out on purpose to harm your character?',
  oldWrong: 'Have they done a grave wrong to you or to those close to you?',
};

const LINES = phrases('fate', {
  questions: `Before you choose death, ask yourself: ${Object.values(QUESTIONS)
    .map((question, at) => `${at + 1}. ${question}`)
    .join(' ')}`,
  mercy: 'Each "no" speaks for mercy. "Six questions" on your HUD records your answers for staff.',
  kept: (victim: string, noes: number) => `Your answers about ${who(victim)} are kept: ${6 - noes} yes, ${noes} no.`,

  dead: (victim: string) => `${who(victim)} is dead.`,
  whatNext: (victim: string) =>
    `${who(victim)} can be played no more. Make another character, or switch to one, under Cog > Characters. To dispute the death, use Cog > Call staff.`,
  unconfirmed: (victim: string) =>
    `${who(victim)}'s Last Gasp was rolled for them, so they lie unconscious unless staff confirm the death.`,
  confirm: (by: string, victim: string) =>
    `${who(by)} chose death for ${who(victim)}, whose Last Gasp was rolled for them. Which is it?`,
  pending: (victim: string, storyteller: string | undefined) =>
    `${storyteller ? who(storyteller) : 'Staff'} will say whether ${who(victim)} is unconscious or dead.`,
  ask: (victim: string, inFight: boolean) => {
    const limit = inFight ? '30 minutes after the fight' : 'in 30 minutes';
    return `Is ${who(victim)} unconscious or dead? With no answer ${limit}, they are unconscious.`;
  },
});

function tellQuestions(play: Play, storyteller: string): void {
  play.tell(storyteller, LINES.questions);
  play.tell(storyteller, LINES.mercy);
}

const answersInWords = ({ answers }: Fate): { question: string; yes: boolean }[] =>
  answers ? Object.entries(QUESTIONS).map(([key, question]) => ({ question, yes: answers[key] === true })) : [];

/** The first fate in this storyteller's hands that is, or may yet be, a death with no reasons given. */
function unexplained({ scene, me }: View): [string, Fate] | undefined {
  return Object.entries(scene.state?.fates ?? {}).find(
    ([, { storyteller, fate, answers }]) =>
      storyteller === me && answers === null && fate !== 'unconscious' && fate !== 'voided',
  );
}

const yesOrNo = (question: string) => ({
  schema: z.boolean(),
  ask: (view: View) => `About ${who(unexplained(view)?.[0] ?? '')}: ${question}`,
  choices: () => [
    { value: true, label: 'Yes' },
    { value: false, label: 'No' },
  ],
});

const sixQuestions = command({
  id: 'six-questions',
  label: 'Six questions',
  menu: '',
  undo: 'part',
  fields: Object.fromEntries(Object.entries(QUESTIONS).map(([key, question]) => [key, yesOrNo(question)])),
  scene(world) {
    const { lists, me } = world;
    const asked = lists.prompts(me).find(({ kind }) => kind === 'fate')?.scene;
    return asked ?? lists.scenesOf(me).find(({ ruleset }) => ruleset === gameOf(world).id)?.id ?? null;
  },
  check: (view) => (unexplained(view) ? undefined : refuse('not-storyteller', "Nobody's fate is in your hands.")),
  play(play, answers) {
    const [victim = '', fate] = unexplained(play) ?? [];
    if (fate) fate.answers = answers;
    const noes = Object.values(answers).filter((yes) => !yes).length;
    play.tell(play.me, LINES.kept(victim, noes));
  },
});

const FATE_SECONDS = 30 * 60;
const CONFIRM_SECONDS = 24 * 3600;

const OPTIONS = [{ id: 'unconscious' }, { id: 'dead' }];

function note(play: Play, victim: string, changes: Partial<Fate>): void {
  const record = play.scene.state?.fates[victim];
  if (record) Object.assign(record, changes);
}

function leaveAlive(play: Play, victim: string): void {
  note(play, victim, { fate: 'unconscious' });
  // They may have rested, or been put right by staff, while the answer was awaited.
  if (play.sheet(victim).hp === 0) knockOut(play, victim);
}

const decided = step<{ victim: string; confirm: boolean }>('fate-decided', (play, { victim, confirm }, answer) => {
  if (!play.exists(victim)) return;
  if (answer.text) note(play, victim, { note: answer.text });
  const death = answer.picks.includes('dead');
  // An answer can come a day late, and must not revive someone who has died since.
  if (play.sheet(victim).condition === 'dead') return note(play, victim, { fate: death ? 'dead' : 'unconscious' });
  if (!death) return leaveAlive(play, victim);
  if (!confirm) {
    note(play, victim, { fate: 'dead' });
    endOnDeath(play, victim);
    Object.assign(play.sheet(victim), { condition: 'dead', hp: 0, restingSince: null });
    if (!play.facts.isNpc(victim)) play.tell(victim, LINES.whatNext(victim));
    return play.say(LINES.dead(victim));
  }
  note(play, victim, { fate: 'unconfirmed' });
  play.sheet(victim).condition = 'unconscious';
  play.say(LINES.unconfirmed(victim));
  if (!fightOf(play)) restIfUnconscious(play, victim);
  play.ask({
    kind: 'confirm-death',
    to: [STAFF],
    text: LINES.confirm(answer.by ?? '', victim),
    options: OPTIONS,
    seconds: CONFIRM_SECONDS,
    waits: false,
    next: decided({ victim, confirm: false }),
  });
});

export function sealFate(play: Play, victim: string, how: Fall, { rolledForThem }: { rolledForThem: boolean }): void {
  const { storyteller, lethal } = how;
  const [fight, fighter] = [fightOf(play), fighterOf(play, victim)];
  Object.assign(play.sheet(victim), { condition: 'helpless', hp: 0 });
  letGo(play, victim);
  if (fighter) takeOut(play, fighter, 'fallen');
  if (fight) fight.fates[victim] = { storyteller, fate: 'undecided', answers: null, note: '' };
  if (!lethal) {
    leaveAlive(play, victim);
    return;
  }
  play.say(LINES.pending(victim, storyteller ?? undefined));
  if (storyteller) tellQuestions(play, storyteller);
  play.ask({
    kind: 'fate',
    to: [storyteller ?? STAFF],
    text: LINES.ask(victim, fight !== null),
    options: OPTIONS,
    seconds: fight && storyteller ? null : FATE_SECONDS,
    waits: false,
    next: decided({ victim, confirm: rolledForThem && storyteller !== null && !isNpc(play, victim) }),
  });
}

function startFateClocks(play: Play): void {
  for (const prompt of play.scene.prompts) {
    if (prompt.kind === 'fate' && prompt.at === null) {
      Object.assign(prompt, { seconds: FATE_SECONDS, at: play.after(FATE_SECONDS) });
    }
  }
}

const STAFF_LINES = phrases('staff', {
  deathVoid: (target: string) => `${who(target)}'s death is void. They are unconscious until rested.`,
});

const voidDeath = command({
  ...STAFF_ONLY,
  id: 'void-death',
  label: 'Void death',
  undo: 'never',
  fields: {
    target: {
      schema: id,
      ask: 'Whose death is void?',
      choices: (view) => characterChoices(Object.keys(view.scene.state?.fates ?? {})),
    },
  },
  check(view, { target }) {
    const dead = Object.entries(view.scene.state?.fates ?? {}).flatMap(([victim, { fate }]) =>
      fate === 'dead' && view.exists(victim) && view.sheet(victim).condition === 'dead' ? [victim] : [],
    );
    const found = target ? dead.includes(target) : dead.length > 0;
    return found ? undefined : refuse('not-dead', 'There is no such death in this fight.');
  },
  play(play, { target }) {
    const record = play.scene.state?.fates[target];
    if (record) record.fate = 'voided';
    play.sheet(target).condition = 'unconscious';
    play.say(STAFF_LINES.deathVoid(target));
    if (!fightOf(play)) restIfUnconscious(play, target);
  },
});

/** What each storyteller answered to the six questions about a death. */
function answerSections({ fates }: Fight): Section[] {
  return Object.entries(fates)
    .map(([victim, fate]) => ({
      title: `${who(fate.storyteller ?? '')}'s answers about ${who(victim)}`,
      items: answersInWords(fate).map(({ question, yes }) => ({ name: yes ? 'Yes' : 'No', text: question })),
    }))
    .filter(({ items }) => items.length > 0);
}

export const fates = {
  commands: [sixQuestions, voidDeath],
  fightEnds: startFateClocks,
  deathPrompts: ['fate', 'confirm-death'],
  secrets: {
    'args.six-questions': {},
    'scene.state.fates.*.answers': null,
    'scene.state.fates.*.note': '',
  },
  show: (fight, shown) => ({
    ...shown,
    sections: [...shown.sections, ...answerSections(fight)],
    fates: Object.entries(fight.fates).map(([character, fate]) => ({
      character,
      ...fate,
      questions: answersInWords(fate),
    })),
  }),
} satisfies Extension;
