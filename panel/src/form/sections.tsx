/** A long form's fields, under headings. */
import { useContext, useState } from 'preact/hooks';
import { Badge } from '../ui/page.tsx';
import { Fields } from './field.tsx';
import { ProblemContext } from './problem.ts';
import type { Schema, Values } from './schema.ts';

export interface Section {
  /** With none, its fields stand by themselves. */
  title?: string;
  names: string[];
  /** Closed until it is wanted. */
  folded?: boolean;
}

interface SectionProps {
  section: Section;
  schema: Schema;
  values: Values;
  changes: Values;
  onChange(values: unknown): void;
}

export function FormSection({ section: { title, names, folded }, schema, values, changes, onChange }: SectionProps) {
  const [open, setOpen] = useState(!folded);
  const wrong = names.includes(useContext(ProblemContext)?.path.split('.')[0] ?? '');
  const properties = Object.fromEntries(names.map((name) => [name, schema.properties?.[name] ?? {}]));
  const fields = <Fields schema={{ ...schema, properties }} path={[]} value={values} onChange={onChange} />;
  if (names.length === 0) return null;
  if (!title) return fields;
  return (
    <details
      class="section"
      open={open || wrong}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
      // The browser can point at a wrong field only if it is in sight.
      onInvalidCapture={({ currentTarget }) => currentTarget.setAttribute('open', '')}
    >
      <summary>
        {title} {names.some((name) => name in changes) && <Badge tone="warn">Not saved</Badge>}
      </summary>
      {fields}
    </details>
  );
}
