import type { Seen } from '../api/based-on.ts';
import type { Item } from '../api/client.ts';
import { useRead } from '../api/queries.ts';
import { useLiveList } from '../api/use-live.ts';
import { Ask } from '../form/form.tsx';
import { fields, text } from '../form/schema.ts';
import { useSim } from '../shell/sim-context.ts';
import { Do } from '../ui/buttons.tsx';
import type { Tone } from '../ui/page.tsx';
import { Badge, Card, Note, Page } from '../ui/page.tsx';
import { Empty, Listed } from '../ui/states.tsx';
import { dateAndTime } from '../ui/words.ts';
import { Names } from './award.tsx';
import { fromLocal, timeField, toLocal } from './local-time.ts';
import type { Prize } from './prize-fields.ts';
import { PRIZE_FIELDS, prizeBody, usePrizeFields } from './prize-fields.ts';

type Night = Item<'GET ~/events'>;
type Filled = Prize & { name: string; zone?: string; startsAt: string; endsAt: string };

const STATES: Record<Night['state'], [string, Tone]> = {
  planned: ['Planned', 'plain'],
  running: ['Under way', 'good'],
  ended: ['Over', 'plain'],
  unpaid: ['Not paid', 'bad'],
  'called-off': ['Called off', 'plain'],
};
const USUAL_MS = 2 * 3600_000;

function filledFrom({ name, zone, startsAt, endsAt, xp, coins, items }: Night): Filled {
  const [[item, count] = []] = Object.entries(items);
  return {
    name,
    zone: zone ?? undefined,
    startsAt: toLocal(startsAt),
    endsAt: toLocal(endsAt),
    xp,
    coins,
    item,
    count,
  };
}

/** Who has taken part changes all evening, and is no part of the plan. */
const plannedIn = ({ name, zone, startsAt, endsAt, xp, coins, items }: Night): Seen => ({
  name,
  zone,
  startsAt,
  endsAt,
  xp,
  coins,
  items,
});

function Plan({ night }: { night?: Night }) {
  const { api, now } = useSim();
  const options = (useRead(api, 'GET ~/zones').data?.items ?? []).map(({ id, name }) => ({ value: id, label: name }));
  const schema = fields(
    {
      name: text('Name', 80),
      zone: { type: 'string', title: 'Zone', description: 'Empty for the whole sim.', options },
      startsAt: timeField('Starts'),
      endsAt: timeField('Ends'),
      ...usePrizeFields(),
    },
    ['zone', ...PRIZE_FIELDS],
  );
  function save({ name, zone, startsAt, endsAt, ...prize }: Filled, _: unknown, basedOn: Seen): Promise<unknown> {
    const { items, ...counts } = prizeBody(prize);
    // The form has one item, and a program may have planned more.
    const others = Object.fromEntries(Object.entries(night?.items ?? {}).slice(1));
    const times = { startsAt: fromLocal(startsAt), endsAt: fromLocal(endsAt) };
    const body = { name, zone, ...times, ...counts, items: { ...others, ...items } };
    return night
      ? api.call('PUT ~/events/:id', { id: `${night.id}`, body, basedOn })
      : api.call('POST ~/events', { body });
  }
  return (
    <Ask<Filled>
      label={night ? 'Change' : 'Plan an event'}
      look={night ? 'small' : 'primary'}
      submit="Save"
      schema={schema}
      initial={night ? { ...filledFrom(night) } : { startsAt: toLocal(now()), endsAt: toLocal(now() + USUAL_MS) }}
      basedOn={night && plannedIn(night)}
      done="The event is saved."
      onSubmit={save}
    >
      Its start is announced. At its end, whoever has been there in character gets the prize.
    </Ask>
  );
}

/** Whoever is struck off keeps their place in the list, so no row moves under the pointer. */
function Attendees({ night: { id, takingPart, struckOff } }: { night: Night }) {
  const { api } = useSim();
  const all = [...takingPart, ...struckOff].sort((a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id));
  if (all.length === 0) return null;
  return (
    <ul class="rows">
      {all.map((one) => {
        const struck = struckOff.includes(one);
        const input = { id: `${id}`, character: one.id };
        return (
          <li key={one.id}>
            <span>
              {one.name} {struck && <Badge tone="warn">Struck off</Badge>}
            </span>
            <Do
              look="small"
              done={`${one.name} will ${struck ? '' : 'not '}be paid.`}
              work={() => api.call(`${struck ? 'PUT' : 'DELETE'} ~/events/:id/characters/:character`, input)}
            >
              {struck ? 'Put back' : 'Strike off'}
            </Do>
          </li>
        );
      })}
    </ul>
  );
}

function NightCard({ night }: { night: Night }) {
  const { api } = useSim();
  const { name, state, startsAt, endsAt, zoneName, prize, problem, takingPart } = night;
  const id = `${night.id}`;
  const [label, tone] = STATES[state];
  const owing = state === 'running' || state === 'unpaid';
  const actions = (state === 'planned' || owing) && (
    <>
      {state !== 'unpaid' && <Plan night={night} />}
      {owing && (
        <Ask
          label={state === 'running' ? 'End and pay' : 'Pay now'}
          look="small"
          basedOn={plannedIn(night)}
          onSubmit={(_, __, basedOn) => api.call('POST ~/events/:id/end', { id, basedOn })}
        >
          {prize ? `Each who has taken part gets ${prize}.` : 'It has no prize.'}
        </Ask>
      )}
      <Ask
        label="Call off"
        look="small danger"
        done="It is called off."
        basedOn={plannedIn(night)}
        onSubmit={(_, __, basedOn) => api.call('DELETE ~/events/:id', { id, basedOn })}
      >
        Nobody is paid, and whoever has taken part is told so.
      </Ask>
    </>
  );
  return (
    <Card title={name} actions={actions}>
      <p>
        <Badge tone={tone}>{label}</Badge> {dateAndTime(startsAt)} to {dateAndTime(endsAt)}, in{' '}
        {zoneName ?? 'the whole sim'}. {prize && `The prize is ${prize}.`}
      </p>
      {problem && <Note tone="bad">It could not be paid: {problem}</Note>}
      {takingPart.length > 0 && !owing && (
        <div>
          Took part: <Names characters={takingPart} />
        </div>
      )}
      {owing && <Attendees night={night} />}
    </Card>
  );
}

export function Events() {
  const pages = useLiveList(useSim().api, 'GET ~/events', { query: { limit: 10 } });
  return (
    <Page title="Events" lead="An event notes who takes part, and pays them at its end." actions={<Plan />}>
      <Listed
        pages={pages}
        empty={
          <Card>
            <Empty title="No event yet" />
          </Card>
        }
      >
        {(nights) => nights.map((night) => <NightCard key={night.id} night={night} />)}
      </Listed>
    </Page>
  );
}
