/** Helps a sim to list its regions, by offering those where its HUDs have been. */
import { useRead } from '../api/queries.ts';
import { useLive } from '../api/use-live.ts';
import { useSim } from '../shell/sim-context.ts';
import { Do } from '../ui/buttons.tsx';
import { Badge } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';

const same = (one: string, other: string): boolean => one.toLowerCase() === other.toLowerCase();

function RegionRows({ listed }: { listed: string[] }) {
  const { api } = useSim();
  const seen = useLive(api, 'GET ~/regions').data?.items ?? [];
  const offered = seen.map(({ region }) => region).filter((region) => !listed.some((one) => same(one, region)));
  const save = (regions: string[]): Promise<unknown> =>
    api.call('PATCH ~/settings', { body: { regions }, basedOn: { regions: listed } });
  if (listed.length + offered.length === 0) return <p class="quiet">A region shows here once a HUD is worn in it.</p>;
  return (
    <ul class="rows">
      {listed.map((region) => (
        <li key={region}>
          <span>
            {region} <Badge tone="good">Listed</Badge>
          </span>
          <Do look="small" work={() => save(listed.filter((one) => one !== region))}>
            Remove {region}
          </Do>
        </li>
      ))}
      {offered.map((region) => (
        <li key={region}>
          <span>{region}</span>
          <Do look="small" work={() => save([...listed, region])}>
            Add {region}
          </Do>
        </li>
      ))}
    </ul>
  );
}

export function Regions() {
  const { api, href } = useSim();
  const load = useRead(api, 'GET ~/settings');
  return (
    <>
      <p>
        Add every region that is part of your sim. Anywhere else, a HUD makes no moves and calls in seldom. With none
        listed, HUDs worn all over the grid keep calling, which can use up a free host's day. You can also type names in{' '}
        <a href={href('settings')}>Settings</a>.
      </p>
      <Loaded load={load}>{({ regions }) => <RegionRows listed={regions} />}</Loaded>
    </>
  );
}
