import { isPrivate } from '../../../src/shared/private-address.ts';
import { wrongField } from '../api/request.ts';

/** Why the grid may not reach an address, or should not use it. */
export function doubtAbout(address: string): string | undefined {
  if (isPrivate(address))
    return "Second Life cannot reach this address, which exists only on your own computer or network. The requests come from the grid's machines, not from your viewer.";
  return new URL(address).protocol === 'http:'
    ? 'With http:// the keys that HUDs are given travel unprotected. Use https:// if you can.'
    : undefined;
}

/** What someone typed, as an address that a script can use. */
export function addressFrom(typed: string, field = 'address'): string {
  const whole = /^[a-z]+:\/\//i.test(typed.trim()) ? typed.trim() : `https://${typed.trim()}`;
  const url = URL.canParse(whole) && !/\s/.test(whole) ? new URL(whole) : undefined;
  if (!url || !/^https?:$/.test(url.protocol))
    throw wrongField(field, 'must be a web address, such as https://obelisk.example.org');
  return url.origin + url.pathname.replace(/\/+$/, '');
}
