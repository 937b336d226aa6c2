import { useState } from 'preact/hooks';
import { useList } from '../api/queries.ts';
import { useSim } from '../shell/sim-context.ts';
import { Badge, Card, Page } from '../ui/page.tsx';
import { Search } from '../ui/search.tsx';
import { Empty, Listed } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';
import { ago } from '../ui/words.ts';
import { ErasedBans } from './erased-bans.tsx';
import { Mentions } from './mentions.tsx';
import { playerName } from './player-name.ts';

export function Players() {
  const { api, href, may, now } = useSim();
  const [q, setQ] = useState('');
  const pages = useList(api, 'GET ~/people', { query: { q, limit: 50 } });
  const empty = q ? (
    <Empty title="Nobody matches">Try a part of the username, or a character's name.</Empty>
  ) : (
    <Empty title="No players yet">Everyone who wears the HUD appears here.</Empty>
  );
  return (
    <Page title="Players" lead="The avatars behind the characters.">
      {may('admin') && <Mentions />}
      <Card>
        <Search label="Search by username or character" onSearch={setQ} />
        <Listed pages={pages} empty={empty}>
          {(people) => (
            <Table
              rows={people}
              keyOf={({ avatar }) => avatar}
              columns={{
                Player: (person) => (
                  <>
                    <a href={href('players', person.avatar)}>{playerName(person)}</a>{' '}
                    {person.banned && <Badge tone="bad">Banned</Badge>}
                  </>
                ),
                Characters: ({ characters }) => characters.map(({ name }) => name).join(', ') || 'None',
                'Last seen': ({ seenAt }) => (seenAt ? ago(seenAt, now()) : 'Not lately'),
              }}
            />
          )}
        </Listed>
      </Card>
      {may('admin') && <ErasedBans />}
    </Page>
  );
}
