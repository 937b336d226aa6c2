/** What a signed request is answered with. */

import type { Contents } from '../hud/reply.ts';
import { refusalFields, writeReply } from '../hud/reply.ts';
import { type Refusal, refuse } from '../shared/refusal.ts';
import { statusOf } from '../shared/refusal-codes.ts';
import type { Sim } from './sim.ts';
import type { Work } from './work.ts';

export interface Reply {
  status: number;
  /** JSON. */
  body: string;
}

export function refusalReply(refusal: Refusal, practice = false, extra: object = {}): Reply {
  return {
    status: statusOf(refusal),
    body: JSON.stringify({ ...refusalFields(refusal, { named: (text) => text, practice }), ...extra }),
  };
}

export function tooFast(sim: Sim, retry: number): Reply {
  return refusalReply(refuse('too-fast', `Too many requests. Try again in ${retry} s.`), sim.about.practice, { retry });
}

export function replyOf(work: Work, contents: Contents): Reply {
  const body = writeReply(contents, { named: (text) => work.named(text), practice: work.sim.about.practice });
  return { status: contents.refusal ? statusOf(contents.refusal) : 200, body };
}
