import { type ComponentChildren, createContext } from 'preact';
import { useContext, useEffect, useLayoutEffect, useRef } from 'preact/hooks';

const LONG_TITLE = 40;

/** How much waits for staff, which a tab's title shows while another tab is in front. */
export const WaitingContext = createContext(0);

interface PageProps {
  title: string;
  lead?: ComponentChildren;
  back?: [label: string, href: string];
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

/** Takes the focus when it appears, as a newly loaded document would. */
export function Page({ title, lead, back, actions, children }: PageProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  const waiting = useContext(WaitingContext);
  useEffect(() => {
    document.title = `${waiting > 0 ? `(${waiting}) ` : ''}${title} · Obelisk`;
  }, [title, waiting]);
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  return (
    <>
      <div class="page-head">
        <div>
          {back && (
            <a class="back" href={back[1]}>
              {back[0]}
            </a>
          )}
          <h1 ref={heading} tabIndex={-1} class={title.length > LONG_TITLE ? 'long' : undefined}>
            {title}
          </h1>
          {lead && <p class="lead">{lead}</p>}
        </div>
        {actions && <div class="buttons">{actions}</div>}
      </div>
      {children}
    </>
  );
}

export function Card({ title, actions, children }: Pick<PageProps, 'actions' | 'children'> & { title?: string }) {
  return (
    <section class="card">
      {title && (
        <div class="card-head">
          <h2>{title}</h2>
          {actions && <div class="buttons">{actions}</div>}
        </div>
      )}
      {children}
    </section>
  );
}

export type Tone = 'good' | 'warn' | 'bad' | 'plain';

export function Badge({ tone = 'plain', children }: { tone?: Tone; children: ComponentChildren }) {
  return <span class={`badge ${tone}`}>{children}</span>;
}

export function Note({ tone = 'plain', children }: { tone?: Tone; children: ComponentChildren }) {
  return (
    <div class={`note ${tone}`} role={tone === 'bad' ? 'alert' : undefined}>
      {children}
    </div>
  );
}

export function Tabs({ label, tabs }: { label: string; tabs: { label: string; href: string; current: boolean }[] }) {
  return (
    <nav class="tabs" aria-label={label}>
      {tabs.map((tab) => (
        <a key={tab.href} href={tab.href} aria-current={tab.current ? 'page' : undefined}>
          {tab.label}
        </a>
      ))}
    </nav>
  );
}
