/** Every code that a refusal can have. Programs read them, so one that has been released keeps its meaning. */

const STATUSES = {
  400: ['invalid', 'unknown-command'],
  401: ['unsigned', 'unknown-key', 'revoked-key', 'bad-signature', 'stale-request', 'no-token', 'bad-token'],
  403: ['wrong-key', 'wrong-owner', 'banned', 'not-staff', 'not-allowed', 'wrong-sim', 'not-practice'],
  404: ['not-found'],
  413: ['too-large'],
  429: ['too-fast'],
  503: ['sim-damaged'],
} as const;

/** The request is sound, and the state of play says no. */
type Conflict =
  | 'already-active'
  | 'already-called'
  | 'already-decided'
  | 'already-offered'
  | 'already-practice'
  | 'already-reversed'
  | 'already-seated'
  | 'ambiguous'
  | 'answer-first'
  | 'at-table'
  | 'bad-code'
  | 'bad-location'
  | 'bad-name'
  | 'bad-pick'
  | 'bad-target'
  | 'changed-since'
  | 'deleted'
  | 'deleted-long-ago'
  | 'erased'
  | 'not-deleted'
  | 'dry-run'
  | 'edit-it-there'
  | 'empty-pack'
  | 'event-over'
  | 'from-alt'
  | 'from-play'
  | 'has-rolled'
  | 'in-another-scene'
  | 'in-fight'
  | 'in-use'
  | 'is-gm'
  | 'is-reversal'
  | 'journal-full'
  | 'moved'
  | 'moved-on'
  | 'name-taken'
  | 'no-backup'
  | 'no-change'
  | 'no-character'
  | 'no-choice'
  | 'no-fight'
  | 'no-hud'
  | 'no-network'
  | 'no-place'
  | 'no-position'
  | 'no-scene'
  | 'no-secret'
  | 'no-shop'
  | 'no-stone'
  | 'no-strongbox'
  | 'no-such-item'
  | 'no-such-target'
  | 'no-table'
  | 'nobody-there'
  | 'not-an-npc'
  | 'not-answering'
  | 'not-approved'
  | 'not-begun'
  | 'not-damaged'
  | 'not-ended'
  | 'not-enough'
  | 'not-gm'
  | 'not-in-scene'
  | 'not-invited'
  | 'not-offered'
  | 'not-paused'
  | 'not-removed'
  | 'not-seated'
  | 'not-sent-back'
  | 'not-understood'
  | 'not-your-character'
  | 'not-your-prompt'
  | 'nothing-to-undo'
  | 'own-roll'
  | 'other-ruleset'
  | 'outside-sim'
  | 'paused'
  | 'paused-by-staff'
  | 'price-changed'
  | 'private-address'
  | 'removed'
  | 'request-reused'
  | 'set-aside'
  | 'sim-exists'
  | 'sold-out'
  | 'stale-menu'
  | 'stale-prompt'
  | 'stat-twice'
  | 'table-closed'
  | 'table-empty'
  | 'table-open'
  | 'target-absent'
  | 'too-far'
  | 'too-long'
  | 'too-many'
  | 'too-many-characters'
  | 'too-much'
  | 'too-often'
  | 'too-soon'
  | 'turned-off'
  | 'unknown-words'
  | 'upgraded-since'
  | 'wrong-game';

/** Each game adds its own codes here, with `declare module`. They are conflicts too. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to from elsewhere
export interface GameCodes {}

export type RefusalCode = (typeof STATUSES)[keyof typeof STATUSES][number] | Conflict | GameCodes[keyof GameCodes];

const BY_CODE = new Map<RefusalCode, number>(
  Object.entries(STATUSES).flatMap(([status, codes]) => codes.map((code) => [code, Number(status)] as const)),
);

export function statusOf({ error }: { error: RefusalCode }): number {
  return BY_CODE.get(error) ?? 409;
}
