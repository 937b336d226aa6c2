import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Seen } from '../api/based-on.ts';
import { useAction } from '../api/use-action.ts';
import type { Look } from '../ui/buttons.tsx';
import { Modal } from '../ui/modal.tsx';
import { Note } from '../ui/page.tsx';
import { toast } from '../ui/toast.tsx';
import { useVanishing } from '../ui/under-dialog.ts';
import { counted } from '../ui/words.ts';
import { changesFrom, rebased } from './edits.ts';
import { Fields } from './field.tsx';
import { EditedContext } from './field-props.ts';
import { type Manner, MannerContext } from './manner.ts';
import { ProblemContext, problemOf } from './problem.ts';
import { blankOf, fields, type Schema, type Values } from './schema.ts';
import { FormSection, type Section } from './sections.tsx';

export interface FormProps<Filled> {
  schema?: Schema;
  sections?: Section[];
  manner?: Manner;
  /** For something new. Read once, when the form appears. */
  initial?: Values;
  /** For something that exists, as it was last loaded. If that changes before a save, the edits are carried over. */
  current?: Values | undefined;
  /** For an act that is not an edit: what the page showed of its subject. Read once, when the form appears. */
  basedOn?: Seen;
  submit: string;
  danger?: boolean;
  /** Said when it has worked. */
  done?: string;
  /**
   * The server checks the values; `Filled` only says what the schema asked for. `seen` is for the write's `basedOn`:
   * the prop of that name, or else the fields of `current` as they were when the editing began, or else null.
   */
  onSubmit(values: Filled, changes: Partial<Filled>, seen: Seen): Promise<unknown>;
  onClose?(): void;
  /** Its edits are kept for a later visit, so leaving it needs no question. */
  keepsDraft?: boolean;
  onEdit?(values: Values): void;
  /** Drawn over the fields, as another way to fill them in. */
  above?(fill: (values: Values) => void): ComponentChildren;
  below?(values: Values): ComponentChildren;
}

export function Form<Filled = Values>(props: FormProps<Filled>) {
  const { schema = fields({}), sections, submit, danger, done, onSubmit, onClose, onEdit, above, below } = props;
  const [first] = useState(() => ({ values: props.initial ?? (blankOf(schema) as Values), basedOn: props.basedOn }));
  const current =
    props.current &&
    Object.fromEntries(Object.keys(schema.properties ?? {}).map((name) => [name, props.current?.[name]]));
  const [draft, setDraft] = useState<{ start: Values; values: Values }>();
  const { start, values } = draft ?? { start: current ?? first.values, values: current ?? first.values };
  const changes = changesFrom(start, values);
  const edited = current ? Object.keys(changes) : [];
  const { busy, failure, run } = useAction();
  const unsaved = Object.keys(changes).length > 0 && !busy && !props.keepsDraft;
  const problem = failure && problemOf(failure, schema, current);

  const edit = (changed: unknown): void => setDraft({ start, values: changed as Values });
  async function save(): Promise<void> {
    const seen = first.basedOn === undefined ? (current ? start : null) : first.basedOn;
    if (current && edited.length === 0) return toast('Nothing was changed, so there was nothing to save.');
    await onSubmit(values as Filled, changes as Partial<Filled>, seen);
    if (done) toast(done);
  }
  async function send(event: Event): Promise<void> {
    event.preventDefault();
    if (!(await run(save))) return;
    setDraft(current ? undefined : { start: values, values });
    onClose?.();
  }
  useEffect(() => onEdit?.(values), [JSON.stringify(values)]);
  useEffect(() => {
    // Only where they are shown what changed. Something that was removed may come back with changes that they never saw.
    if (current && failure?.code === 'moved-on' && failure.field)
      setDraft({ start: current, values: rebased(start, values, current) as Values });
  }, [failure, JSON.stringify(current)]);

  return (
    <form onSubmit={send} data-unsaved={unsaved || undefined}>
      {above?.((filled) => edit({ ...values, ...filled }))}
      <ProblemContext.Provider value={problem}>
        <EditedContext.Provider value={edited}>
          <MannerContext.Provider value={props.manner}>
            {sections?.map((section, at) => (
              <FormSection key={at} {...{ section, schema, values, changes }} onChange={edit} />
            )) ?? <Fields schema={schema} path={[]} value={values} onChange={edit} />}
          </MannerContext.Provider>
        </EditedContext.Provider>
      </ProblemContext.Provider>
      {below?.(values)}
      <div class="form-foot">
        {problem && <Note tone="bad">{problem.whole}</Note>}
        <div class="buttons">
          <button type="submit" class={danger ? 'primary danger' : 'primary'} aria-busy={busy}>
            {submit}
          </button>
          {onClose && (
            <button type="button" onClick={onClose}>
              Cancel
            </button>
          )}
          {edited.length > 0 && <small>{counted(edited.length, 'change')} not saved</small>}
        </div>
      </div>
    </form>
  );
}

interface AskProps<Filled> extends Omit<FormProps<Filled>, 'submit' | 'onClose' | 'danger'> {
  label: string;
  look?: Look;
  title?: string;
  submit?: string;
  wide?: boolean;
  /** What will happen, said above the fields. */
  children?: ComponentChildren;
}

/** A button that asks before it acts: for some fields, or only whether you are sure. */
export function Ask<Filled = Values>({
  label,
  look,
  title = label,
  submit = label,
  wide,
  children,
  onSubmit,
  ...form
}: AskProps<Filled>) {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const noted = useVanishing(open, title);
  return (
    <>
      <button type="button" class={look} onClick={() => setOpen(true)}>
        {label}
      </button>
      {open && (
        <Modal title={title} wide={wide} onClose={close}>
          {children && <p class="lead">{children}</p>}
          <Form<Filled>
            {...form}
            submit={submit}
            danger={look?.includes('danger')}
            onSubmit={(...filled) => noted(onSubmit(...filled))}
            onClose={close}
          />
        </Modal>
      )}
    </>
  );
}
