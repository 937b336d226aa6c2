/** The fields that hold one value. */
import type { ComponentChildren } from 'preact';
import { useContext, useId, useState } from 'preact/hooks';
import { capitalized, duration } from '../ui/words.ts';
import { EditedContext, type FieldProps, goneOption, optionsOf } from './field-props.ts';
import { ProblemContext } from './problem.ts';

const LONG_TEXT = 301;
const SENTENCE = 44;

interface Wiring {
  id: string;
  'aria-describedby': string;
  'aria-invalid': boolean;
}

interface LabelledProps extends FieldProps {
  look?: string;
  aside?: string | false;
  children(wiring: Wiring): ComponentChildren;
}

function Labelled({ schema, path, label, look = '', aside, children }: LabelledProps) {
  const id = useId();
  const problem = useContext(ProblemContext);
  const wrong = problem?.path === path.join('.');
  const edited = useContext(EditedContext).includes(path.join('.'));
  const hint = schema.description !== label && schema.description;
  return (
    <div class={`field ${look} ${edited ? 'edited' : ''}`}>
      <label for={id}>{label}</label>
      {aside && <small class="aside">{aside}</small>}
      {children({ id, 'aria-describedby': `${id}-hint`, 'aria-invalid': wrong })}
      <small id={`${id}-hint`} class={wrong ? 'wrong' : undefined}>
        {wrong ? capitalized(problem.text) : hint}
      </small>
    </div>
  );
}

export function TextInput(props: FieldProps) {
  const { schema, value, required, nothing, onChange } = props;
  const mayBeEmpty = schema.minLength === 0 && nothing === undefined;
  const shared = {
    value: String(value ?? ''),
    required: required && !mayBeEmpty,
    maxLength: schema.maxLength,
    onInput: ({ currentTarget: { value: typed } }: { currentTarget: { value: string } }) =>
      onChange(typed || (mayBeEmpty ? '' : nothing)),
  };
  const long = (schema.maxLength ?? 0) >= LONG_TEXT && !schema.format;
  return (
    <Labelled {...props} look={(schema.maxLength ?? 0) > 100 ? 'full' : ''}>
      {(wiring) => {
        if (long) return <textarea rows={2} {...wiring} {...shared} />;
        if (schema.format === 'local-time') return <input type="datetime-local" {...wiring} {...shared} />;
        if (schema.format === 'password')
          return <input type="password" autocomplete="current-password" {...wiring} {...shared} />;
        return <input type="text" autocomplete="off" {...wiring} {...shared} />;
      }}
    </Labelled>
  );
}

export function NumberInput(props: FieldProps) {
  const { schema, path, value, required, nothing, onChange } = props;
  // Drawn from the number alone, "2." and "1.0" would lose their ends on the way to "2.5" and "1.05".
  const [typed, setTyped] = useState('');
  const shown = typeof value !== 'number' ? '' : typed !== '' && Number(typed) === value ? typed : String(value);
  function type(text: string): void {
    setTyped(text);
    onChange(text === '' ? nothing : Number(text));
  }
  const inSeconds = /seconds$/i.test(path.at(-1) ?? '') && typeof value === 'number' && value >= 60;
  return (
    <Labelled {...props} look="number" aside={inSeconds && `about ${duration(value)}`}>
      {(wiring) => (
        <input
          {...wiring}
          type="number"
          step={schema.type === 'integer' ? 1 : 'any'}
          min={schema.minimum}
          max={schema.maximum}
          required={required}
          value={shown}
          onInput={({ currentTarget }) => type(currentTarget.value)}
        />
      )}
    </Labelled>
  );
}

export function Tick(props: FieldProps) {
  return (
    <Labelled {...props} look="tick">
      {(wiring) => (
        <input
          {...wiring}
          type="checkbox"
          checked={props.value === true}
          onChange={({ currentTarget }) => props.onChange(currentTarget.checked)}
        />
      )}
    </Labelled>
  );
}

export function Select(props: FieldProps) {
  const { schema, value, required, nothing, onChange } = props;
  const known = optionsOf(schema) ?? [];
  const isSet = value !== undefined && value !== null;
  // A value that is no longer on offer is still shown, rather than quietly replaced.
  const options = isSet && !known.some((one) => one.value === value) ? [...known, goneOption(value)] : known;
  const chosen = isSet ? options.findIndex((one) => one.value === value) : '';
  const mayBeEmpty = !required && (nothing === null || !('default' in schema));
  return (
    <Labelled {...props} look={options.some(({ label }) => label.length > SENTENCE) ? 'sentence' : ''}>
      {(wiring) => (
        <select
          {...wiring}
          required={required}
          value={chosen}
          onChange={({ currentTarget }) =>
            onChange(currentTarget.value === '' ? nothing : options[Number(currentTarget.value)]?.value)
          }
        >
          {(!isSet || mayBeEmpty) && <option value="">{required ? 'Choose…' : (schema.empty ?? '—')}</option>}
          {options.map((option, at) => (
            <option key={option.value} value={at}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}
