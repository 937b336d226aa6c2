import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { HouseMove } from '../../../src/games/mhirdrun/character/house-moves.ts';
import { newId as unusedId } from '../../../src/shared/spelling.ts';
import type { Seen } from '../api/based-on.ts';
import { useLoad } from '../api/queries.ts';
import { Form } from '../form/form.tsx';
import { nameOfItem, useGameReferences } from '../form/references.ts';
import { asSchema, blankOf, isValues, type Schema, type Values, withOptions } from '../form/schema.ts';
import { useNewId } from '../form/use-new-id.ts';
import { go } from '../shell/address.ts';
import { type Schemas, useSim } from '../shell/sim-context.ts';
import { Card, Page } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { useDraft } from './draft.tsx';
import { houseMoveManner, moveSections } from './move-form.ts';
import { Sparring } from './sparring.tsx';

export type Catalog = Schemas['catalog'][number];

const MOVES = 'house-moves';
const DRAFT_ID = unusedId('draft');
const TYPING_MS = 400;
const OUTCOMES: Record<string, string> = { hit: 'Strong hit', partial: 'Weak hit', miss: 'Miss' };

/** A move's outcomes are its longest part, so they go last. */
function arranged(schema: Schema): Schema {
  const all = Object.entries(schema.properties ?? {});
  const outcomes = all
    .filter(([name]) => name in OUTCOMES)
    .map(([name, field]) => [name, { ...field, title: OUTCOMES[name] }]);
  return { ...schema, properties: Object.fromEntries([...all.filter(([name]) => !(name in OUTCOMES)), ...outcomes]) };
}

/** Silent while the form is unfinished: saving it says what is missing. */
function Odds({ kind, id, values }: { kind: string; id: string; values: Values }) {
  const { api } = useSim();
  const [settled, setSettled] = useState(values);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(values), TYPING_MS);
    return () => clearTimeout(timer);
  }, [values]);
  const body = { ...settled, name: settled.name ?? 'Untitled' };
  const { data, failure } = useLoad([api.sim, 'odds', kind, id, body], async () => ({
    ...(await api.call('PUT ~/catalog/:kind/:id', { kind, id, body, query: { dryRun: 'true' } })),
    of: JSON.stringify(settled),
  }));
  if (!data || (data.odds.length === 0 && !data.reading)) return null;
  return (
    <>
      <div class="note odds" role="status">
        <strong>{failure ? 'As of the last complete version' : 'In plain words'}</strong>
        <p>{data.reading}</p>
        {data.odds.length > 0 && (
          <ul>
            {data.odds.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        )}
      </div>
      {kind === MOVES && !failure && (
        <Sparring id={id} move={data.item as HouseMove} outdated={data.of !== JSON.stringify(values)} />
      )}
    </>
  );
}

interface EditorProps {
  catalog: Catalog;
  /** None for a new item. */
  id: string | undefined;
  from: unknown;
  /** Shown by the Save button, since the form can be several screens long. */
  warning?: ComponentChildren;
}

export function ItemEditor({ catalog, id, from, warning }: EditorProps) {
  const { kind, label, ruleset, schema: shape } = catalog;
  const { api, href } = useSim();
  const references = useGameReferences(ruleset);
  const leave = (): void => go(href('rules', kind));
  const newId = useNewId();
  const draft = useDraft(`${api.sim} ${kind} ${id ?? `new ${nameOfItem('', from)}`}`);
  const [typed, setTyped] = useState(isValues(from) ? from : {});
  async function save(body: Values, _: Values, seen: Seen): Promise<void> {
    const basedOn = seen && Object.fromEntries(Object.entries(seen).map(([field, value]) => [`item.${field}`, value]));
    await api.call('PUT ~/catalog/:kind/:id', { kind, id: id ?? newId(String(body.name)), body, basedOn });
    draft.forget();
  }
  return (
    <Page
      title={id ? nameOfItem(id, from) : `Add to ${label}`}
      back={[label, href('rules', kind)]}
      lead={['recipes', 'shops'].includes(kind) ? undefined : 'A fight under way keeps the version that it began with.'}
    >
      <Card>
        <Loaded load={references}>
          {(options) => {
            const schema = arranged(withOptions(asSchema(shape), options));
            return (
              <Form
                schema={schema}
                initial={{ ...(blankOf(schema) as Values), ...(isValues(from) && from) }}
                current={id && isValues(from) ? from : undefined}
                submit="Save"
                done="Saved."
                onSubmit={save}
                onClose={leave}
                {...(kind === MOVES && { sections: moveSections(schema), manner: houseMoveManner(typed) })}
                onEdit={(values) => {
                  setTyped(values);
                  draft.keep(values);
                }}
                keepsDraft
                above={draft.offer}
                below={(values) => (
                  <>
                    <Odds kind={kind} id={id ?? DRAFT_ID} values={values} />
                    {warning}
                  </>
                )}
              />
            );
          }}
        </Loaded>
      </Card>
    </Page>
  );
}
