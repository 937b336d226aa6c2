import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useAction } from '../api/use-action.ts';
import type { Look } from '../ui/buttons.tsx';
import { Modal } from '../ui/modal.tsx';
import { Note } from '../ui/page.tsx';
import { toast } from '../ui/toast.tsx';
import { Fields } from './field.tsx';
import { describeProblem, ProblemContext, problemIn } from './field-props.ts';
import { blankOf, changesFrom, fields, type Schema, type Values } from './schema.ts';

export interface FormProps<Filled> {
  schema?: Schema;
  /** Read once, when the form appears. */
  initial?: Values;
  submit: string;
  danger?: boolean;
  /** Said when it has worked. */
  done?: string;
  /** The server checks the values; `Filled` only says what the schema asked for. */
  onSubmit(values: Filled, changes: Partial<Filled>): Promise<unknown>;
  onClose?(): void;
  onEdit?(values: Values): void;
  /** Drawn over the fields, as another way to fill them in. */
  above?(fill: (values: Values) => void): ComponentChildren;
  below?(values: Values): ComponentChildren;
}

export function Form<Filled = Values>(props: FormProps<Filled>) {
  const { schema = fields({}), submit, danger, done, onSubmit, onClose, onEdit, above, below } = props;
  const [start, setStart] = useState(() => props.initial ?? (blankOf(schema) as Values));
  const [values, setValues] = useState(start);
  const { busy, failure, run } = useAction();
  const problem = failure && problemIn(failure.message);
  async function send(event: Event): Promise<void> {
    event.preventDefault();
    if (!(await run(() => onSubmit(values as Filled, changesFrom(start, values) as Partial<Filled>)))) return;
    setStart(values);
    if (done) toast(done);
    onClose?.();
  }
  useEffect(() => onEdit?.(values), [values]);
  return (
    <form onSubmit={send}>
      {above?.((filled) => setValues({ ...values, ...filled }))}
      <ProblemContext.Provider value={problem}>
        <Fields schema={schema} path={[]} value={values} onChange={(changed) => setValues(changed as Values)} />
      </ProblemContext.Provider>
      {below?.(values)}
      <div class="form-foot">
        {problem && <Note tone="bad">{describeProblem(problem)}</Note>}
        <div class="buttons">
          <button type="submit" class={danger ? 'primary danger' : 'primary'} aria-busy={busy}>
            {submit}
          </button>
          {onClose && (
            <button type="button" onClick={onClose}>
              Cancel
            </button>
          )}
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
  ...form
}: AskProps<Filled>) {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <button type="button" class={look} onClick={() => setOpen(true)}>
        {label}
      </button>
      {open && (
        <Modal title={title} wide={wide} onClose={close}>
          {children && <p class="lead">{children}</p>}
          <Form {...form} submit={submit} danger={look?.includes('danger')} onClose={close} />
        </Modal>
      )}
    </>
  );
}
