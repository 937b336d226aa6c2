import { z } from 'zod';

/** An address that is given to scripts. They add `/v1/…` to it, and keep it for good. */
export const scriptAddress = z
  .url({ protocol: /^https?$/, error: 'must be an address like https://obelisk.example.org' })
  .max(150)
  .regex(/^https?:\/\/[\w.:/~%[\]-]+$/, 'must be a plain address, with no query, password or spaces')
  .overwrite((text) => text.replace(/\/+$/, ''));

/** For the command line and the panel alike, so it imports nothing. */

const PRIVATE_HOSTS = [
  /^\[(::1?|f[cde].*)\]$/,
  /^(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+$/,
  // A name with no dot, such as `localhost` or a computer's own.
  /^[^.[]+$/,
  /\.(local|localhost|lan|internal)$/,
];

/** Whether the address exists only on one computer or network, where the grid cannot reach it. */
export function isPrivate(address: string): boolean {
  const { hostname } = new URL(address);
  return PRIVATE_HOSTS.some((pattern) => pattern.test(hostname));
}
