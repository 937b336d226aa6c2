import { useRead } from '../api/queries.ts';
import { useLiveList } from '../api/use-live.ts';
import { Ask, Form } from '../form/form.tsx';
import { fields, text } from '../form/schema.ts';
import { useSim } from '../shell/sim-context.ts';
import { Do } from '../ui/buttons.tsx';
import { Badge, Card, Page } from '../ui/page.tsx';
import { Empty, Listed, Loaded } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';
import { counted, dateAndTime } from '../ui/words.ts';
import { fromLocal, timeField } from './local-time.ts';

const ANNOUNCEMENT = fields(
  { text: text('What to say', 800), at: timeField('When', "Empty for now. Otherwise in this computer's time zone.") },
  ['at'],
);

function Greeting() {
  const { api, may } = useSim();
  const settings = useRead(api, 'GET ~/settings');
  const schema = fields(
    { greeting: { ...text('Greeting', 800, 'Each player gets it once, and again when you change it.'), minLength: 0 } },
    ['greeting'],
  );
  if (!may('admin')) return null;
  return (
    <Card title="Greeting">
      <Loaded load={settings}>
        {({ greeting }) => (
          <Form<{ greeting: string }>
            schema={schema}
            current={{ greeting }}
            submit="Save the greeting"
            done="The greeting is saved."
            onSubmit={(body, _, seen) => api.call('PATCH ~/settings', { body, basedOn: seen })}
          />
        )}
      </Loaded>
    </Card>
  );
}

export function Announcements() {
  const { api } = useSim();
  const pages = useLiveList(api, 'GET ~/announcements', { query: { limit: 20 } });
  const announce = (
    <Ask<{ text: string; at?: string }>
      label="Announce"
      look="primary"
      schema={ANNOUNCEMENT}
      done="Done."
      onSubmit={({ text, at }) =>
        api.call('POST ~/announcements', { body: { text, at: at ? fromLocal(at) : undefined } })
      }
    >
      Every HUD in the sim at that time tells its wearer, within a minute.
    </Ask>
  );
  return (
    <Page title="Announcements" lead="Tell everyone in the sim, now or at a time." actions={announce}>
      <Card>
        <Listed pages={pages} empty={<Empty title="Nothing has been announced" />}>
          {(rows) => (
            <Table
              rows={rows}
              keyOf={({ id }) => id}
              columns={{
                Text: (row) => row.text,
                When: ({ at }) => dateAndTime(at),
                By: ({ by }) => by,
                'Told to': ({ told }) => (told === null ? <Badge tone="warn">Waiting</Badge> : counted(told, 'player')),
              }}
              actions={({ id, told }) =>
                told === null && (
                  <Do
                    look="small"
                    done="Withdrawn."
                    work={() => api.call('DELETE ~/announcements/:id', { id: `${id}` })}
                  >
                    Withdraw
                  </Do>
                )
              }
            />
          )}
        </Listed>
      </Card>
      <Greeting />
    </Page>
  );
}
