/**
 * All that a test leaves to chance comes from one seed, so a run that passes once passes always. `LUCK=word` tries
 * another.
 */
import { createHash } from 'node:crypto';

/** Gives the same 32 hex digits in the same order in every run. */
export function seeds(name = 'dice') {
  let count = 0;
  return () =>
    createHash('md5')
      .update(`${process.env.LUCK ?? ''} ${name} ${count++}`)
      .digest('hex');
}

/** The same for avatars, whose keys decide who comes first among those equally near. */
export function avatarKeys(name) {
  const next = seeds(`avatars ${name}`);
  return () => next().replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}
