/** "3 goblins", in one step. */
import type { Body } from '../api/client.ts';
import { useRead } from '../api/queries.ts';
import { Ask } from '../form/form.tsx';
import { nameOfItem } from '../form/references.ts';
import { fields } from '../form/schema.ts';
import { useSim } from '../shell/sim-context.ts';

export function FromTemplate({ fight, game }: { fight: string; game: string }) {
  const { api } = useSim();
  const all = useRead(api, 'GET ~/catalog/:kind', { kind: 'npcs' }).data?.items ?? [];
  const templates = all.filter(({ item }) => ((item as { game?: string }).game ?? 'mhirdrun') === game);
  if (templates.length === 0) return null;
  const options = templates
    .map(({ id, item, reading }) => ({
      value: id,
      label: `${nameOfItem(id, item)} (${reading.split(', ', 2).join(', ')})`,
    }))
    .sort((a, b) => a.label.localeCompare(b.label));
  const schema = fields(
    {
      template: { type: 'string', options },
      count: { type: 'integer', title: 'How many', minimum: 1, maximum: 9, default: 1 },
      side: { enum: ['attackers', 'defenders'] },
      auto: { type: 'boolean', title: 'The server takes their turns', default: true },
    },
    ['auto'],
  );
  return (
    <Ask<Body<'POST ~/fights/:id/npcs'>>
      label="Add from template"
      look="small"
      submit="Add"
      schema={schema}
      onSubmit={(body) => api.call('POST ~/fights/:id/npcs', { id: fight, body })}
    />
  );
}
