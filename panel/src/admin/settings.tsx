import { useRead } from '../api/queries.ts';
import { Form } from '../form/form.tsx';
import { asSchema, fields, type Schema, valuesFor } from '../form/schema.ts';
import { type Schemas, useSim } from '../shell/sim-context.ts';
import { Card, Page } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { inWords } from '../ui/words.ts';

const WHOLE_SIM = 'The whole sim';

function worded(name: string, field: Schema, group: string): Schema {
  const said = (field.description ?? '').replace(`${group}: the`, 'The');
  const description = `${said}. Usually ${inWords(field.default)}.`;
  if (name !== 'timeZone') return { ...field, description };
  const zones = new Set(['UTC', ...Intl.supportedValuesOf('timeZone')]);
  return { ...field, description, options: [...zones].map((value) => ({ value, label: value.replaceAll('_', ' ') })) };
}

/** A setting that only one game reads stands under that game. */
function groupsOf({ settings, rulesets }: Schemas): [string, Schema][] {
  const groupOf = (name: string): string => {
    const [game, another] = rulesets.filter((one) => one.settings.includes(name));
    return game && !another ? game.name : WHOLE_SIM;
  };
  const all = Object.entries(asSchema(settings).properties ?? {});
  return [WHOLE_SIM, ...rulesets.map(({ name }) => name)].flatMap((group): [string, Schema][] => {
    const own = all
      .filter(([name]) => groupOf(name) === group)
      .map(([name, field]) => [name, worded(name, field, group)]);
    return own.length > 0 ? [[group, fields(Object.fromEntries(own))]] : [];
  });
}

export function Settings() {
  const { api, schemas } = useSim();
  const load = useRead(api, 'GET ~/settings');
  return (
    <Page title="Settings" lead="The usual values suit most sims. A change takes effect at once.">
      <Loaded load={load}>
        {(settings) =>
          groupsOf(schemas).map(([group, schema]) => (
            <Card key={group} title={group}>
              <div class="settings">
                <Form
                  schema={schema}
                  initial={valuesFor(schema, settings)}
                  submit="Save"
                  done="Saved."
                  onSubmit={(_, body) => api.call('PATCH ~/settings', { body })}
                />
              </div>
            </Card>
          ))
        }
      </Loaded>
    </Page>
  );
}
