import { useState } from 'preact/hooks';
import { useSim } from '../shell/sim-context.ts';
import { Do, Handout, saveFile } from '../ui/buttons.tsx';
import { Card } from '../ui/page.tsx';
import type { Kind } from './scene.ts';

export function Evidence({ kind, id }: { kind: Kind; id: string }) {
  const { api } = useSim();
  const [url, setUrl] = useState<string>();
  const share = async (): Promise<void> => setUrl((await api.call('POST ~/fights/:id/proof', { id })).url);
  const download = async (): Promise<void> =>
    saveFile(`${api.sim}-${id}.json`, await api.download(`GET ~/${kind}/:id/record`, { id }));
  return (
    <Card title="Proof">
      <p>
        {kind === 'fights' && 'Anyone with the link can read this fight, and their own browser checks every die. '}
        The record is a file that <code>obelisk verify</code> checks.
      </p>
      {url && <Handout label="Public link" text={url} />}
      <div class="buttons">
        {kind === 'fights' && !url && (
          <Do look="primary" work={share}>
            Make a public link
          </Do>
        )}
        <Do work={download}>Download the record</Do>
      </div>
    </Card>
  );
}
