/** A live page changes under an open dialog, and may take away the row that the dialog belongs to. */
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { failureOf } from '../api/request.ts';
import { DIALOG_CLOSED } from './modal.tsx';
import { toast } from './toast.tsx';

/** The rows, and while a dialog is open also those that have gone: so whoever was too late is told, in their dialog. */
export function useLingering<Row>(rows: Row[], keyOf: (row: Row) => string): Row[] {
  const [, redraw] = useState({});
  const shown = useRef(rows);
  useEffect(() => {
    const stop = new AbortController();
    addEventListener(DIALOG_CLOSED, () => redraw({}), { signal: stop.signal });
    return () => stop.abort();
  }, []);
  const fresh = new Map(rows.map((row) => [keyOf(row), row]));
  // In their old order too, since moving an open dialog in the document ends its hold on the page.
  const kept = new Map([...shown.current.map((row): [string, Row] => [keyOf(row), row]), ...fresh]);
  shown.current = document.querySelector('dialog[open]') ? [...kept.values()] : rows;
  return shown.current;
}

/**
 * Where a dialog is taken away all the same, says so, or it would seem to have worked. Pass each of its writes through
 * the function that this returns.
 */
export function useVanishing(open: boolean, title: string): <Result>(write: Promise<Result>) => Promise<Result> {
  const state = useRef<{ page?: string | undefined; write?: Promise<unknown> | undefined }>({});
  useLayoutEffect(() => {
    state.current = { page: open ? location.hash : undefined };
  }, [open]);
  useEffect(
    () => () => {
      const { page, write = Promise.reject() } = state.current;
      write.catch((error: unknown) => {
        if (page !== location.hash) return;
        if (failureOf(error).code === 'no-answer') toast(`“${title}” got no answer, but seems to have been done.`);
        else toast(`“${title}” was not done: what it was about has changed, or been settled by someone else.`, 'bad');
      });
    },
    [],
  );
  return (write) => {
    state.current.write = write;
    return write;
  };
}
