/** Answering a prompt: by `choose`, or by a command such as `defend` that stands for one answer. */
import { z } from 'zod';
import { words } from '../../shared/input.ts';
import { type Refusal, refuse } from '../../shared/refusal.ts';
import { coreCommand } from './core-command.ts';
import { phrases } from './phrase.ts';
import type { View, World } from './play.ts';
import { checkPicks } from './prompts.ts';
import type { Command } from './ruleset.ts';
import { type Prompt, STAFF } from './scene.ts';
import type { Stage } from './stage.ts';
import { who } from './text.ts';

export const STALE_PROMPT = refuse(
  'stale-prompt',
  'That question is no longer open. Touch the HUD to see what you can do now.',
);

/** Reads an id that `newPromptId` made. */
export const sceneOfPrompt = (id: string): string | undefined => /^(.+)-\d+-\d+$/.exec(id)?.[1];

const addressee = ({ me }: { me: string }): string => me || STAFF;

const LINES = phrases('prompt', {
  left: 'You leave it to the others.',
});

function answer(stage: Stage, prompt: Prompt, picks: string[], text = ''): void {
  const by = addressee(stage);
  if (prompt.decline !== undefined && picks.includes(prompt.decline) && prompt.to.length > 1) {
    prompt.to = prompt.to.filter((other) => other !== by);
    stage.tell(by, LINES.left);
  } else {
    stage.close(prompt, by, picks, text);
  }
}

export const choose = coreCommand({
  id: 'choose',
  label: 'Choose',
  sentBy: 'prompt',
  by: 'either',
  undo: 'part',
  fields: {
    prompt: { schema: z.string().min(1).max(64) },
    picks: { schema: z.array(z.string().max(80)).max(12) },
    text: { schema: words(500, 0).optional() },
  },
  scene: (_, { prompt }) => sceneOfPrompt(prompt ?? '') ?? STALE_PROMPT,
  check(stage, args) {
    const prompt = stage.scene.prompts.find(({ id }) => id === args.prompt);
    if (!prompt) return STALE_PROMPT;
    if (!prompt.to.includes(addressee(stage))) {
      const owner = prompt.to[0] ?? STAFF;
      return refuse('not-your-prompt', `That is for ${owner === STAFF ? 'staff' : who(owner)} to answer.`);
    }
    return args.picks && checkPicks(prompt, args.picks);
  },
  play(stage, args) {
    const prompt = stage.scene.prompts.find(({ id }) => id === args.prompt);
    if (prompt) answer(stage, prompt, args.picks, args.text);
  },
});

export interface Shortcut {
  id: string;
  label: string;
  /** The kind of prompt that it answers, and the option it picks. */
  kind: string;
  pick: string;
  /** Why the sender has no such prompt. */
  whyNot(view: View): Refusal;
}

/** A command that answers the sender's open prompt of one kind, in whichever scene it is. */
export function answerCommand({ id, label, kind, pick, whyNot }: Shortcut): Command {
  const open = (stage: Stage): Prompt | undefined =>
    stage.scene.prompts.find((prompt) => prompt.kind === kind && prompt.to.includes(stage.me));
  return coreCommand({
    id,
    label,
    undo: 'part',
    scene: ({ lists, me }: World & { me: string }) =>
      lists.prompts(me).find((prompt) => prompt.kind === kind)?.scene ?? lists.sceneOf(me)?.id ?? null,
    check: (stage) => (open(stage) ? undefined : whyNot(stage)),
    play(stage) {
      const prompt = open(stage);
      if (prompt) answer(stage, prompt, [pick]);
    },
  });
}
