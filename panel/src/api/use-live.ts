import { useQuery } from '@tanstack/preact-query';
import type { Client, ReadName, Reply, Rest } from './client.ts';
import { type Load, useOutcome } from './queries.ts';

const POLL_MS = 4000;

/** A read that follows the server by itself. */
export function useLive<Name extends ReadName>(api: Client, name: Name, ...input: Rest<Name>): Load<Reply<Name>> {
  const { data, error } = useQuery({
    queryKey: [api.token, api.urlOf(name, ...input)],
    queryFn: () => api.call(name, ...input),
    refetchInterval: POLL_MS,
    refetchOnWindowFocus: true,
  });
  return useOutcome(data, error);
}
