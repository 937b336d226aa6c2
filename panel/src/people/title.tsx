import { useLive } from '../api/use-live.ts';
import { useSim } from '../shell/sim-context.ts';
import { Do } from '../ui/buttons.tsx';
import { Card } from '../ui/page.tsx';

/** What the player has put on their titler, if anything. */
export function Title({ id }: { id: string }) {
  const { api } = useSim();
  const { data } = useLive(api, 'GET ~/characters/:id/title', { id });
  if (!data?.line && !data?.colour) return null;
  const clear = (
    <Do look="small" work={() => api.call('DELETE ~/characters/:id/title', { id })} done="The title is cleared.">
      Clear the title
    </Do>
  );
  return (
    <Card title="Titler" actions={clear}>
      <p>{[data.line && `“${data.line}”`, data.colour && `in ${data.colour}`].filter(Boolean).join(' ')}</p>
    </Card>
  );
}
