/** Loading what a page shows, through TanStack Query. */
import { hashKey, QueryClient, type QueryKey, useQuery } from '@tanstack/preact-query';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { List } from '../../../src/http/route.ts';
import type { Client, Input, Item, ReadName, Reply, Rest } from './client.ts';
import { type Failure, failureOf } from './request.ts';

export const queries = new QueryClient({
  defaultOptions: {
    queries: {
      // A form starts from what its page loaded, so nothing is kept from an earlier visit.
      gcTime: 0,
      retry: false,
      // A server on this computer answers while the browser believes that it is offline.
      networkMode: 'always',
      refetchOnWindowFocus: false,
    },
  },
});

/** After any write, everything on the page loads again. */
export const refresh = (): Promise<void> => queries.invalidateQueries();

export interface Load<Data> {
  /** The last that came, which stays while a newer request is under way or has failed. */
  data?: Data | undefined;
  failure?: Failure | undefined;
}

export function useOutcome<Data>(data: Data | undefined, error: Error | null): Load<Data> {
  const last = useRef(data);
  if (data !== undefined) last.current = data;
  return { data: last.current, failure: error ? failureOf(error) : undefined };
}

/** Anything that takes more than one route. The key names it, and all that it depends on. */
export function useLoad<Data>(queryKey: QueryKey, queryFn: () => Promise<Data>, { once = false } = {}): Load<Data> {
  const { data, error } = useQuery({
    queryKey,
    queryFn,
    staleTime: ({ state }) => (once && state.status === 'success' ? 'static' : 0),
  });
  return useOutcome(data, error);
}

export function useRead<Name extends ReadName>(api: Client, name: Name, ...input: Rest<Name>): Load<Reply<Name>> {
  return useLoad([api.token, api.urlOf(name, ...input)], () => api.call(name, ...input));
}

export interface More {
  ask(): void;
  state: 'idle' | 'loading' | 'failed';
}

export interface Pages<One> extends Load<List<One>> {
  more: More;
}

export function fromCursor<Name extends ReadName>(input: Input<Name>, cursor: string | null | undefined): Rest<Name> {
  return [{ ...input, query: { ...(input.query as object), cursor: cursor ?? undefined } }] as Rest<Name>;
}

export const joined = <One>(pages: List<One>[]): List<One> => ({
  items: pages.flatMap(({ items }) => items),
  next: pages.at(-1)?.next ?? null,
});

type PageReader<One> = (cursor: string | undefined) => Promise<List<One>>;

/** With no `from` it starts at the first page. Null, as a last page gives, reads none. */
async function readPages<One>(page: PageReader<One>, from?: string | null, most = Infinity): Promise<List<One>[]> {
  const pages: List<One>[] = [];
  for (let cursor = from; cursor !== null && pages.length < most; cursor = pages.at(-1)?.next)
    pages.push(await page(cursor));
  return pages;
}

/**
 * `least` pages from a cursor on, and one more each time that it is asked. All are read again for that: some cursors count
 * rows, so a row that came or went meanwhile would be shown twice, or hide another.
 */
export function usePages<Name extends ReadName>(
  api: Client,
  name: Name,
  input: Input<Name>,
  { from, least, version }: { from?: string | null; least: number; version?: unknown },
): Load<List<Item<Name>>[]> & { more: More } {
  const list = api.urlOf(name, ...fromCursor(input, undefined));
  const [asked, setAsked] = useState({ list, count: least });
  const count = asked.list === list ? asked.count : least;
  const page: PageReader<Item<Name>> = async (cursor) =>
    (await api.call(name, ...fromCursor(input, cursor))) as List<Item<Name>>;
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: [api.token, list, 'pages', from, count],
    queryFn: () => readPages(page, from, count),
  });
  useEffect(() => void refetch(), [hashKey([version])]);
  const ask = (): void => (data ? setAsked({ list, count: count + 1 }) : void refetch());
  const state = data || count === least ? 'idle' : error && !isFetching ? 'failed' : 'loading';
  return { ...useOutcome(data, error), more: { ask, state } };
}

/** A list that comes a page at a time. It loads again whenever `version` changes. */
export function useList<Name extends ReadName>(
  api: Client,
  name: Name,
  input: Input<Name>,
  version?: unknown,
): Pages<Item<Name>> {
  const { data, ...rest } = usePages(api, name, input, { least: 1, version });
  return { ...rest, data: data && joined(data) };
}

/** Every page of a list. */
export const readAll = async <One>(page: PageReader<One>): Promise<One[]> => joined(await readPages(page)).items;
