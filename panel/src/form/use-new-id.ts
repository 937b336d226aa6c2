import { useRef } from 'preact/hooks';
import { hasUnanswered } from '../api/write-keys.ts';
import { idFor } from '../ui/words.ts';

/**
 * Gives the id for something that is being made. After a lost reply its own id may already be among those `taken`, so
 * then the same name gets the same id, and the press is the same request.
 */
export function useNewId(taken: readonly string[] | undefined): (name: string) => string {
  const last = useRef<{ name: string; id: string }>(undefined);
  return (name) => {
    if (last.current?.name !== name || !hasUnanswered()) last.current = { name, id: idFor(name, taken) };
    return last.current.id;
  };
}
