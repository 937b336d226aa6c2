import { useRef } from 'preact/hooks';
import { newId } from '../../../src/shared/spelling.ts';
import { hasUnanswered } from '../api/write-keys.ts';

/** Gives the id for something that is being made. After a lost reply it gives the same, so the press is the same request. */
export function useNewId(): (name: string) => string {
  const last = useRef<{ name: string; id: string }>(undefined);
  return (name) => {
    if (last.current?.name !== name || !hasUnanswered()) last.current = { name, id: newId(name) };
    return last.current.id;
  };
}
