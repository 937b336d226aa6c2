import { type Outcome, split } from '../../hud/action.ts';
import { refuse } from '../../rules/core/refusal.ts';
import { atlas } from '../atlas.ts';
import { type RequestBody, whyNot } from '../dispatch.ts';
import { Reading } from '../reading.ts';
import type { Sim } from '../sim.ts';
import type { Answered, Arrival } from './arrival.ts';

/** A guard's prop has the id of its place as its description. */
function guardsOf(sim: Sim, description: string): Outcome {
  const place = atlas(sim, 'places').find(({ id }) => id === description.trim().toLowerCase());
  if (!place)
    return refuse(
      'no-place',
      "This guard belongs to no place. Its owner should put a place's id, from the panel, in its description.",
    );
  const npcs = place.npcs.map(({ name, damage }) => (damage ? `${name}: damage ${damage}` : `${name}: no stats`));
  return {
    tell: npcs.length > 0 ? [`${place.name} is guarded by:`, ...npcs].join('\n') : `${place.name} has no NPC guards.`,
  };
}

export function answerProp(sim: Sim, { key, owner, address }: Arrival, body: RequestBody): Answered {
  let outcome: Outcome = {};
  if (body.command === 'menu') outcome = guardsOf(sim, typeof body.text === 'string' ? body.text : '');
  else if (body.command !== 'sync')
    outcome = whyNot({ caller: { avatar: owner, key, address }, character: undefined }, body);
  return {
    contents: { mail: { cursor: 0, waiting: [], more: false }, pokes: [], poll: 0, ...split(outcome) },
    reading: new Reading(sim),
    changed: false,
  };
}
