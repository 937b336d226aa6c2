/** The first run's steps after naming the sim, and the place to fetch the scripts ever after. */
import type { Reply } from '../api/client.ts';
import { useRead } from '../api/queries.ts';
import { useLive } from '../api/use-live.ts';
import { useSim } from '../shell/sim-context.ts';
import { Copy, saveFile } from '../ui/buttons.tsx';
import { Card, Note, Page } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';
import { PublicAddress } from './address.tsx';
import { Regions } from './regions.tsx';

const BUILDING: Record<string, string> = {
  'Obelisk Stone': 'Name it exactly so. Under Next owner, tick Copy and untick Modify and Transfer, and take it.',
  'Obelisk HUD':
    'Put the Stone in it too. Under Next owner, tick Copy and untick Modify and Transfer, take it, and attach it to a HUD point.',
  'Obelisk Titler': 'Optional. A small clear prim, worn on the skull.',
  'Obelisk Giver': 'Put the HUD and the titler in it, and leave it where players arrive.',
  'A guard': "Optional. Write its place's id, from the map, as its description.",
};

const scriptName = (file: string): string => file.replace(/\.lsl$/, '');

function Files({ scripts }: Reply<'GET ~/scripts'>) {
  return (
    <ul class="rows">
      {Object.entries(scripts).map(([file, source]) => (
        <li key={file}>
          <code>{scriptName(file)}</code>
          <div class="buttons">
            <Copy text={source} what={scriptName(file)} look="small" />
            <button
              type="button"
              class="small"
              aria-label={`Download ${scriptName(file)}`}
              onClick={() => saveFile(file, source)}
            >
              Download
            </button>
          </div>
        </li>
      ))}
    </ul>
  );
}

function Filled({ address }: { address: string }) {
  const { api } = useSim();
  const load = useRead(api, 'GET ~/scripts', { query: { address } });
  return (
    <Loaded load={load}>
      {(filled) => (
        <>
          <Card title="2. Copy the scripts">
            <p>
              For each one, choose New Script in your inventory, give it this name, paste over its text, and save with
              Mono ticked. Under Next owner, tick Copy and untick Modify and Transfer:{' '}
              <strong>obelisk-link holds your sim's key</strong>, so it must not be modifiable.
            </p>
            <Files {...filled} />
          </Card>
          <Card title="3. Build the objects">
            <Table
              rows={Object.entries(filled.objects)}
              keyOf={([name]) => name}
              columns={{
                Prim: ([name]) => name,
                'Put in': ([, files]) => files.map(scriptName).join(', '),
                Then: ([name]) => BUILDING[name],
              }}
            />
          </Card>
        </>
      )}
    </Loaded>
  );
}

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
            <li>The HUD is on the ground. It calls in only while it is worn.</li>
            <li>The parcel forbids scripts, or one of the HUD's three is missing or not running.</li>
            <li>The scripts were copied before you set the address. Copy obelisk-link again.</li>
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
      <Filled key={address} address={address} />
      <FirstHud address={address} />
      <Card title="5. List your regions">
        <Regions />
      </Card>
    </Page>
  );
}
