/** A refusal is a value: a stable code, and a sentence that tells the player why and what they can do instead. */
export interface Refusal {
  error: string;
  message: string;
}

export function refuse(error: string, message: string): Refusal {
  return { error, message };
}

/** Input that is wrong in itself, whatever the state of play. */
export function invalid(field: string, problem: string): Refusal {
  return { error: 'invalid', message: field ? `${field}: ${problem}` : problem };
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === 'object' && value !== null && 'error' in value && 'message' in value;
}
