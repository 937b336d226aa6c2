import { useState } from 'preact/hooks';
import type { Reply } from '../api/client.ts';
import { useSim } from '../shell/sim-context.ts';
import { Do, Handout } from '../ui/buttons.tsx';
import { Card, Page } from '../ui/page.tsx';
import { timeOfDay } from '../ui/words.ts';

export function Pairing() {
  const { api } = useSim();
  const [ticket, setTicket] = useState<Reply<'POST ~/pairing'>>();
  return (
    <Page title="Pair your HUD" lead="So that you need not keep this panel open.">
      <Card>
        <p>
          A paired HUD hears calls for staff, and gains a Staff button: undo, pause, skip, play an NPC, or mark a corner
          for the map. Only that one HUD gets your powers.
        </p>
        {ticket && (
          <div role="status">
            <Handout label="Line to say in local chat" text={`/7 pair ${ticket.code}`} />
            <small>Wear your HUD, and say it before {timeOfDay(ticket.expiresAt)}. It works once.</small>
          </div>
        )}
        <Do look={ticket ? undefined : 'primary'} work={async () => setTicket(await api.call('POST ~/pairing'))}>
          {ticket ? 'Get another code' : 'Get a pairing code'}
        </Do>
      </Card>
    </Page>
  );
}
