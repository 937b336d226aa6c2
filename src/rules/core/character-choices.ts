/** Characters as the choices of a menu. */
import type { Choice } from './form.ts';
import type { View } from './play.ts';
import { who } from './text.ts';

export const characterChoices = (characters: readonly string[]): Choice[] =>
  characters.map((value) => ({ value, label: who(value) }));

/** Those in the actor's zone, nearest first. */
export const nearbyChoices = ({ lists, me }: View): Choice[] =>
  lists.nearby(me).map(({ id, metres }) => ({ value: id, label: who(id), note: `${Math.round(metres)} m` }));
