import { useState } from 'preact/hooks';
import { clientOf } from '../api/client.ts';
import { forgetTokens, SERVER, useTokens } from '../api/session.ts';
import { go } from './address.ts';
import { Brand } from './outside.tsx';
import { SECTIONS } from './sections.tsx';
import { ROLE_NAMES, useSim } from './sim-context.ts';

/** The browser forgets its tokens even where the server cannot be told. */
async function signOut(tokens: Map<string, string>): Promise<void> {
  const sims = [...tokens].filter(([sim]) => sim !== SERVER);
  await Promise.allSettled(sims.map(([sim, token]) => clientOf(sim, token).call('POST ~/sign-out')));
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
          <button type="button" onClick={() => signOut(tokens)}>
            Sign out
          </button>
        </div>
      </nav>
    </header>
  );
}
