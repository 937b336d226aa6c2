import { useRead } from '../api/queries.ts';
import { overwritten } from '../form/edits.ts';
import { Form } from '../form/form.tsx';
import { asSchema, fields, type Schema } from '../form/schema.ts';
import { type Schemas, useSim } from '../shell/sim-context.ts';
import { Page } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { inWords, plain } from '../ui/words.ts';

const WHOLE_SIM = 'The whole sim';

function wordedField(name: string, field: Schema, group: string): Schema {
  const said = (field.description ?? '').replace(`${group}: the`, 'The');
  const usual = Array.isArray(field.default) ? field.default.map(plain) : field.default;
  const description = usual === null ? `${said}.` : `${said}. Usually ${inWords(usual)}.`;
  if (name !== 'timeZone') return { ...field, description };
  const zones = new Set(['UTC', ...Intl.supportedValuesOf('timeZone')]);
  return { ...field, description, options: [...zones].map((value) => ({ value, label: value.replaceAll('_', ' ') })) };
}

/** A setting that only one game reads stands under that game. */
function groupOf({ rulesets }: Schemas, name: string): string {
  const [game, another] = rulesets.filter((one) => one.settings.includes(name));
  return game && !another ? game.name : WHOLE_SIM;
}

/** One form with one Save, so that no edit can be left behind under another heading. */
export function Settings() {
  const { api, schemas } = useSim();
  const load = useRead(api, 'GET ~/settings');
  const all = Object.entries(asSchema(schemas.settings).properties ?? {});
  const worded = all.map(([name, field]) => [name, wordedField(name, field, groupOf(schemas, name))]);
  const optional = all.filter(([, field]) => field.default === null).map(([name]) => name);
  const sections = [WHOLE_SIM, ...schemas.rulesets.map(({ name }) => name)].map((title) => ({
    title,
    names: all.map(([name]) => name).filter((name) => groupOf(schemas, name) === title),
  }));
  return (
    <Page title="Settings" lead="The usual values suit most sims. A change takes effect as soon as it is saved.">
      <Loaded load={load}>
        {(settings) => (
          <div class="settings">
            <Form
              schema={fields(Object.fromEntries(worded), optional)}
              sections={sections}
              current={settings}
              submit="Save"
              done="Saved."
              onSubmit={(_, body, seen) =>
                api.call('PATCH ~/settings', { body, basedOn: overwritten(seen ?? {}, body) })
              }
            />
          </div>
        )}
      </Loaded>
    </Page>
  );
}
