import type { RefusalCode } from './refusal-codes.ts';

/** A refusal is a value: a stable code, and a sentence that tells the player why and what they can do instead. */
export interface Refusal {
  /** The tag, as on the wire. */
  ok: false;
  error: RefusalCode;
  /** For people. Code reads the other fields, never this. */
  message: string;
  /** Of input that is wrong in itself: the path of the field, and what is wrong with it. */
  field?: string;
  problem?: string;
}

export function refuse(error: RefusalCode, message: string): Refusal {
  return { ok: false, error, message };
}

/** Input that is wrong in itself, whatever the state of play. */
export function invalid(field: string, problem: string): Refusal {
  return { ...refuse('invalid', field ? `${field}: ${problem}` : problem), field, problem };
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === 'object' && value !== null && 'ok' in value && value.ok === false && 'error' in value;
}
