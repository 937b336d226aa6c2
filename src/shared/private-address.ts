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
