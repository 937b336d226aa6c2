/** The part of the address after `#`, which says what page is shown. */
import { useEffect, useState } from 'preact/hooks';
import { mayLeave } from '../ui/slips.ts';

export const hrefOf = (...parts: string[]): string => `#/${parts.map(encodeURIComponent).join('/')}`;

/** With `replace`, the address that is left is also taken out of the Back button's reach. */
export function go(href: string, how: 'assign' | 'replace' = 'assign'): void {
  location[how](href);
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

export function useAddress(): string[] {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = ({ oldURL }: HashChangeEvent): void =>
      mayLeave() ? setHash(location.hash) : history.pushState(null, '', oldURL);
    setHash(location.hash);
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return hash.split('/').slice(1).filter(Boolean).map(decoded);
}
