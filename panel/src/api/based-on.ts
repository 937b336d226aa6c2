import { BASED_ON, digestOf, NOTHING } from '../../../src/shared/basis.ts';
import { hashes } from './hashes.ts';

/** Values by their path in what is written to, such as `{ 'stats.str': 2 }`. Null where it must not exist yet. */
export type Seen = Record<string, unknown> | null;

export function basisHeaders(seen: Seen | undefined): Record<string, string> {
  if (seen === null) return { [BASED_ON]: NOTHING };
  const fields = Object.entries(seen ?? {}).map(([field, value]) => `${field}=${digestOf(value, hashes.sha256)}`);
  return fields.length > 0 ? { [BASED_ON]: fields.join(', ') } : {};
}
