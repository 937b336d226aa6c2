import { useState } from 'preact/hooks';
import { clientOf } from '../api/client.ts';
import { forgetTokens, SERVER, useTokens } from '../api/session.ts';
import { Ask } from '../form/form.tsx';
import { go } from './address.ts';
import { Brand } from './outside.tsx';
import { SECTIONS } from './sections.tsx';
import { ROLE_NAMES, useSim } from './sim-context.ts';

const invited = (tokens: Map<string, string>): [string, string][] => [...tokens].filter(([sim]) => sim !== SERVER);

/** The browser forgets its tokens even where the server cannot be told. */
async function signOut(tokens: Map<string, string>): Promise<void> {
  await Promise.allSettled(invited(tokens).map(([sim, token]) => clientOf(sim, token).call('POST ~/sign-out')));
  forgetTokens();
  go('#/');
}

export function Menu({ current }: { current: string }) {
  const { about, queue, may, href } = useSim();
  const tokens = useTokens();
  const [open, setOpen] = useState(false);
  const waiting = queue.data?.items.length ?? 0;
  return (
    <header class={open ? 'menu open' : 'menu'}>
      <button type="button" class="skip" onClick={() => document.querySelector('h1')?.focus()}>
        Skip to the page
      </button>
      <div class="menu-top">
        <Brand />
        <button type="button" class="menu-toggle" aria-expanded={open} onClick={() => setOpen(!open)}>
          Menu {waiting > 0 && <span class="count">{waiting}</span>}
        </button>
      </div>
      <nav aria-label="Panel">
        <p class="menu-sim">{about.name}</p>
        {Object.entries(SECTIONS).map(([group, sections]) => (
          <div key={group}>
            <p class="menu-group">{group}</p>
            {sections
              .filter(({ role = 'dm' }) => may(role))
              .map(({ path, label }) => (
                <a
                  key={path}
                  href={href(path)}
                  aria-current={path === current ? 'page' : undefined}
                  onClick={() => setOpen(false)}
                >
                  {label}
                  {path === '' && waiting > 0 && <span class="count">{waiting} waiting</span>}
                </a>
              ))}
          </div>
        ))}
        <div class="menu-foot">
          <p>
            {about.you.name} ({ROLE_NAMES[about.you.role]})
          </p>
          <a href="#/all-sims">All sims</a>
          <a href="#/reference">API</a>
          <Ask label="Sign out" title="Sign out?" onSubmit={() => signOut(tokens)}>
            {invited(tokens).length > 0
              ? 'This signs you out of every browser and device, not only this one. To come back you will need a new link from an admin or the owner.'
              : "This signs out only this browser. To come back you will need the server's secret."}
          </Ask>
        </div>
      </nav>
    </header>
  );
}
