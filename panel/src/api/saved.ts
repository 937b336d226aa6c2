/** What this browser remembers. Where storage is forbidden, it remembers until the page is closed. */

export interface Saved<Value> {
  read(): Value | undefined;
  write(value: Value | undefined): void;
}

const unstored = new Map<string, unknown>();

export function saved<Value>(name: string, store: 'localStorage' | 'sessionStorage' = 'localStorage'): Saved<Value> {
  const key = `obelisk.${name}`;
  return {
    read() {
      if (unstored.has(key)) return unstored.get(key) as Value | undefined;
      try {
        return JSON.parse(window[store].getItem(key) ?? 'null') ?? undefined;
      } catch {
        return undefined;
      }
    },
    write(value) {
      try {
        if (value === undefined) window[store].removeItem(key);
        else window[store].setItem(key, JSON.stringify(value));
      } catch {
        unstored.set(key, value);
      }
    },
  };
}
