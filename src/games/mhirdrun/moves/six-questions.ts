/** What a storyteller is asked to weigh before choosing death. Their answers are kept for staff. */
import { z } from 'zod';
import { phrases } from '../../../rules/core/phrase.ts';
import { who } from '../../../rules/core/text.ts';
import { refuse } from '../../../shared/refusal.ts';
import type { Fate } from '../fight/fight.ts';
import { command, type Play, RULESET_ID, type View } from '../game.ts';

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
});

export function tellQuestions(play: Play, storyteller: string): void {
  play.tell(storyteller, LINES.questions);
  play.tell(storyteller, LINES.mercy);
}

export const answersInWords = ({ answers }: Fate): { question: string; yes: boolean }[] =>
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

export const sixQuestions = command({
  id: 'six-questions',
  label: 'Six questions',
  menu: '',
  undo: 'part',
  fields: Object.fromEntries(Object.entries(QUESTIONS).map(([key, question]) => [key, yesOrNo(question)])),
  scene: ({ lists, me }) =>
    lists.prompts(me).find(({ kind }) => kind === 'fate')?.scene ??
    lists.scenesOf(me).find(({ ruleset }) => ruleset === RULESET_ID)?.id ??
    null,
  check: (view) => (unexplained(view) ? undefined : refuse('not-storyteller', "Nobody's fate is in your hands.")),
  play(play, answers) {
    const [victim = '', fate] = unexplained(play) ?? [];
    if (fate) fate.answers = answers;
    const noes = Object.values(answers).filter((yes) => !yes).length;
    play.tell(play.me, LINES.kept(victim, noes));
  },
});
