/** Walks a sim's owner through building the objects, and ticks each off as it calls in. */
import type { ComponentChildren } from 'preact';
import type { Reply } from '../api/client.ts';
import { useRead } from '../api/queries.ts';
import { useLive } from '../api/use-live.ts';
import { useSim } from '../shell/sim-context.ts';
import { Copy, Do, saveFile } from '../ui/buttons.tsx';
import { Badge, Card } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';

/** In the order in which the builder asks for them. */
const JOBS = ['builder', 'link', 'show', 'hud', 'stone', 'titler', 'giver', 'guard', 'experience'];
const OPTIONAL: Record<string, string> = {
  guard: 'only for guards and other props',
  experience: 'only with an Experience: add it to the finished HUD and giver',
};

function Files({ scripts }: Pick<Reply<'GET ~/scripts'>, 'scripts'>) {
  return (
    <ul class="rows">
      {JOBS.map((job) => {
        const name = `obelisk-${job}`;
        const source = scripts[`${name}.lsl`] ?? '';
        return (
          <li key={job}>
            <span>
              <code>{name}</code> <span class="quiet">{OPTIONAL[job]}</span>
            </span>
            <div class="buttons">
              <Copy text={source} what={name} look="small" />
              <button
                type="button"
                class="small"
                aria-label={`Download ${name}`}
                onClick={() => saveFile(`${name}.lsl`, source)}
              >
                Download
              </button>
            </div>
          </li>
        );
      })}
    </ul>
  );
}

function InSecondLife({ address }: { address: string }) {
  const load = useRead(useSim().api, 'GET ~/scripts', { query: { address } });
  return (
    <ol class="bullets">
      <li>Rez a box where you may build and run scripts, with room for 100 prims. Open its Content tab.</li>
      <li>
        For each script, from the top: press New Script, open it, paste over its text, and save. They need no names.
        From the first one on, the box's floating text says what is next.
        <Loaded load={load}>{({ scripts }) => <Files scripts={scripts} />}</Loaded>
      </li>
      <li>
        On the Content tab press Permissions. Under Next owner, tick Copy and untick Modify. Tick the same for the box,
        on the General tab.
      </li>
      <li>Right-click the box and Take Copy. Drag that copy into the Content tab.</li>
      <li>Answer Yes three times. The objects build themselves in about a minute, and the box becomes the giver.</li>
      <li>Take the Stone, and drag it into the HUD's Content tab. The HUD puts itself on you.</li>
      <li>
        Detach the HUD and the titler, and drag both into the giver. Leave the giver where players arrive.{' '}
        <strong>It holds your sim's key</strong>, so let nobody copy it.
      </li>
    </ol>
  );
}

function OnOpenSim({ address }: { address: string }) {
  const { api } = useSim();
  const download = async (): Promise<void> =>
    saveFile('kit.iar', await api.download('GET ~/scripts/kit.iar', { query: { address } }));
  return (
    <>
      <p>
        One file holds the finished objects, and your sim's key. Type this at the simulator's console, with your own
        name and password:
      </p>
      <p>
        <code>load iar First Last / password kit.iar</code>
      </p>
      <p>
        Then log in again, rez the giver from the Obelisk folder, and touch it for a HUD. With no console, use the steps
        for Second Life.
      </p>
      <div class="buttons">
        <Do work={download} done="kit.iar is downloaded.">
          Download kit.iar
        </Do>
      </div>
    </>
  );
}

export function Building({ address }: { address: string }) {
  return (
    <Card title="2. Build the objects">
      <h3>On OpenSim</h3>
      <OnOpenSim address={address} />
      <h3>In Second Life</h3>
      <InSecondLife address={address} />
    </Card>
  );
}

function CallIn({ seen, children }: { seen: { region: string | null } | undefined; children: ComponentChildren }) {
  return (
    <li>
      <span>{children}</span>
      {seen ? <Badge tone="good">✓ Called in{seen.region && ` from ${seen.region}`}</Badge> : <Badge>Not yet</Badge>}
    </li>
  );
}

export function CallIns() {
  const { api } = useSim();
  const { data = {} } = useLive(api, 'GET ~/scripts/call-ins');
  const giver = useLive(api, 'GET ~/givers').data?.givers.find(({ silentSince }) => silentSince === null);
  return (
    <Card title="3. See them call in">
      <ul class="rows" aria-live="polite">
        <CallIn seen={giver}>The giver, once it is built or rezzed</CallIn>
        <CallIn seen={data.hud}>The HUD, once you have touched the giver and chosen Wear now</CallIn>
        <CallIn seen={data.stone}>The Stone, once a HUD has placed one</CallIn>
        <CallIn seen={data.prop}>A guard or other prop, if you want one</CallIn>
      </ul>
      <p class="quiet">The titler never calls the server. Only objects with the present key are counted.</p>
    </Card>
  );
}
