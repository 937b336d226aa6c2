/**
 * The one way into a sim, for a HUD, a Stone, a prop, staff, a page's link and the clock. So each of them is played
 * once however often it is sent, and sees the sim with its deadlines settled.
 */

import { withNames } from '../../rules/core/text.ts';
import { isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import { findReply, keepReply } from '../../store/replies.ts';
import type { Row } from '../../store/tables.ts';
import { nameOf } from '../content/names.ts';
import { announce } from '../delivery/announce.ts';
import { pokeBystanders } from '../delivery/bystanders.ts';
import type { SimEvent } from '../feature.ts';
import { followAfterMove } from '../people/following.ts';
import { shownName } from '../people/names.ts';
import { lookAgainAfter, takeAttendance } from '../play/attendance.ts';
import { freeCaptivesOfTheDead } from '../play/captives.ts';
import { settleDeadlines } from '../play/deadlines.ts';
import { history } from '../play/entries.ts';
import { StoredFacts } from '../play/facts.ts';
import { standUpFighters } from '../play/standing-up.ts';
import { type Reply, refusalReply } from '../replies.ts';
import type { Sim } from '../sim.ts';
import { Work } from '../work.ts';
import { prune, REMEMBER_MS } from './prune.ts';
import { settleSchedule } from './schedule.ts';

/** What tells a resend from a new request. */
export interface RequestId {
  owner: string;
  id: string;
  /** Of what was asked. Most polls never need it. */
  digest(): string;
}

export interface Unit<Answer extends Reply> {
  request?: RequestId | undefined;
  /** Its reply is not kept unless it changed something, so that an idle poll costs no write. */
  poll?: boolean;
  /** Runs before anything that is due is settled, which may roll dice and say lines. */
  prepare?(work: Work): void;
  /** Notes that the sender is here, before any deadline is settled against them. A refusal ends the unit. */
  arrive?(work: Work): Refusal | undefined;
  run(work: Work): Answer;
}

export const REUSED = refuse('request-reused', 'That request id was already used, with another body.');

class WholeWork extends Work {
  readonly facts = new StoredFacts(this);

  /** Inside the transaction, so that what an event leaves to be delivered is stored with its cause or not at all. */
  emit(event: SimEvent): void {
    this.events.push(event);
    if (event.type === 'played') {
      followAfterMove(this, event.performed);
      announce(this, event.performed);
      pokeBystanders(this, event.performed);
      lookAgainAfter(this, event.performed);
      standUpFighters(this, event.performed);
      freeCaptivesOfTheDead(this, event.performed);
    }
    if (event.type === 'call') this.outgoing.tellStaff([event.text]);
    for (const feature of this.sim.features) feature.onEvent?.(this, event);
  }

  named(text: string): string {
    if (!text.includes('⟦')) return text;
    return withNames(
      text,
      (id) => shownName(this, id),
      (kind, id) => nameOf(this, kind, id),
    );
  }

  history(scene: Row<'scenes'>): ReturnType<Work['history']> {
    return history(this.sim, scene);
  }
}

/** For reading only. Whatever writes goes through `unitOfWork`. */
export const lookAt = (sim: Sim): Work => new WholeWork(sim);

function earlierReply(sim: Sim, { owner, id, digest }: RequestId): Reply | undefined {
  const earlier = findReply(sim.sql, owner, id);
  if (!earlier || sim.host.now() - earlier.at >= REMEMBER_MS) return undefined;
  return digest().startsWith(earlier.digest) ? earlier : refusalReply(REUSED, sim.about.practice);
}

/** Only the rules' answers are kept: what was malformed or too fast may be sent again, and be judged anew. */
function remember(sim: Sim, { owner, id, digest }: RequestId, { status, body }: Reply): void {
  if (status >= 300 && status !== 409) return;
  keepReply(sim.sql, { owner, request: id, digest: digest(), status, body, at: sim.host.now() });
  prune(sim);
}

export function unitOfWork<Answer extends Reply>(
  sim: Sim,
  { request, poll, prepare, arrive, run }: Unit<Answer>,
): { reply: Answer | Reply; events: SimEvent[] } {
  // On Cloudflare, a new sim of the same id would have the same storage.
  if (sim.deleted) throw new Error('The sim was deleted');
  const work = new WholeWork(sim);
  const { revision } = sim.sql;
  const reply = sim.sql.transaction((): Reply => {
    const earlier = request && earlierReply(sim, request);
    if (earlier) return earlier;
    prepare?.(work);
    // First, since a ban that has run out must not turn its sender away.
    settleSchedule(work);
    const refusal = arrive?.(work);
    if (isRefusal(refusal)) return refusalReply(refusal, sim.about.practice);
    takeAttendance(work);
    settleDeadlines(work);
    const answer = run(work);
    for (const feature of sim.features) feature.afterWork?.(work);
    if (request && (!poll || work.outgoing.changed)) remember(sim, request, answer);
    return answer;
  });
  if (work.events.length > 0 || sim.sql.revision !== revision) sim.host.publish?.(sim, work.events);
  return { reply, events: work.events };
}

/** A unit that no request asked for. */
export function byTheClock(sim: Sim, act: () => void): void {
  unitOfWork(sim, {
    run() {
      act();
      return { status: 200, body: '' };
    },
  });
}

/** For a sim that nobody is calling: it settles what is due and forgets what is old. */
export const keepTime = (sim: Sim): void => byTheClock(sim, () => prune(sim));
