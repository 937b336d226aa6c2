import type { ComponentType } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { type Client, clientOf } from '../api/client.ts';
import { saved } from '../api/saved.ts';
import { go, hrefOf } from '../shell/address.ts';
import { Outside } from '../shell/outside.tsx';
import { Page } from '../ui/page.tsx';

interface KeptLinkProps {
  kind: string;
  sim: string;
  code: string | undefined;
  page: ComponentType<{ api: Client }>;
}

/** Moves a link's code out of the address bar, where a screenshot would give it away, into this tab's memory. */
export function KeptLink({ kind, sim, code, page: Opened }: KeptLinkProps) {
  const store = useMemo(() => saved<string>(`${kind}.${sim}`, 'sessionStorage'), [kind, sim]);
  const api = useMemo(() => clientOf(sim, store.read() ?? ''), [sim, store]);
  useEffect(() => {
    if (!code) return;
    store.write(code);
    go(hrefOf(kind, sim), 'replace');
  }, [code, kind, sim, store]);
  return code ? null : <Opened api={api} />;
}

export function DeadLink({ children }: { children: string }) {
  return (
    <Outside>
      <Page title="This link does not work any more" lead={children} />
    </Outside>
  );
}
