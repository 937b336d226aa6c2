import { useState } from 'preact/hooks';
import type { Item } from '../api/client.ts';
import { useList } from '../api/queries.ts';
import { Ask } from '../form/form.tsx';
import { fields } from '../form/schema.ts';
import { playerName } from '../people/player-name.ts';
import { useSim } from '../shell/sim-context.ts';
import { Badge, Card, Page } from '../ui/page.tsx';
import { Search } from '../ui/search.tsx';
import { Empty, Listed } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';
import { dateAndTime } from '../ui/words.ts';

type Key = Item<'GET ~/keys'>;

const KINDS = { enroll: 'Enrollment key', hud: 'HUD', stone: 'Stone', prop: 'Guard' };
const ENROLLED = fields({
  enrolled: {
    type: 'boolean',
    title: 'Also revoke every key that it enrolled',
    description: 'Everyone then needs a new HUD from the giver.',
  },
});

function State({ one: { revokedAt, current, staff } }: { one: Key }) {
  if (revokedAt) return <Badge tone="bad">Revoked</Badge>;
  return <Badge tone="good">{current ? 'In the scripts' : staff ? 'Paired with staff' : 'Working'}</Badge>;
}

function KeyRows({ keys }: { keys: Key[] }) {
  const { api, href } = useSim();
  const revoke = ({ id, kind, current }: Key) => (
    <Ask
      label="Revoke"
      title={`Revoke this ${kind === 'enroll' ? '' : `${KINDS[kind]}'s `}key?`}
      look="small danger"
      schema={kind === 'enroll' ? ENROLLED : undefined}
      done="Revoked."
      onSubmit={(body) => api.call('POST ~/keys/:id/revoke', { id, body })}
    >
      {kind === 'enroll'
        ? `A giver that holds it stops working.${current ? ' It is the one in your scripts now, so a new one takes its place: give the giver the new obelisk-giver afterwards.' : ''}`
        : 'The object can get a new one from the giver. To keep a person out, ban them instead.'}
    </Ask>
  );
  return (
    <Table
      rows={keys}
      keyOf={({ id }) => id}
      columns={{
        Key: ({ kind, owner, username }) => (
          <>
            {KINDS[kind]} {owner && <a href={href('players', owner)}>{playerName({ username, avatar: owner })}</a>}
          </>
        ),
        Made: ({ createdAt }) => dateAndTime(createdAt),
        State: (one) => <State one={one} />,
      }}
      actions={(one) => !one.revokedAt && revoke(one)}
    />
  );
}

export function Keys() {
  const { api, href } = useSim();
  const [q, setQ] = useState('');
  const enrolling = useList(api, 'GET ~/keys', { query: { enroll: 'true' } });
  const all = useList(api, 'GET ~/keys', { query: { q, limit: 30, enroll: 'false' } });
  const rotate = (
    <Ask
      label="Make a new key"
      look="small"
      done="obelisk-giver now carries the new key."
      onSubmit={() => api.call('POST ~/keys/rotate')}
    >
      Each obelisk-giver that you copy from now on carries the new key. The old one works on until you revoke it.
    </Ask>
  );
  return (
    <Page title="Keys" lead="You need this page only if a key has leaked.">
      <Card title="The key in your giver" actions={rotate}>
        <p>
          Whoever reads it can pose as any player, though never as staff. If it leaks: make a new key, put the new{' '}
          <a href={href('scripts')}>obelisk-giver</a> in each giver in place of the old, and revoke the old key.
        </p>
        <Listed pages={enrolling} empty={<Empty title="There is no enrollment key" />}>
          {(keys) => <KeyRows keys={keys} />}
        </Listed>
      </Card>
      <Card title="Keys of HUDs, Stones and guards">
        <Search label="Search by username or UUID" onSearch={setQ} />
        <Listed
          pages={all}
          empty={
            <Empty title={q ? 'No key matches' : 'None yet'}>
              Each object gets its own key when it first calls in.
            </Empty>
          }
        >
          {(keys) => <KeyRows keys={keys} />}
        </Listed>
      </Card>
    </Page>
  );
}
