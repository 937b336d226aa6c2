/** What a write was based on. The server does it only if those fields are still as the page showed them. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { BASED_ON, digestOf, NOTHING } from '../../../src/shared/basis.ts';

/** Values by their path in what is written to, such as `{ 'stats.str': 2 }`. Null where it must not exist yet. */
export type Seen = Record<string, unknown> | null;

/** Web Crypto is missing on plain http. */
const hash = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

export function basisHeaders(seen: Seen | undefined): Record<string, string> {
  if (seen === null) return { [BASED_ON]: NOTHING };
  const fields = Object.entries(seen ?? {}).map(([field, value]) => `${field}=${digestOf(value, hash)}`);
  return fields.length > 0 ? { [BASED_ON]: fields.join(', ') } : {};
}
