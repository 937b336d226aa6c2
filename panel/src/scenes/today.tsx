import { useLive } from '../api/use-live.ts';
import { FailedHooks } from '../community/discord.tsx';
import { StarterOffer } from '../content/packs.tsx';
import { Activity } from '../people/activity.tsx';
import { useSim } from '../shell/sim-context.ts';
import { Card, Note, Page } from '../ui/page.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { GiverNotices } from './giver-notices.tsx';
import { Queue } from './queue.tsx';
import { SceneRows } from './scene-list.tsx';

export function Today() {
  const { api, about, href, may } = useSim();
  const fights = useLive(api, 'GET ~/fights', { query: { live: 'true' } });
  const tables = useLive(api, 'GET ~/tables', { query: { live: 'true' } });
  const live = {
    data: fights.data && tables.data && [...fights.data.items, ...tables.data.items],
    failure: fights.failure ?? tables.failure,
  };
  return (
    <Page title="Today" lead={`What is happening in ${about.name}.`}>
      {!about.hudSeen && !about.practice && may('admin') && (
        <Note>
          <p>No HUD has called in yet.</p>
          <a class="button primary" href={href('scripts')}>
            Finish setting up
          </a>
        </Note>
      )}
      <GiverNotices />
      <FailedHooks />
      {may('admin') && <StarterOffer />}
      <Queue />
      <Card title="Being played now">
        <Loaded load={live}>
          {(scenes) =>
            scenes.length > 0 ? (
              <SceneRows scenes={scenes} />
            ) : (
              <Empty title="All is quiet">
                To see how a fight goes, try the <a href={href('practice')}>practice table</a>.
              </Empty>
            )
          }
        </Loaded>
      </Card>
      <Activity />
    </Page>
  );
}
