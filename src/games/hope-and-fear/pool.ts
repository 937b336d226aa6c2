/** The GM's Fear and tokens: what they hold, and what they can pay. */

import { type Phrase, phrases } from '../../rules/core/phrase.ts';
import { counted } from '../../rules/core/text.ts';
import { tableOf } from '../../rules/table/table.ts';
import { type Refusal, refuse } from '../../shared/refusal.ts';
import type { Play, State, View } from './game.ts';

export const TOKENS_PER_FEAR = 2;

export interface Cost {
  fear: number;
  tokens: number;
}

export function showCost({ fear, tokens }: Cost): string {
  return [fear > 0 && `${fear} Fear`, tokens > 0 && counted(tokens, 'token')].filter(Boolean).join(' and ');
}

type Pool = Pick<State, 'fear' | 'tokens' | 'trackerOut'>;

export function showPool({ fear, tokens, trackerOut }: Pool): string {
  return trackerOut || tokens > 0 ? `Fear ${fear}, tokens ${tokens}` : `Fear ${fear}`;
}

const LINES = phrases('hf.fear', {
  pool: (fear: number, tokens: number, trackerOut: boolean) => `Now: ${showPool({ fear, tokens, trackerOut })}.`,
  stays: (fear: number) => `Fear stays at ${fear}, the most.`,
  rises: (fear: number, full: boolean) => `Fear rises to ${fear}${full ? ', the most' : ''}.`,
});

export const poolNow = ({ fear, tokens, trackerOut }: Pool): Phrase => LINES.pool(fear, tokens, trackerOut);

export function mustAfford(view: View, cost: Cost): Refusal | undefined {
  const { fear, tokens } = tableOf(view);
  if (fear < cost.fear) return refuse('no-fear', `That costs ${showCost(cost)}, and you hold ${fear} Fear.`);
  if (tokens >= cost.tokens) return undefined;
  return refuse('no-tokens', `That costs ${showCost(cost)}, and the tracker holds ${counted(tokens, 'token')}.`);
}

/** Returns the sentence that says so. */
export function gainFear(play: Play, amount: number): Phrase {
  const table = tableOf(play);
  const room = play.settings.maxFear - table.fear;
  if (room <= 0) return LINES.stays(table.fear);
  table.fear += Math.min(amount, room);
  return LINES.rises(table.fear, amount > room);
}
