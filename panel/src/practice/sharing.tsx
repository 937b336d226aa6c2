import { useState } from 'preact/hooks';
import type { Client } from '../api/client.ts';
import { useSim } from '../shell/sim-context.ts';
import { Do, Handout } from '../ui/buttons.tsx';
import { Card } from '../ui/page.tsx';

/** `twin` is the practice sim's client. */
export function Sharing({ twin }: { twin: Client }) {
  const { api, about } = useSim();
  async function copyRules(): Promise<void> {
    const file = new Blob([JSON.stringify(await api.call('GET ~/rules'))], { type: 'application/json' });
    await twin.call('PUT ~/practice/rules', { file });
  }
  const [url, setUrl] = useState<string>();
  return (
    <Card title="Your rules, and your players">
      {!about.practice && (
        <>
          <p>
            The table has your own games, and otherwise the standard rules. It can take this sim's settings and house
            rules as they are now, in place of its own.
          </p>
          <div class="buttons">
            <Do work={copyRules} done="Copied. Start again to play by them.">
              Use this sim's rules
            </Do>
          </div>
        </>
      )}
      <p>A link opens this table, and nothing else, for 30 days. Each visitor gets characters of their own.</p>
      {url && <Handout label="Practice link" text={url} />}
      <div class="buttons">
        <Do work={async () => setUrl((await twin.call('POST ~/practice/links')).url)}>Make a link</Do>
        <Do work={() => twin.call('DELETE ~/practice/links').then(() => setUrl(undefined))} done="No link works now.">
          Withdraw all links
        </Do>
      </div>
    </Card>
  );
}
