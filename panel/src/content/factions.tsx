import type { Seen } from '../api/based-on.ts';
import { useRead } from '../api/queries.ts';
import { Ask } from '../form/form.tsx';
import { asSchema } from '../form/schema.ts';
import { useNewId } from '../form/use-new-id.ts';
import { useSim } from '../shell/sim-context.ts';
import { Card, Page } from '../ui/page.tsx';
import { Empty, Listed } from '../ui/states.tsx';
import { capitalized } from '../ui/words.ts';
import { Remove, Retired } from './removing.tsx';

const WORDS = {
  factions: { one: 'faction', about: 'A character may belong to a faction, and a faction may hold a place.' },
  domains: { one: 'domain', about: 'A domain is made of zones. Its guards and its ruler may join any fight there.' },
};

function Powers({ kind }: { kind: keyof typeof WORDS }) {
  const { api, schemas, may } = useSim();
  const load = useRead(api, `GET ~/${kind}`);
  const { one, about } = WORDS[kind];
  const schema = asSchema(schemas.atlas[kind]);
  const newId = useNewId();
  const save = (id: string, body: { name: string }, basedOn: Seen): Promise<unknown> =>
    api.call(`PUT ~/${kind}/:id`, { id, body, basedOn });
  const add = (
    <Ask<{ name: string }>
      label={`New ${one}`}
      submit="Add"
      look="small"
      schema={schema}
      onSubmit={(body) => save(newId(body.name), body, null)}
    />
  );
  return (
    <Card title={capitalized(kind)} actions={may('admin') && add}>
      <Listed pages={load} empty={<Empty title={`No ${kind} yet`}>{about}</Empty>}>
        {(items) => (
          <ul class="rows">
            {items.map(({ id, name }) => (
              <li key={id}>
                {name}
                {may('admin') && (
                  <div class="buttons">
                    <Ask<{ name: string }>
                      label="Rename"
                      look="small"
                      schema={schema}
                      current={{ name }}
                      onSubmit={(body, _, seen) => save(id, body, seen)}
                    />
                    <Remove
                      kind={kind}
                      id={id}
                      name={name}
                      onRemove={() => api.call(`DELETE ~/${kind}/:id`, { id, basedOn: { name } })}
                    />
                  </div>
                )}
              </li>
            ))}
          </ul>
        )}
      </Listed>
      <Retired kind={kind} />
    </Card>
  );
}

export function Factions() {
  return (
    <Page title="Factions and domains" lead="Who belongs where decides who may join a fight late.">
      <div class="columns even">
        <Powers kind="factions" />
        <Powers kind="domains" />
      </div>
    </Page>
  );
}
