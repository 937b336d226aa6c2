/** The standing rules that a character is under: passive moves, lasting effects, and the upkeep of their own spells. */

import { who } from '../../../rules/core/text.ts';
import type { Refusal } from '../../../shared/refusal.ts';
import { refuse } from '../../../shared/refusal.ts';
import type { Lasting } from '../character/sheet.ts';
import { fighterOf, fightOf } from '../fight/fight.ts';
import type { View } from '../game.ts';
import { movesHeld } from '../house/catalog.ts';
import type { Bar, Trigger } from '../language/effect.ts';
import { BARS } from '../language/effect.ts';
import type { StandingModifier } from '../language/modifier.ts';
import { checkUnbound } from '../spoils/bonds.ts';

export interface Trait {
  name: string;
  /** Of the move that it comes from. */
  id: string;
  modifiers?: StandingModifier[] | undefined;
  triggers?: Trigger[] | undefined;
  prevents?: Bar[] | undefined;
  lasting?: Lasting;
}

/** Whether their sheet may be read here. A fight's record is public, so it reads only its fighters'. */
export const isAtHand = (view: View, character: string): boolean =>
  (!fightOf(view) || fighterOf(view, character) !== undefined) && view.exists(character);

/** The lasting effects that a caster is still tied to. The bearer's sheet decides, so none can end for one side only. */
export function sustainedBy(view: View, caster: string): { on: string; lasting: Lasting }[] {
  return view
    .sheet(caster)
    .sustains.filter((on) => isAtHand(view, on))
    .flatMap((on) => view.sheet(on).lasting.flatMap((lasting) => (lasting.by === caster ? { on, lasting } : [])));
}

function temporaryTraits(view: View, character: string): Trait[] {
  const { lasting, sustains } = view.sheet(character);
  if (lasting.length + sustains.length === 0) return [];
  const known = ({ name, move = name }: Lasting): Pick<Trait, 'name' | 'id'> => ({ name, id: move });
  const borne = lasting.flatMap((one) => (one.rules ? { ...one.rules, ...known(one), lasting: one } : []));
  // One casting costs one upkeep, however many it reached.
  const kept = new Map(sustainedBy(view, character).map(({ lasting }) => [lasting.name, lasting]));
  const upkeep = [...kept.values()].flatMap((lasting) =>
    lasting.rules?.upkeep ? { ...lasting.rules.upkeep, ...known(lasting), name: lasting.moveName ?? lasting.name } : [],
  );
  return [...borne, ...upkeep];
}

export function traitsOf(view: View, character: string): Trait[] {
  const passives = movesHeld(view, character, 'passive');
  return [
    ...passives.map(([id, { name, modifiers, triggers }]) => ({ id, name, modifiers, triggers })),
    ...temporaryTraits(view, character),
  ];
}

/** The name of whatever bars them from this. */
export const barredBy = (view: View, character: string, bar: Bar): string | undefined =>
  temporaryTraits(view, character).find(({ prevents }) => prevents?.includes(bar))?.name;

export function checkUnbarred(view: View, character: string, bar: Bar): Refusal | undefined {
  const bound = bar === 'attacks' || bar === 'running' ? checkUnbound(view, view.sheet(character)) : undefined;
  if (bound) return bound;
  const name = barredBy(view, character, bar);
  return name ? refuse('prevented', `${who(character)} cannot ${BARS[bar]} for now (${name}).`) : undefined;
}
