/** The tokens that this browser holds: one for each sim whose invitation it took, and perhaps the server owner's. */
import { useEffect, useState } from 'preact/hooks';
import { saved } from './saved.ts';

/** In place of a sim's id. */
export const SERVER = '*';

const store = saved<Record<string, string>>('tokens');
const CHANGED = 'obelisk-tokens';

const tokens = (): Map<string, string> => new Map(Object.entries(store.read() ?? {}));

function keep(entries: Iterable<[string, string]>): void {
  store.write(Object.fromEntries(entries));
  dispatchEvent(new Event(CHANGED));
}

export const keepToken = (sim: string, token: string): void => keep(tokens().set(sim, token));

export const forgetToken = (token: string): void => keep([...tokens()].filter(([, held]) => held !== token));

export const forgetTokens = (): void => keep([]);

/** Follows other tabs too, so that signing out of one signs out of all. */
export function useTokens(): Map<string, string> {
  const [, redraw] = useState({});
  useEffect(() => {
    const stop = new AbortController();
    for (const type of [CHANGED, 'storage']) addEventListener(type, () => redraw({}), { signal: stop.signal });
    return () => stop.abort();
  }, []);
  return tokens();
}
