import { useState } from 'preact/hooks';
import type { Item } from '../api/client.ts';
import { useList } from '../api/queries.ts';
import { isAvatar } from '../people/player-name.ts';
import { useSim } from '../shell/sim-context.ts';
import { Badge, Card, Page } from '../ui/page.tsx';
import { Search } from '../ui/search.tsx';
import { Empty, Listed } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';
import { dateAndTime } from '../ui/words.ts';

type Act = Item<'GET ~/audit'>;

const MOST_DETAIL = 200;

function Detail({ detailText }: Act) {
  const [whole, setWhole] = useState(detailText.length <= MOST_DETAIL);
  if (whole) return detailText;
  return (
    <>
      {detailText.slice(0, MOST_DETAIL)}…{' '}
      <button type="button" class="small" onClick={() => setWhole(true)}>
        Show all
      </button>
    </>
  );
}

function Target({ act: { target, targetName, targetKind } }: { act: Act }) {
  const { href } = useSim();
  if (targetKind && targetKind !== 'aside') return <a href={href(`${targetKind}s`, target)}>a {targetKind}</a>;
  if (isAvatar(target)) return <a href={href('players', target)}>{targetName ?? 'a player'}</a>;
  if (/^char-\d+$/.test(target)) return <a href={href('characters', target)}>{targetName}</a>;
  return targetName;
}

export function Audit() {
  const { api } = useSim();
  const [q, setQ] = useState('');
  const pages = useList(api, 'GET ~/audit', { query: { q, limit: 50 } });
  return (
    <Page title="Audit log" lead="All that staff have done. An act on a fight or a sheet of their own is flagged.">
      <Card>
        <Search label="Search by name, action or detail" onSearch={setQ} />
        <Listed pages={pages} empty={<Empty title={q ? 'Nothing matches' : 'Staff have done nothing yet'} />}>
          {(acts) => (
            <Table
              rows={acts}
              keyOf={({ n }) => n}
              columns={{
                What: (act) => (
                  <>
                    {act.action} {act.flagged && <Badge tone="bad">Their own</Badge>}
                  </>
                ),
                On: (act) => <Target act={act} />,
                Who: ({ name }) => name,
                Detail: (act) => <Detail {...act} />,
                When: ({ at }) => <time>{dateAndTime(at)}</time>,
              }}
            />
          )}
        </Listed>
      </Card>
    </Page>
  );
}
