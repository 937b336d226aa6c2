/** Reads that follow the server by themselves: pushed where a WebSocket gets through, and polled where none does. */
import { useQuery } from '@tanstack/preact-query';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { List } from '../../../src/http/route.ts';
import type { Client, Input, Item, ReadName, Reply, Rest } from './client.ts';
import { watch } from './live-connection.ts';
import { fromCursor, joined, type Load, type Pages, useOutcome, usePages } from './queries.ts';
import { failureOf } from './request.ts';

/** Polls slow down while nothing happens, since a free host counts every request. A hidden tab makes none. */
const POLL_MS = { least: 4000, most: 30_000 };

export function useLive<Name extends ReadName>(api: Client, name: Name, ...input: Rest<Name>): Load<Reply<Name>> {
  const url = api.urlOf(name, ...input);
  const [pushed, setPushed] = useState(false);
  const [changedAt, setChangedAt] = useState(Date.now);
  const { data, error } = useQuery({
    queryKey: [api.token, url],
    queryFn: () => api.call(name, ...input),
    refetchInterval: ({ state: { dataUpdatedAt, errorUpdatedAt, error } }) => {
      if (pushed || (error && failureOf(error).status === 401)) return false;
      const quiet = Math.max(dataUpdatedAt, errorUpdatedAt) - changedAt;
      return Math.min(Math.max(quiet / 10, POLL_MS.least), POLL_MS.most);
    },
    refetchOnWindowFocus: !pushed,
  });
  const news = useMemo(() => JSON.stringify({ ...data, now: undefined }), [data]);
  useEffect(() => setChangedAt(Date.now()), [news]);
  const load = useOutcome(data, error);
  const admitted = load.data !== undefined && load.failure?.status !== 401;
  useEffect(() => {
    setPushed(false);
    return admitted ? watch(api, { url, onPushed: setPushed }) : undefined;
  }, [api.token, url, admitted]);
  return load;
}

/** A list whose first page is live. Older pages are loaded when asked for, and again when the first has moved on. */
export function useLiveList<Name extends ReadName>(api: Client, name: Name, input: Input<Name>): Pages<Item<Name>> {
  type Page = List<Item<Name>>;
  const { data: first, failure } = useLive(api, name, ...fromCursor(input, undefined)) as Load<Page>;
  const older = usePages(api, name, input, { from: first?.next ?? null, least: 0 });
  return { data: first && joined([first, ...(older.data ?? [])]), failure: failure ?? older.failure, more: older.more };
}
