/** The fields that are not in use wait under "More", from where each is fetched by itself. */
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isSame } from './edits.ts';
import { MannerContext } from './manner.ts';
import { isWithin, ProblemContext } from './problem.ts';
import type { Schema } from './schema.ts';

const MOST_NAMED = 3;

interface Foldable {
  name: string;
  schema: Schema;
  label: string;
  required: boolean;
  value: unknown;
}

const isInUse = ({ value, schema }: Foldable): boolean =>
  ![undefined, schema.default ?? false, null, []].some((unused) => isSame(value, unused));

export function useFolding(all: Foldable[], path: string[]) {
  const [manner, problem] = [useContext(MannerContext), useContext(ProblemContext)];
  const [fetched, setFetched] = useState<string[]>([]);
  // So that a field does not vanish as it is emptied or mended.
  const touched = useRef(new Set<string>());
  const holder = useRef<HTMLDivElement>(null);
  const isShown = (one: Foldable): boolean =>
    !manner ||
    all.length === 1 ||
    one.required ||
    manner.isUsual([...path, one.name]) ||
    isInUse(one) ||
    touched.current.has(one.name) ||
    isWithin(problem, [...path, one.name]);
  const shown = [
    ...all.filter((one) => isShown(one) && !fetched.includes(one.name)),
    ...fetched.flatMap((name) => all.filter((one) => one.name === name)),
  ];
  useLayoutEffect(() => {
    if (fetched.length > 0)
      holder.current?.children[shown.length - 1]
        ?.querySelector<HTMLElement>('input, select, textarea, button')
        ?.focus();
  }, [fetched]);
  return {
    shown,
    folded: all.filter((one) => !shown.includes(one)),
    keep: (name: string): unknown => touched.current.add(name),
    unfold: (name: string): void => setFetched([...fetched, name]),
    holder,
  };
}

export function More({ fields, onPick }: { fields: Foldable[]; onPick(name: string): void }) {
  const [open, setOpen] = useState(false);
  const names = fields.slice(0, MOST_NAMED).map(({ label }) => label);
  function pick(name: string): void {
    setOpen(false);
    onPick(name);
  }
  return (
    <details class="more full" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        More: <small>{names.join(' · ') + (fields.length > MOST_NAMED ? ' …' : '')}</small>
      </summary>
      {open && (
        <div>
          {fields.map(({ name, label, schema }) => (
            <button key={name} type="button" onClick={() => pick(name)}>
              <span>{label}</span> <small>{schema.description}</small>
            </button>
          ))}
        </div>
      )}
    </details>
  );
}
