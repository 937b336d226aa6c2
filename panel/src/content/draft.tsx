/** What is typed into an editor stays in this browser until it is saved, so a stray click loses nothing. */

import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { saved } from '../api/saved.ts';
import type { Values } from '../form/schema.ts';
import { Note } from '../ui/page.tsx';

export interface Draft {
  keep(values: Values): void;
  /** There is nothing to keep for now. */
  discard(): void;
  /** Once it is saved. */
  forget(): void;
  /** The offer to carry on with an earlier one. */
  offer(fill: (values: Values) => void): ComponentChildren;
}

export function useDraft(name: string): Draft {
  const store = saved<Values>(`draft ${name}`);
  const [earlier, setEarlier] = useState(store.read);
  const first = useRef<Values | undefined>(undefined);
  const isSaved = useRef(false);
  const discard = (): void => {
    store.write(undefined);
    setEarlier(undefined);
  };
  function carryOn(fill: (values: Values) => void, values: Values): void {
    const emptied = Object.fromEntries(Object.keys(first.current ?? {}).map((field) => [field, undefined]));
    fill({ ...emptied, ...values });
    setEarlier(undefined);
  }
  return {
    keep(values) {
      // The form reports what it starts with, too.
      if (first.current && !isSaved.current) store.write(values);
      first.current ??= values;
    },
    discard,
    forget() {
      isSaved.current = true;
      discard();
    },
    offer: (fill) =>
      earlier && (
        <Note tone="warn">
          <p>You left this unsaved last time.</p>
          <div class="buttons">
            <button type="button" class="primary" onClick={() => carryOn(fill, earlier)}>
              Carry on with it
            </button>
            <button type="button" onClick={discard}>
              Discard it
            </button>
          </div>
        </Note>
      ),
  };
}
