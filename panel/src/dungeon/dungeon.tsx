/** A DM's page: tick the players, and then start an encounter on them, speak, roll, ask for a check or spring a trap. */

import { useState } from 'preact/hooks';
import type { Body, Reply } from '../api/client.ts';
import { useRead } from '../api/queries.ts';
import { useLive } from '../api/use-live.ts';
import { Ask } from '../form/form.tsx';
import { nameOfItem } from '../form/references.ts';
import { fields, type Option, type Schema, text } from '../form/schema.ts';
import { useSim } from '../shell/sim-context.ts';
import { Do } from '../ui/buttons.tsx';
import { Card, Page } from '../ui/page.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';
import { dateAndTime, listed } from '../ui/words.ts';
import { ImportTemplates } from './import-templates.tsx';

type Player = Reply<'GET ~/dungeon'>['players'][number];

const choice = (title: string, options: Option[]): Schema => ({ type: 'string', title, options });

function Story({ party }: { party: Player[] }) {
  const { api } = useSim();
  const characters = party.map(({ id }) => id);
  const { stats = [], bars = [] } = party[0] ?? {};
  const names = listed(party.map(({ name }) => name));
  return (
    <div class="buttons">
      <Ask<{ text: string; name?: string }>
        label="Speak"
        schema={fields({ name: text('As', 60, "An NPC's name. Empty for the narrator."), text: text('Words', 800) }, [
          'name',
        ])}
        onSubmit={({ text, name }) =>
          api.call('POST ~/dungeon/say', { body: { characters, text, name: name || undefined } })
        }
      >
        It is said in local chat, beside {names}.
      </Ask>
      <Ask<{ dice: string }>
        label="Roll"
        schema={fields({ dice: text('Dice', 200, 'Such as 1d6, or 1d20+4 and what it is for.') })}
        onSubmit={({ dice }) => api.call('POST ~/dungeon/roll', { body: { characters, dice } })}
      />
      <Ask<{ stat: string; about?: string }>
        label="Ask for a check"
        submit="Ask"
        schema={fields({ stat: choice('Stat', stats), about: text('What for', 200) }, ['about'])}
        onSubmit={(body) => api.call('POST ~/dungeon/check', { body: { characters, ...body } })}
      >
        A dialog asks {names} to roll.
      </Ask>
      <Ask<{ name: string; dice: string; stat?: string }>
        label="Spring a trap"
        submit="Spring it"
        schema={fields(
          { name: text('Name', 60), dice: text('Damage', 60, 'Such as 1d6.'), stat: choice('Avoided with', stats) },
          ['stat'],
        )}
        onSubmit={({ stat, ...body }) =>
          api.call('POST ~/dungeon/trap', { body: { characters, ...body, stat: stat || undefined } })
        }
      >
        It strikes {names}, and armor does not count. With a stat, a success takes nothing and a partial success half.
      </Ask>
      <Ask<{ bar: string; by: number }>
        label="Adjust"
        schema={fields({
          bar: choice('Bar or status', bars),
          by: { type: 'integer', title: 'By', description: '-3 takes 3. A status is given by 1, and ended by -1.' },
        })}
        onSubmit={(body) => api.call('POST ~/dungeon/adjust', { body: { characters, ...body } })}
      >
        It changes {names}, aloud.
      </Ask>
    </div>
  );
}

const groupsOf = (templates: Option[]): Schema =>
  fields(
    {
      npcs: {
        type: 'array',
        title: 'NPCs',
        minItems: 1,
        default: [{ count: 1 }],
        items: fields({
          template: choice('Template', templates),
          count: { type: 'integer', title: 'How many', minimum: 1, maximum: 20, default: 1 },
        }),
      },
      first: choice('Who goes first', [
        { value: 'characters', label: 'The players' },
        { value: 'npcs', label: 'The NPCs' },
      ]),
      auto: { type: 'boolean', title: 'The server takes their turns', default: true },
    },
    ['first', 'auto'],
  );

type Opening = Omit<Body<'POST ~/encounters'>, 'characters'>;

function Encounters({ party }: { party: Player[] }) {
  const { api, href } = useSim();
  const saved = useRead(api, 'GET ~/catalog/:kind', { kind: 'encounters' }).data?.items ?? [];
  const templates = useRead(api, 'GET ~/catalog/:kind', { kind: 'npcs' }).data?.items ?? [];
  async function open(body: Opening): Promise<void> {
    const { id } = await api.call('POST ~/encounters', { body: { ...body, characters: party.map((one) => one.id) } });
    location.assign(href('fights', id));
  }
  const options = templates.map(({ id, item }) => ({ value: id, label: nameOfItem(id, item) }));
  return (
    <Card title="Encounters">
      {saved.length > 0 && (
        <Table
          rows={saved}
          keyOf={({ id }) => id}
          columns={{ Name: ({ id, item }) => nameOfItem(id, item), Who: ({ reading }) => reading }}
          actions={({ id }) =>
            party.length > 0 && (
              <Do look="small" work={() => open({ saved: id })}>
                Start
              </Do>
            )
          }
        />
      )}
      <div class="buttons">
        {party.length > 0 && options.length > 0 && (
          <Ask<Opening> label="Start another" submit="Start" schema={groupsOf(options)} onSubmit={open} />
        )}
        <a href={href('rules', 'encounters')}>Saved encounters</a>
        <a href={href('rules', 'npcs')}>NPC templates</a>
      </div>
    </Card>
  );
}

function Running({ players, story }: Reply<'GET ~/dungeon'>) {
  const { href } = useSim();
  const [ticked, setTicked] = useState<string[]>([]);
  const party = players.filter(({ id }) => ticked.includes(id));
  const toggle = (id: string): void =>
    setTicked(ticked.includes(id) ? ticked.filter((one) => one !== id) : [...ticked, id]);
  return (
    <>
      <Card title="Players">
        {players.length === 0 ? (
          <Empty title="Nobody is here in character" />
        ) : (
          <Table
            rows={players}
            keyOf={({ id }) => id}
            columns={{
              Name: ({ id, name }) => (
                <label class="check">
                  <input type="checkbox" checked={ticked.includes(id)} onChange={() => toggle(id)} /> {name}
                </label>
              ),
              Where: ({ zone, fight }) => (fight ? <a href={href('fights', fight)}>In a fight</a> : zone),
              Condition: ({ condition }) => condition,
            }}
            actions={({ zone }) => (
              <button
                type="button"
                class="small"
                onClick={() => setTicked(players.flatMap((one) => (one.zone === zone ? one.id : [])))}
              >
                All who are there
              </button>
            )}
          />
        )}
        {party.length > 0 ? <Story party={party} /> : <p class="quiet">Tick those whom you are running it for.</p>}
        <p class="quiet">
          The winners share what monsters carry. For other treasure, make an award under{' '}
          <a href={href('here')}>Who is here</a>.
        </p>
      </Card>
      <Encounters party={party} />
      {story.length > 0 && (
        <Card title="Lately, outside fights">
          <Table
            rows={story}
            keyOf={({ id }) => id}
            columns={{ What: (line) => line.text, When: ({ at }) => dateAndTime(at) }}
          />
        </Card>
      )}
    </>
  );
}

export function Dungeon() {
  const { api, may } = useSim();
  const dungeon = useLive(api, 'GET ~/dungeon');
  return (
    <Page title="Dungeon" lead="Run a scene for those who are here. You need no character.">
      <Loaded load={dungeon}>{(loaded) => <Running {...loaded} />}</Loaded>
      {may('admin') && <ImportTemplates />}
    </Page>
  );
}
