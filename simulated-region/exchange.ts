import type { Avatar } from './avatar.ts';
import type { Thing } from './thing.ts';

export type Json = Record<string, unknown>;

/** One call of llHTTPRequest, and what became of it. */
export type Exchange = {
  at: number;
  thing: Thing;
  owner: Avatar;
  url: string;
  method: string;
  headers: Record<string, string>;
  body: string;
  /** The body, if it is a JSON object. */
  json: Json;
  fate: 'pending' | 'answered' | 'throttled' | 'timed-out' | 'lost';
  /** What the server sent, before the grid cut or garbled it. */
  response?: { status: number; type: string; body: string; bytes: number; json: Json };
  /** What the region's `fetch` threw, if it did. */
  error?: unknown;
};

/** Which requests a fault is for: by default, any. `command` is the body's, or else the route, such as `claim`. */
export type Match = { from?: Avatar | Thing; command?: string; times?: number };

export const commandOf = ({ url, json }: Exchange): unknown => json.command ?? url.split('/').at(-1);

export const matches = ({ from, command }: Match, exchange: Exchange): boolean =>
  (!from || from === exchange.thing || from === exchange.owner) && (!command || command === commandOf(exchange));

export function readJson(text: string): Json {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'object' && value !== null ? (value as Json) : {};
  } catch {
    return {};
  }
}
