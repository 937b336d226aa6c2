import { useLive } from '../api/use-live.ts';
import { useSim } from '../shell/sim-context.ts';
import { Card, Note, Page } from '../ui/page.tsx';
import { PublicAddress } from './address.tsx';
import { Building, CallIns } from './building.tsx';
import { Regions } from './regions.tsx';

function FirstHud({ address }: { address: string }) {
  const { api, href } = useSim();
  const { data } = useLive(api, 'GET ~');
  return (
    <Card title="4. Wear the HUD">
      <div role="status">
        {data?.hudSeen ? (
          <Note tone="good">
            <p>
              <strong>A HUD has called in.</strong> Your sim is ready to play.
            </p>
            <a href={href('staff')}>Invite your staff</a>
          </Note>
        ) : (
          <p class="listening">Waiting for the first HUD. This changes by itself when one calls in.</p>
        )}
      </div>
      {!data?.hudSeen && (
        <>
          <h3>If nothing happens within a minute</h3>
          <ul class="bullets">
            <li>
              The grid cannot reach the address. On a phone with Wi-Fi off, <code>{address}/healthz</code> should show
              “ok”.
            </li>
            <li>No giver stands in the region, or the text over it names a fault. A HUD gets its key from it.</li>
            <li>The HUD is on the ground. It calls in only while it is worn.</li>
            <li>The parcel forbids scripts, or one of the HUD's three is missing or not running.</li>
            <li>The scripts were copied before you set the address. Build with the new ones.</li>
            <li>
              The address redirects, often from http:// to https://. Scripts do not follow, so give the final one.
            </li>
            <li>A firewall is in the way. On Cloudflare, turn off Bot Fight Mode.</li>
            <li>On OpenSim, obelisk-link needs version 0.9.3.1 or later to compile.</li>
          </ul>
        </>
      )}
    </Card>
  );
}

export function Scripts() {
  const { about, href } = useSim();
  const { address } = about;
  return (
    <Page
      title={about.hudSeen ? 'Scripts' : `Set up ${about.name}`}
      lead="Five steps put Obelisk in-world. There is nothing to buy or upload."
    >
      {!about.hudSeen && (
        <Note>
          <p>You can play a fight right now, with no viewer, and come back to this.</p>
          <a class="button primary" href={href('practice')}>
            Try the practice table
          </a>
        </Note>
      )}
      <Card title="1. Say where this server is">
        <PublicAddress />
      </Card>
      {/* By key, so that scripts with the old address cannot be copied while the new ones load. */}
      <Building key={address} address={address} />
      <CallIns />
      <FirstHud address={address} />
      <Card title="5. List your regions">
        <Regions />
      </Card>
    </Page>
  );
}
