import { z } from 'zod';

/** An address that is given to scripts. They add `/v1/…` to it, and keep it for good. */
export const scriptAddress = z
  .url({ protocol: /^https?$/, error: 'must be an address like https://obelisk.example.org' })
  .max(150)
  .regex(/^https?:\/\/[\w.:/~%[\]-]+$/, 'must be a plain address, with no query, password or spaces')
  .overwrite((text) => text.replace(/\/+$/, ''));
