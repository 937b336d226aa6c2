import { type ClickResult, split } from '../../hud/action.ts';
import type { Contents } from '../../hud/reply.ts';
import { invalid, refuse } from '../../shared/refusal.ts';
import { type RequestBody, whyNot } from '../commands/dispatch.ts';
import type { Work } from '../work.ts';
import type { Arrival, Device } from './arrival.ts';
import { invite } from './invite.ts';
import { PROPS, type Prop } from './props.ts';

const UNKNOWN = refuse(
  'no-place',
  "This belongs to no place. Its owner should put a place's id or a shop's name, from the panel, in its description.",
);

function touched(work: Work, arrival: Arrival, { actor }: RequestBody, { tell, opens }: Prop): ClickResult {
  if (!opens) return { tell };
  return actor
    ? { tell, ...invite(work, arrival, actor, opens) }
    : invalid('actor', 'is missing: a prop says who touched it');
}

function answer(work: Work, arrival: Arrival, body: RequestBody): Contents {
  const { key, owner, address } = arrival;
  const description = typeof body.text === 'string' ? body.text.trim().toLowerCase() : '';
  const [prop] = PROPS.flatMap((kind) => kind(work, description) ?? []);
  let outcome: ClickResult = {};
  if (body.command === 'menu' || body.command === 'touch')
    outcome = prop ? touched(work, arrival, body, prop) : UNKNOWN;
  else if (body.command !== 'sync')
    outcome = whyNot({ work, caller: { avatar: owner, key, address }, character: undefined }, body);
  const backlog = { cursor: 0, waiting: [], more: false };
  return { backlog, pokes: work.outgoing.pokes, poll: 0, hover: prop?.hover, ...split(outcome) };
}

export const prop: Device = { answer };
