/** Loading what a page shows, and keeping it fresh. */
import { useEffect, useRef, useState } from 'preact/hooks';
import type { List } from '../../../src/http/route.ts';
import { type Failure, failureOf } from './request.ts';

/** Seconds between polls. A hidden tab makes none, since a free host counts every request. */
export const POLL = { live: 4, calm: 20 };

const STALE = 'obelisk-stale';

/** After any change, everything on the page loads again. */
export function refresh(): void {
  dispatchEvent(new Event(STALE));
}

export interface Load<Data> {
  /** The last that came, which stays while a newer request is under way or has failed. */
  data?: Data;
  failure?: Failure;
}

/** Seconds until the next poll, which may depend on what the last one brought. 0 is never. */
type Pace<Data> = number | ((data: Data | undefined) => number);

/** Loads again whenever `key` changes, and polls if given a pace. */
export function useLoad<Data>(load: () => Promise<Data>, key = '', pace: Pace<Data> = 0): Load<Data> {
  const [state, setState] = useState<Load<Data>>({});
  const latest = useRef({ load, pace });
  latest.current = { load, pace };
  useEffect(() => {
    const stop = new AbortController();
    let timer: number | undefined;
    let newest = 0;
    async function run(): Promise<void> {
      const mine = ++newest;
      clearTimeout(timer);
      const outcome = await latest.current.load().then(
        (data) => ({ data, failure: undefined }),
        (error: unknown) => ({ failure: failureOf(error) }),
      );
      if (stop.signal.aborted || mine !== newest) return;
      setState((before) => ({ ...before, ...outcome }));
      const { pace } = latest.current;
      const seconds = typeof pace === 'number' ? pace : pace('data' in outcome ? outcome.data : undefined);
      if (seconds) timer = window.setTimeout(poll, seconds * 1000);
    }
    function poll(): void {
      if (latest.current.pace && !document.hidden) run();
    }
    run();
    addEventListener(STALE, run, { signal: stop.signal });
    document.addEventListener('visibilitychange', poll, { signal: stop.signal });
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, [key]);
  return state;
}

type Page<Item> = (cursor: string | undefined) => Promise<List<Item>>;

export async function readPages<Item>(page: Page<Item>, most = Number.POSITIVE_INFINITY): Promise<List<Item>> {
  let list = await page(undefined);
  for (let read = 1; read < most && list.next !== null; read++) {
    const { items, next } = await page(list.next);
    list = { items: [...list.items, ...items], next };
  }
  return list;
}

export interface Pages<Item> extends Load<List<Item>> {
  more(): void;
}

export function usePages<Item>(page: Page<Item>, key = '', seconds = 0): Pages<Item> {
  const [count, setCount] = useState(1);
  return { ...useLoad(() => readPages(page, count), `${count} ${key}`, seconds), more: () => setCount(count + 1) };
}
