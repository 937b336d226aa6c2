/** What a page shows while it loads, when it cannot, and when there is nothing to show. */
import type { ComponentChildren } from 'preact';
import type { Load, More } from '../api/queries.ts';
import { refresh } from '../api/queries.ts';
import { Note } from './page.tsx';

export function Loading() {
  return (
    <div class="loading" role="status">
      <span class="unseen">Loading</span>
      <i />
      <i />
      <i />
    </div>
  );
}

export function Empty({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <div class="empty">
      <strong>{title}</strong>
      {children && <p>{children}</p>}
    </div>
  );
}

export function Loaded<Data>({
  load: { data, failure },
  children,
}: {
  load: Load<Data>;
  children(data: Data): ComponentChildren;
}) {
  if (failure?.status === 404)
    return <Note tone="bad">This is not here. It may have been deleted, or its link may have been cut short.</Note>;
  return (
    <>
      {failure && (
        <Note tone="bad">
          <p>
            <strong>{data === undefined ? 'This could not be loaded.' : 'What you see may be out of date.'}</strong>{' '}
            {failure.message}
          </p>
          <button type="button" onClick={refresh}>
            Try again
          </button>
        </Note>
      )}
      {data === undefined ? !failure && <Loading /> : children(data)}
    </>
  );
}

function ShowMore({ ask, state }: More) {
  return (
    <div class="buttons">
      <button type="button" aria-busy={state === 'loading'} onClick={ask}>
        Show more
      </button>
      {state === 'failed' && <small>No more could be loaded.</small>}
    </div>
  );
}

interface ListedProps<Item> {
  pages: Load<{ items: Item[]; next: string | null }> & { more?: More };
  empty: ComponentChildren;
  children(items: Item[]): ComponentChildren;
}

export function Listed<Item>({ pages, empty, children }: ListedProps<Item>) {
  return (
    <Loaded load={pages}>
      {({ items, next }) => (
        <>
          {items.length > 0 ? children(items) : empty}
          {next !== null && pages.more && <ShowMore {...pages.more} />}
        </>
      )}
    </Loaded>
  );
}
