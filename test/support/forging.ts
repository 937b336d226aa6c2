import { hashes } from '../../src/sim/crypto.ts';

/** As a forger with the file would: every hash is made to fit. Changes the record, and returns it. */
export function rechained(record) {
  record.head = '';
  for (const entry of record.entries) {
    entry.prev = record.head;
    record.head = hashes.sha256(JSON.stringify({ ...entry, private: undefined }));
  }
  return JSON.parse(JSON.stringify(record));
}
