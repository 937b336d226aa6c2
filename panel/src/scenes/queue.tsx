import type { Item } from '../api/client.ts';
import { Approve } from '../community/approve.tsx';
import { Ask } from '../form/form.tsx';
import { fields, text } from '../form/schema.ts';
import { useSim } from '../shell/sim-context.ts';
import { Badge, Card } from '../ui/page.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { useLingering } from '../ui/under-dialog.ts';
import { ago } from '../ui/words.ts';
import { Answer } from './answer.tsx';

const KINDS = {
  call: 'Call for staff',
  prompt: 'To decide',
  stalled: 'Stalled',
  absent: 'Absent',
  turn: "NPC's turn",
  unreadable: 'Set aside',
  approval: 'To approve',
};
const ANSWER = fields({ answer: text('Your answer', 300, 'Told to the caller. You may leave it empty.') }, ['answer']);

function Waiting({ item }: { item: Item<'GET ~/queue'> }) {
  const { api, href, now } = useSim();
  const { kind, id, at, scene, sceneKind, player, place } = item;
  return (
    <li>
      <div>
        <Badge tone="warn">{KINDS[kind]}</Badge> <small>{ago(at, now())}</small>
        <p class="lines">{item.text}</p>
        {player && (
          <small>
            <a href={href('players', player.avatar)}>{player.username ?? player.avatar}</a>
            {place && (
              <>
                {' '}
                at{' '}
                <a href={place.url} title="Teleport there">
                  {place.text}
                </a>
              </>
            )}
          </small>
        )}
      </div>
      <div class="buttons">
        {scene && sceneKind && sceneKind !== 'aside' && (
          <a class="button small" href={href(`${sceneKind}s`, scene)}>
            Open the {sceneKind}
          </a>
        )}
        {kind === 'prompt' && <Answer prompt={item} options={item.options} />}
        {kind === 'approval' && <Approve id={id} />}
        {kind === 'call' && (
          <Ask<{ answer?: string }>
            label="Close the call"
            look="small"
            schema={ANSWER}
            done="The call is closed."
            onSubmit={(body) => api.call('POST ~/calls/:id/close', { id, body })}
          >
            {item.text}
          </Ask>
        )}
      </div>
    </li>
  );
}

const keyOf = ({ kind, id }: Item<'GET ~/queue'>): string => `${kind} ${id}`;

export function Queue() {
  const { queue } = useSim();
  const items = useLingering(queue.data?.items ?? [], keyOf);
  return (
    <Card title="Waiting for staff">
      <Loaded load={queue}>
        {() =>
          items.length === 0 ? (
            <Empty title="Nothing needs you">
              Calls, absent players, NPCs' turns, deaths to confirm and rituals appear here.
            </Empty>
          ) : (
            <ul class="rows">
              {items.map((item) => (
                <Waiting key={keyOf(item)} item={item} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Card>
  );
}
