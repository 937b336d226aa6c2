/** Removing something from the map or the rules: where it is used, and the choice of what becomes of those uses. */

import { useState } from 'preact/hooks';
import type { Reply } from '../api/client.ts';
import { useRead } from '../api/queries.ts';
import { Form } from '../form/form.tsx';
import { useOnOffer } from '../form/references.ts';
import { fields, type Option } from '../form/schema.ts';
import { useSim } from '../shell/sim-context.ts';
import { Do } from '../ui/buttons.tsx';
import { Modal } from '../ui/modal.tsx';
import { Note } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { useVanishing } from '../ui/under-dialog.ts';
import { counted, listed, plain } from '../ui/words.ts';

interface RemoveProps {
  kind: string;
  id: string;
  name: string;
  /** Deletes it if nothing uses it, and otherwise retires it. Left out for one that is retired already. */
  onRemove?(): Promise<unknown>;
}

const MOST_NAMED = 12;
/** No id has a colon in it. */
const RETIRE = ':retire';
const NOTHING = ':nothing';

function Uses({ count, uses }: Reply<'GET ~/references/:kind/:id'>) {
  if (count === 0) return <p class="lead">Nothing uses it.</p>;
  return (
    <>
      <p class="lead">It has {counted(count, 'use')}:</p>
      <ul>
        {uses.slice(0, MOST_NAMED).map(({ kind, id, name, fields, stays }) => (
          <li key={`${kind} ${id}`}>
            {name} <small>{stays ? 'Stays with it' : listed(fields.map(plain))}</small>
          </li>
        ))}
        {count > MOST_NAMED && <li>And {count - MOST_NAMED} more</li>}
      </ul>
      {uses.some(({ stays }) => stays) && (
        <p class="quiet">What stays with it goes to no replacement, so it is kept among the retired.</p>
      )}
    </>
  );
}

function Choice({
  kind,
  id,
  onRemove,
  onClose,
  noted,
}: RemoveProps & { onClose(): void; noted: ReturnType<typeof useVanishing> }) {
  const { api } = useSim();
  const used = useRead(api, 'GET ~/references/:kind/:id', { kind, id });
  const options: Option[] = [
    ...(onRemove ? [{ value: RETIRE, label: 'They keep it, and nobody else gets it' }] : []),
    { value: NOTHING, label: 'They lose it' },
    ...useOnOffer(kind).flatMap(({ value, label }) =>
      value === id ? [] : { value, label: `They get ${label} instead` },
    ),
  ];
  const question = { choice: { type: 'string', title: 'What becomes of them?', options } };
  function remove({ choice }: { choice?: string }): Promise<unknown> {
    if (onRemove && (choice ?? RETIRE) === RETIRE) return onRemove();
    const body = { with: choice === NOTHING ? null : (choice ?? null) };
    return api.call('POST ~/references/:kind/:id/replace', { kind, id, body, basedOn: { count: used.data?.count } });
  }
  return (
    <Loaded load={used}>
      {(uses) => (
        <>
          <Uses {...uses} />
          <Form<{ choice?: string }>
            schema={fields(uses.count > 0 ? question : {})}
            submit="Remove"
            danger
            done="Removed."
            onSubmit={(values) => noted(remove(values))}
            onClose={onClose}
          />
        </>
      )}
    </Loaded>
  );
}

export function Remove(props: RemoveProps) {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const title = `Remove ${props.name}?`;
  const noted = useVanishing(open, title);
  return (
    <>
      <button type="button" class="small danger" onClick={() => setOpen(true)}>
        Remove
      </button>
      {open && (
        <Modal title={title} onClose={close}>
          <Choice {...props} noted={noted} onClose={close} />
        </Modal>
      )}
    </>
  );
}

function BringBack({ kind, id }: { kind: string; id: string }) {
  const { api } = useSim();
  return (
    <Do look="small" done="It is back." work={() => api.call('POST ~/references/:kind/:id/restore', { kind, id })}>
      Bring back
    </Do>
  );
}

function useRetired(kind: string): { id: string; name: string }[] | undefined {
  return useRead(useSim().api, 'GET ~/references/:kind', { kind }).data?.items.filter((one) => one.retired);
}

/** For whoever came to edit something that is no longer on offer. */
export function Removed({ kind, id }: { kind: string; id: string }) {
  const retired = useRetired(kind);
  if (!retired) return null;
  if (!retired.some((one) => one.id === id)) return <Note tone="bad">This has been removed.</Note>;
  return (
    <Note tone="bad">
      <p>This has been retired. To change it, bring it back first.</p>
      <BringBack kind={kind} id={id} />
    </Note>
  );
}

export function Retired({ kind }: { kind: string }) {
  const { may } = useSim();
  const retired = useRetired(kind);
  if (!retired?.length) return null;
  return (
    <>
      <h3>Retired</h3>
      <p class="quiet">Those who have one of these keep it. Nobody else can be given it.</p>
      <ul class="rows">
        {retired.map(({ id, name }) => (
          <li key={id}>
            {name}
            {may('admin') && (
              <div class="buttons">
                <BringBack kind={kind} id={id} />
                <Remove kind={kind} id={id} name={name} />
              </div>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
