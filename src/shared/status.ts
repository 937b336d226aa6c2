import type { Refusal } from './refusal.ts';

const STATUSES: Record<number, string[]> = {
  400: ['invalid', 'unknown-command'],
  401: ['unsigned', 'unknown-key', 'revoked-key', 'bad-signature', 'stale-request', 'no-token', 'bad-token'],
  403: ['wrong-key', 'wrong-owner', 'banned', 'not-staff', 'not-allowed', 'wrong-sim', 'not-practice'],
  404: ['not-found'],
  413: ['too-large'],
  429: ['too-fast'],
  503: ['sim-damaged'],
};

const BY_CODE = new Map(
  Object.entries(STATUSES).flatMap(([status, codes]) => codes.map((code) => [code, Number(status)])),
);

/** A refusal's HTTP status. Any code not listed is the rules saying no. */
export function statusOf({ error }: Refusal): number {
  return BY_CODE.get(error) ?? 409;
}
