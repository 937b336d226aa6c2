/** What a prop can stand for. Its script sends only its description, so a new kind needs no new script. */

import { shopProp } from '../../features/economy/shop-prop.ts';
import type { Invitation } from '../commands/invitation.ts';
import { atlas } from '../content/atlas.ts';
import type { Work } from '../work.ts';

export interface Prop {
  hover?: string;
  /** Told to whoever touches it, HUD or no HUD. */
  tell?: string;
  /** Opened on the toucher's own HUD. */
  opens?: Invitation;
}

/** Takes the description, trimmed and in lower case. Undefined if it names nothing of this kind. */
export type PropKind = (work: Work, description: string) => Prop | undefined;

/** A guard has the id of its place as its description. */
const guard: PropKind = ({ sim }, description) => {
  const place = atlas(sim, 'places').find(({ id }) => id === description);
  if (!place) return undefined;
  const npcs = place.npcs.map(({ name, damage }) => (damage ? `${name}: damage ${damage}` : `${name}: no stats`));
  return {
    tell: npcs.length > 0 ? [`${place.name} is guarded by:`, ...npcs].join('\n') : `${place.name} has no NPC guards.`,
  };
};

/** The first that knows the description is taken. */
export const PROPS: PropKind[] = [guard, shopProp];
