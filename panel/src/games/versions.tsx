import { useState } from 'preact/hooks';
import type { Reply } from '../api/client.ts';
import { useList } from '../api/queries.ts';
import { Form } from '../form/form.tsx';
import { useSim } from '../shell/sim-context.ts';
import { Do } from '../ui/buttons.tsx';
import { Modal } from '../ui/modal.tsx';
import { Badge, Card } from '../ui/page.tsx';
import { Listed } from '../ui/states.tsx';
import { dateAndTime, plain } from '../ui/words.ts';
import { ImpactOf } from './impact.tsx';

const CALLED: Record<string, string> = { picks: 'races and classes', checks: 'dice', advancement: 'growing' };

const changedIn = (parts: string[]): string =>
  parts.length > 0 ? `Changed: ${parts.map((part) => CALLED[part] ?? plain(part).toLowerCase()).join(', ')}` : '';

export function Versions({ id, latest }: { id: string; latest: number }) {
  const { api, may } = useSim();
  const pages = useList(api, 'GET ~/games/:id/versions', { id, query: { limit: 10 } });
  const [tried, setTried] = useState<Reply<'POST ~/games/:id/restore'> & { from: number }>();
  const tryOut = async (from: number): Promise<void> =>
    setTried({
      ...(await api.call('POST ~/games/:id/restore', { id, query: { dryRun: 'true' }, body: { from } })),
      from,
    });
  const close = (): void => setTried(undefined);
  return (
    <Card title="Versions">
      <Listed pages={pages} empty={null}>
        {(versions) => (
          <ul class="rows">
            {versions.map(({ version, at, parts }) => (
              <li key={version}>
                <div>
                  <strong>Version {version}</strong> {version === latest && <Badge tone="good">In play</Badge>}
                  <p class="quiet">{[dateAndTime(at), changedIn(parts)].filter(Boolean).join(' · ')}</p>
                </div>
                {may('admin') && version < latest && (
                  <Do look="small" work={() => tryOut(version)}>
                    Bring back version {version}
                  </Do>
                )}
              </li>
            ))}
          </ul>
        )}
      </Listed>
      {tried && (
        <Modal title={`Bring back version ${tried.from}`} wide onClose={close}>
          <ImpactOf impact={tried.impact} />
          <Form
            submit="Bring it back"
            done="Brought back."
            onSubmit={() =>
              api.call('POST ~/games/:id/restore', { id, body: { from: tried.from, version: tried.version } })
            }
            onClose={close}
          />
        </Modal>
      )}
    </Card>
  );
}
