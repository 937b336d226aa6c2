/** Taking back offers that can no longer be taken. */
import type { Prompt } from '../../../rules/core/scene.ts';
import type { Play } from '../game.ts';

/** Takes someone off the offers that they can no longer take. An offer left with nobody lapses. */
export function dropFromOffers(play: Play, character: string, kinds: string[]): void {
  for (const prompt of play.scene.prompts.filter(({ kind, to }) => kinds.includes(kind) && to.includes(character))) {
    prompt.to = prompt.to.filter((other) => other !== character);
    if (prompt.to.length === 0) play.lapse(prompt);
  }
}

export const yieldOf =
  (character: string) =>
  ({ kind, next }: Prompt): boolean =>
    kind === 'yield' && next.data === character;

export const withdrawYield = (play: Play, character: string): void => play.withdraw(yieldOf(character));
