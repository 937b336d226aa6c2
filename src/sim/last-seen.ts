/**
 * When each avatar's HUD, and each Stone, last made a request. Storing that would cost a write for each poll, so the exact time is in
 * memory, and the stored time lags by less than `STORE_AFTER_MS`. Once a restart has lost the memory, the time is known
 * only to lie between two bounds, and each use takes the bound that cannot wrong the player.
 */
import type { AvatarId, KeyId } from '../shared/ids.ts';
import type { Row } from '../store/tables.ts';

/** Longer than a HUD takes between polls where a giver watches. */
export const STORE_AFTER_MS = 3 * 60_000;
/** A post that follows a stored one so soon waits in memory. */
export const STORE_POST_MS = 10 * 60_000;
/** A HUD that has made no request for this long has crashed, or been taken off. */
export const SILENT_AFTER_MS = 3 * 60_000;

/** Where a giver watches, someone whom it has not seen for this long is absent. */
export const UNSEEN_AFTER_MS = 60_000;

type Seen = Pick<Row<'people'>, 'avatar' | 'seenAt'>;

const NOBODY: ReadonlySet<AvatarId> = new Set();

export class LastSeen {
  /** Those who have broken a silence since attendance was last taken. */
  #returned = new Set<AvatarId>();
  readonly #at = new Map<AvatarId | KeyId, number>();
  /** No request since this time has gone unremembered. */
  #since: number | undefined;

  note(person: Seen, now: number): void {
    this.#since ??= now;
    if (now - this.earliest(person) >= SILENT_AFTER_MS) this.#returned.add(person.avatar);
    this.#at.set(person.avatar, now);
  }

  noteStone(key: KeyId, now: number): void {
    this.#since ??= now;
    this.#at.set(key, now);
  }

  /** The stored times then serve for those, as after a restart. */
  forgetBefore(time: number): void {
    for (const [caller, at] of this.#at) if (at < time) this.#at.delete(caller);
    this.#since &&= Math.max(this.#since, time);
  }

  takeReturned(): ReadonlySet<AvatarId> {
    const returned = this.#returned;
    if (returned.size === 0) return NOBODY;
    this.#returned = new Set();
    return returned;
  }

  /** Their last request was no earlier than this. */
  earliest({ avatar, seenAt }: Seen): number {
    return this.#at.get(avatar) ?? seenAt ?? 0;
  }

  /** Their last request was no later than this. */
  latest(caller: Seen | Row<'stones'>, now: number): number {
    this.#since ??= now;
    const known = this.#at.get('key' in caller ? caller.key : caller.avatar);
    return known ?? Math.min((caller.seenAt ?? 0) + STORE_AFTER_MS, this.#since);
  }

  /** Their last post was no later than this. */
  latestPost(postedAt: number | null | undefined, now: number): number {
    this.#since ??= now;
    return postedAt ? Math.max(postedAt, Math.min(postedAt + STORE_POST_MS, this.#since)) : Number.NEGATIVE_INFINITY;
  }

  isSilent(person: Seen, now: number): boolean {
    return now - this.latest(person, now) >= SILENT_AFTER_MS;
  }

  /** For a practice clock that is set back. */
  rewind(now: number): void {
    for (const [avatar, at] of this.#at) this.#at.set(avatar, Math.min(at, now));
    this.#since = Math.min(this.#since ?? now, now);
  }
}
