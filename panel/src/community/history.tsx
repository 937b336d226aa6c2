import type { Item } from '../api/client.ts';
import { useRead } from '../api/queries.ts';
import { Ask } from '../form/form.tsx';
import { fields, text } from '../form/schema.ts';
import { useSim } from '../shell/sim-context.ts';
import type { Tone } from '../ui/page.tsx';
import { Badge, Card } from '../ui/page.tsx';
import { Empty, Listed } from '../ui/states.tsx';
import { dateAndTime } from '../ui/words.ts';

type Happening = Item<'GET ~/people/:avatar/history'>;

const KINDS: Record<Happening['kind'], [string, Tone]> = {
  note: ['Note', 'plain'],
  warning: ['Warning', 'warn'],
  ban: ['Ban', 'bad'],
  'ban-lifted': ['Ban lifted', 'good'],
  character: ['Character', 'plain'],
  call: ['Call', 'plain'],
  fight: ['Fight', 'plain'],
  table: ['Table', 'plain'],
  'staff-action': ['Staff', 'plain'],
};

function Row({ happening: { kind, id, at, text: words, by, until } }: { happening: Happening }) {
  const { api, href, may } = useSim();
  const [label, tone] = KINDS[kind];
  return (
    <li>
      <div>
        <Badge tone={tone}>{label}</Badge>{' '}
        <small>
          {dateAndTime(at)}
          {by && ` · ${by}`}
          {until && ` · until ${dateAndTime(until)}`}
        </small>
        <p class="lines">{kind === 'fight' || kind === 'table' ? <a href={href(`${kind}s`, id)}>{words}</a> : words}</p>
      </div>
      {may('admin') && (kind === 'note' || kind === 'warning') && (
        <Ask
          label="Delete"
          title={`Delete this ${kind}?`}
          look="small danger"
          done="Deleted."
          onSubmit={() => api.call('DELETE ~/remarks/:id', { id })}
        />
      )}
    </li>
  );
}

export function PersonHistory({ avatar }: { avatar: string }) {
  const { api } = useSim();
  const load = useRead(api, 'GET ~/people/:avatar/history', { avatar });
  const actions = (
    <>
      <Ask<{ text: string }>
        label="Add a note"
        look="small"
        schema={fields({ text: text('Note', 800, 'Only staff read it.') })}
        done="Noted."
        onSubmit={(body) => api.call('POST ~/people/:avatar/notes', { avatar, body })}
      />
      <Ask<{ text: string }>
        label="Warn"
        look="small"
        schema={fields({ text: text('Warning', 800, 'Their HUD tells them, now or when they next wear it.') })}
        done="They are warned."
        onSubmit={(body) => api.call('POST ~/people/:avatar/warnings', { avatar, body })}
      />
    </>
  );
  return (
    <Card title="History" actions={actions}>
      <Listed pages={load} empty={<Empty title="Nothing yet" />}>
        {(items) => (
          <ul class="rows">
            {items.map((happening) => (
              <Row key={`${happening.kind} ${happening.id} ${happening.at}`} happening={happening} />
            ))}
          </ul>
        )}
      </Listed>
    </Card>
  );
}
