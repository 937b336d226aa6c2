import type { ComponentChildren } from 'preact';
import { useContext } from 'preact/hooks';
import { capitalized } from '../ui/words.ts';
import type { FieldProps } from './field-props.ts';
import { ProblemContext } from './problem.ts';

/** A titled set of fields. */
export function Group({
  schema,
  path,
  label,
  look = '',
  children,
}: FieldProps & { look?: string; children: ComponentChildren }) {
  const problem = useContext(ProblemContext);
  return (
    <fieldset class={look}>
      <legend>{label}</legend>
      {schema.description && schema.description !== label && <small>{schema.description}</small>}
      {problem?.path === path.join('.') && <small class="wrong">{capitalized(problem.text)}</small>}
      {children}
    </fieldset>
  );
}
