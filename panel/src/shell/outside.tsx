import type { ComponentChildren } from 'preact';
import icon from '../icon.svg';
import { Page } from '../ui/page.tsx';

export function Brand() {
  return (
    <span class="brand">
      <img src={icon} alt="" width="32" height="32" />
      Obelisk
    </span>
  );
}

/** The frame of every page that is not inside a sim's panel. */
export function Outside({ wide, sim, children }: { wide?: boolean; sim?: string; children: ComponentChildren }) {
  return (
    <div class={wide ? 'outside wide' : 'outside'}>
      <header>
        <div>
          <Brand />
          <span>{sim}</span>
        </div>
      </header>
      <main>{children}</main>
    </div>
  );
}

export function NotFound() {
  return (
    <Page title="There is no such page" lead="If you followed a link, check that all of it was copied.">
      <p>
        <a href="#/">Go to the first page</a>
      </p>
    </Page>
  );
}
