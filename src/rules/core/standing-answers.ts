/**
 * What a player has said once that they usually do. The rules consult it discreetly, so a public record holds only what
 * a click would have shown: the picks that were taken, or that an offer was not taken up.
 */

import type { When } from './facts.ts';
import type { Play, Question, View } from './play.ts';
import { stillOpen } from './prompts.ts';
import type { Prompt, PromptOption } from './scene.ts';

type Choice = Pick<Prompt, 'options' | 'pick'>;

/** A move that a character can give a standing answer for. It has options to pick from, or is offered, or both. */
export interface StandingQuestion {
  move: string;
  name: string;
  options?: PromptOption[] | undefined;
  /** The first holds until the player says otherwise. */
  whens?: When[] | undefined;
}

export const BY_DAMAGE: When[] = ['always', 3, 5, 8, 12];

export interface Offer {
  move: string;
  usually?: When;
  /** Of the blow that it would answer. */
  damage?: number;
  decisive?: boolean;
}

export function wantsOffer(view: View, character: string, offer: Offer): boolean {
  const { move, usually = 'always', damage = 0, decisive = false } = offer;
  return view.discreetly(`offer ${character} ${move} ${damage} ${decisive}`, () => {
    const { when = usually } = view.facts.standingAnswer(character, move, view.scene.id);
    return typeof when === 'number' ? damage >= when : { always: true, never: false, decisive }[when];
  });
}

/** The picks that were sent, and then the player's usual ones, as far as they can be taken now. */
export function picksTaken(
  view: View,
  character: string,
  move: string | undefined,
  choice: Choice,
  sent: string[] = [],
): string[] {
  function take(wanted: string[]): string[] {
    const taken: string[] = [];
    for (const pick of wanted)
      if (taken.length < choice.pick && stillOpen(choice, taken).some(({ id }) => id === pick)) taken.push(pick);
    return taken;
  }
  const first = take(sent);
  if (!move || first.length === choice.pick || choice.options.length === 0) return first;
  const taken = view.discreetly(`picks ${character} ${move} ${choice.options[0]?.id}`, () =>
    take([...first, ...(view.facts.standingAnswer(character, move, view.scene.id).picks ?? [])]).join(' '),
  );
  return take(taken.split(' '));
}

/** For a question with one pick. If the player has a standing answer, it is given as though they had clicked. */
export function askUnlessUsual(play: Play, question: Question): void {
  const { to, picksFor, options = [] } = question;
  const [usual] = picksTaken(play, to[0] ?? '', picksFor, { options, pick: 1 });
  if (usual) play.offerChoice({ ...question, options: options.filter(({ id }) => id === usual) });
  else play.ask(question);
}
