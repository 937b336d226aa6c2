import { useState } from 'preact/hooks';
import { useLoad } from '../api/queries.ts';
import { useAction } from '../api/use-action.ts';
import { useSim } from '../shell/sim-context.ts';
import type { Look } from '../ui/buttons.tsx';
import { Opener } from '../ui/modal.tsx';
import { Note } from '../ui/page.tsx';
import { Search } from '../ui/search.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { playerName } from './player-name.ts';

interface PickerProps {
  label: string;
  look?: Look;
  lead: string;
  except?: string[];
  onPick(avatar: string): Promise<unknown>;
}

function Results({ except = [], onPick, onClose }: PickerProps & { onClose(): void }) {
  const { api } = useSim();
  const [q, setQ] = useState('');
  const { failure, run } = useAction();
  const load = useLoad([api.sim, 'players to pick', q, except], async () => {
    const { items } = await api.call('GET ~/people', { query: { q, limit: 8 } });
    return items.filter(({ avatar }) => !except.includes(avatar));
  });
  const pick = async (avatar: string): Promise<void> => {
    if (await run(() => onPick(avatar))) onClose();
  };
  return (
    <>
      <Search label="Search by username or character" onSearch={setQ} />
      <Loaded load={load}>
        {(people) =>
          people.length === 0 ? (
            <Empty title="Nobody matches">They must have worn the HUD at least once.</Empty>
          ) : (
            <ul class="rows">
              {people.map((person) => (
                <li key={person.avatar}>
                  <span>
                    {playerName(person)} <small>{person.characters.map(({ name }) => name).join(', ')}</small>
                  </span>
                  <button
                    type="button"
                    class="small"
                    aria-label={`Choose ${playerName(person)}`}
                    onClick={() => pick(person.avatar)}
                  >
                    Choose
                  </button>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      {failure && <Note tone="bad">{failure.message}</Note>}
    </>
  );
}

/** A button that asks for a player by name, so that nobody has to find a UUID. */
export function PlayerPicker(props: PickerProps) {
  return (
    <Opener label={props.label} look={props.look} title={props.label}>
      {(close) => (
        <>
          <p class="lead">{props.lead}</p>
          <Results {...props} onClose={close} />
          <div class="form-foot buttons">
            <button type="button" onClick={close}>
              Cancel
            </button>
          </div>
        </>
      )}
    </Opener>
  );
}
