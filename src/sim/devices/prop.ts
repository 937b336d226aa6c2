import { type ClickResult, split } from '../../hud/action.ts';
import type { Contents } from '../../hud/reply.ts';
import { refuse } from '../../shared/refusal.ts';
import { type RequestBody, whyNot } from '../commands/dispatch.ts';
import { atlas } from '../content/atlas.ts';
import type { Sim } from '../sim.ts';
import type { Work } from '../work.ts';
import type { Arrival, Device } from './arrival.ts';

/** A guard's prop has the id of its place as its description. */
function guardsOf(sim: Sim, description: string): ClickResult {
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

function answer({ sim }: Work, { key, owner, address }: Arrival, body: RequestBody): Contents {
  let outcome: ClickResult = {};
  if (body.command === 'menu') outcome = guardsOf(sim, typeof body.text === 'string' ? body.text : '');
  else if (body.command !== 'sync')
    outcome = whyNot({ caller: { avatar: owner, key, address }, character: undefined }, body);
  return { backlog: { cursor: 0, waiting: [], more: false }, pokes: [], poll: 0, ...split(outcome) };
}

export const prop: Device = { answer };
