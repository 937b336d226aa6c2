import { type ClickResult, split } from '../../hud/action.ts';
import type { Contents } from '../../hud/reply.ts';
import { invalid, refuse } from '../../shared/refusal.ts';
import { type RequestBody, whyNot } from '../commands/dispatch.ts';
import { atlas } from '../content/atlas.ts';
import type { Prop, PropKind } from '../feature.ts';
import type { Work } from '../work.ts';
import type { Arrival, Device } from './arrival.ts';
import { invite } from './invite.ts';

const UNKNOWN = refuse(
  'no-place',
  "This belongs to no place. Its owner should put a place's id, or a shop's or a recipe's name, from the panel, in its description.",
);

/** A guard has the id of its place as its description. */
const guard: PropKind = ({ sim }, description) => {
  const place = atlas(sim, 'places').find(({ id }) => id === description);
  if (!place) return undefined;
  const npcs = place.npcs.map(({ name, damage }) => (damage ? `${name}: damage ${damage}` : `${name}: no stats`));
  return {
    tell: npcs.length > 0 ? [`${place.name} is guarded by:`, ...npcs].join('\n') : `${place.name} has no NPC guards.`,
  };
};

function touched(work: Work, arrival: Arrival, { actor }: RequestBody, { tell, onTouch, opens }: Prop): ClickResult {
  if (actor) onTouch?.(actor);
  if (!opens) return { tell };
  return actor
    ? { tell, ...invite(work, arrival, actor, opens) }
    : invalid('actor', 'is missing: a prop says who touched it');
}

function answer(work: Work, arrival: Arrival, body: RequestBody): Contents {
  const { key, owner, address } = arrival;
  const description = typeof body.text === 'string' ? body.text.trim().toLowerCase() : '';
  const [prop] = [guard, ...work.sim.features.flatMap(({ props = [] }) => props)].flatMap(
    (kind) => kind(work, description, { key: key.id, owner, position: arrival.position }) ?? [],
  );
  let outcome: ClickResult = {};
  if (body.command === 'touch') outcome = prop ? touched(work, arrival, body, prop) : UNKNOWN;
  else if (body.command !== 'sync')
    outcome = whyNot({ work, caller: { avatar: owner, key, address }, character: undefined }, body);
  const backlog = { cursor: 0, waiting: [], more: false };
  return { backlog, pokes: work.outgoing.pokes, poll: 0, hover: prop?.hover, ...split(outcome) };
}

export const prop: Device = { answer };
