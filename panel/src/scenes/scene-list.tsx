import type { ShownScene } from '../../../src/sim/play/show-scene.ts';
import { useList } from '../api/queries.ts';
import { useLive } from '../api/use-live.ts';
import { useSim } from '../shell/sim-context.ts';
import { Card, Page } from '../ui/page.tsx';
import { Empty, Listed } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';
import { ago, dateAndTime } from '../ui/words.ts';
import { type Kind, titleOf } from './scene.ts';
import { SceneState } from './scene-state.tsx';

const WORDS = {
  fights: {
    title: 'Fights',
    lead: 'Every fight, with each of its rolls.',
    how: 'One appears here as soon as someone attacks.',
  },
  tables: {
    title: 'Tables',
    lead: 'Groups that play with a GM.',
    how: 'One appears here when a GM chooses Open table on their HUD.',
  },
};

export function SceneRows({ scenes }: { scenes: ShownScene[] }) {
  const { href, now, game } = useSim();
  const kindOf = (scene: ShownScene): Kind => (game(scene.ruleset)?.sceneKind === 'fight' ? 'fights' : 'tables');
  return (
    <Table
      rows={scenes}
      keyOf={({ id }) => id}
      columns={{
        Who: (scene) => <a href={href(kindOf(scene), scene.id)}>{titleOf(scene)}</a>,
        State: (scene) => <SceneState scene={scene} />,
        Game: ({ ruleset }) => game(ruleset)?.name,
        Began: ({ openedAt }) => dateAndTime(openedAt),
        'Last move': ({ movedAt }) => ago(movedAt, now()),
      }}
    />
  );
}

export function SceneList({ kind }: { kind: Kind }) {
  const { api, href } = useSim();
  const live = useLive(api, `GET ~/${kind}`, { query: { live: 'true' } });
  const pages = useList(
    api,
    `GET ~/${kind}`,
    { query: { limit: 30 } },
    live.data?.items.map(({ id, seq }) => [id, seq]),
  );
  const { title, lead, how } = WORDS[kind];
  const empty = (
    <Empty title={`No ${kind} yet`}>
      {how} Until then, there is the <a href={href('practice')}>practice table</a>.
    </Empty>
  );
  return (
    <Page title={title} lead={lead}>
      <Card>
        <Listed pages={pages} empty={empty}>
          {(scenes) => <SceneRows scenes={scenes} />}
        </Listed>
      </Card>
    </Page>
  );
}
