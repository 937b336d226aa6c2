/** A giver's one request. It says whom it vouches for and whom it sees, and is told whom to poke. */
import { unescape as unescapeUrl } from 'node:querystring';
import { z } from 'zod';
import { checked } from '../../shared/input.ts';
import { invalid, isRefusal, refuse } from '../../shared/refusal.ts';
import type { SignedRequest } from '../../sim/devices/in-world.ts';
import { uuid } from '../../sim/people/characters.ts';
import { isLoading, usernameOf } from '../../sim/people/presence.ts';
import { type Reply, refusalReply } from '../../sim/replies.ts';
import type { Sim } from '../../sim/sim.ts';
import { unitOfWork } from '../../sim/unit/unit-of-work.ts';
import type { Work } from '../../sim/work.ts';
import { select } from '../../store/query.ts';
import { MOST_POKES, pokesFor } from './news.ts';
import { exposedKeys, revoke } from './old-keys.ts';
import { noteReporting } from './silence.ts';
import { kindOfObject, noteVouches } from './vouching.ts';
import { GRACE_MS, REPORT_EVERY, type Watch } from './watch.ts';
import { noteSightings, wearerOf } from './witness.ts';

/** A text with a line for each item, and spaces between an item's parts. */
const lines = <Line extends z.ZodType<unknown, string[]>>(line: Line, most: number) =>
  z
    .string()
    .default('')
    .transform((text) => text.split('\n').flatMap((one) => (one === '' ? [] : [one.split(' ')])))
    .pipe(z.array(line).max(most));

const tenths = z
  .string()
  .regex(/^-?\d{1,10}$/)
  .transform((text) => Number(text) / 10);

const reportBody = z.object({
  seen: lines(z.tuple([uuid, tenths, tenths, tenths]), 250),
  /** The object, its owner, its kind, its ticket and its owner's name. */
  vouch: lines(z.tuple([uuid, uuid, kindOfObject, z.string().length(32), z.string().max(400)]), 20),
  full: z.int().default(0),
  restocked: z.int().default(0),
});

const EXPOSED = refuse(
  'wrong-key',
  "This giver's key was once in a HUD. Give it the obelisk-giver that the staff panel has now.",
);

function reportEvery(work: Work, { seen }: Watch, vouched: boolean): number {
  if (vouched || [...seen.keys()].some((avatar) => wearerOf(work, avatar))) return REPORT_EVERY.busy;
  return seen.size > 0 ? REPORT_EVERY.visited : REPORT_EVERY.empty;
}

export function report(sim: Sim, { key, owner, position, json }: SignedRequest): Reply {
  const body = key.vouched ? checked(reportBody, json) : EXPOSED;
  if (isRefusal(body)) return refusalReply(body);
  const region = position?.region;
  if (!region) return refusalReply(invalid('X-SecondLife-Region', 'is missing: a giver says where it stands'));
  const vouches = body.vouch.map(([object, avatar, kind, ticket, name]) => {
    const given = unescapeUrl(name).trim();
    // A name that is no username, such as Zoë on OpenSim, has still been read.
    const isRead = given !== '' && !isLoading(given);
    return { object, owner: avatar, kind, ticket, username: usernameOf(given), isRead };
  });
  let watch: Watch;
  let poll: number;
  return unitOfWork(sim, {
    arrive(work) {
      if (noteReporting(work, region, owner)) revoke(sim, exposedKeys(sim));
      // The HUD that was put in is copied to everyone, with any key that it got while its builder wore it.
      if (body.restocked) revoke(sim, select(sim.sql, 'keys', { owner, kind: 'hud' }));
      // A name is believed only at enrollment, so without it a newcomer would never get what staff imported for them.
      const named = vouches.filter((one) => one.kind !== 'hud' || one.isRead || work.person(one.owner)?.username);
      noteVouches(sim, key.id, named);
      const seen = new Map(body.seen.map(([avatar, x, y, z]) => [avatar, { region, x, y, z }]));
      watch = noteSightings(work, region, seen, body.full !== 0);
      poll = reportEvery(work, watch, vouches.length > 0);
      watch.until = watch.at + poll * 1000 + GRACE_MS;
      return undefined;
    },
    run(work) {
      const pokes = [...vouches.map(({ object }) => object), ...pokesFor(work, watch)];
      const fields = { poll: pokes.length > MOST_POKES ? 1 : poll, poke: pokes.slice(0, MOST_POKES).join('\n') };
      return { status: 200, body: JSON.stringify({ ok: true, v: 1, ...fields }) };
    },
  }).reply;
}
