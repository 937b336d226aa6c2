import type { FunctionComponent } from 'preact';
import { type FieldProps, goneOption, oneOf, optionsOf, uncapitalized } from './field-props.ts';
import { Group } from './group.tsx';
import { blankOf, type Option, simplified } from './schema.ts';

const MOST_TICKS = 16;
const AXES = ['East (x)', 'North (y)', 'Height (z)'];

/** `Field` draws one item, which may be a list in its turn. */
type ListProps = FieldProps & { Field: FunctionComponent<FieldProps> };

const itemsOf = ({ value }: FieldProps): unknown[] => (Array.isArray(value) ? value : []);

function Ticks(props: FieldProps & { options: Option[] }) {
  const chosen = itemsOf(props);
  const gone = chosen.filter((value) => !props.options.some((option) => option.value === value));
  const options = [...props.options, ...gone.map(goneOption)];
  const toggle = (value: unknown): void =>
    props.onChange(chosen.includes(value) ? chosen.filter((one) => one !== value) : [...chosen, value]);
  return (
    <Group {...props}>
      <div class="ticks">
        {options.map(({ value, label }) => (
          <label key={value}>
            <input type="checkbox" checked={chosen.includes(value)} onChange={() => toggle(value)} />
            {label}
          </label>
        ))}
        {options.length === 0 && <small>There are none to choose from yet.</small>}
      </div>
    </Group>
  );
}

function Corner({ Field, ...props }: ListProps) {
  const { schema, path, onChange } = props;
  const parts = schema.prefixItems ?? [];
  const values = parts.map((_, at) => itemsOf(props)[at]);
  return (
    <Group {...props}>
      <div class="fields tight">
        {parts.map((part, at) => (
          <Field
            key={at}
            schema={part}
            path={[...path, `${at}`]}
            label={parts.length === AXES.length ? (AXES[at] ?? '') : (part.description ?? `${at + 1}`)}
            value={values[at]}
            required
            onChange={(value) => onChange(values.with(at, value))}
          />
        ))}
      </div>
    </Group>
  );
}

function Rows({ Field, ...props }: ListProps) {
  const { schema, path, label, onChange } = props;
  const items = itemsOf(props);
  const item = { ...schema.items, ...(schema.options && { options: schema.options }) };
  const one = oneOf(label);
  return (
    <Group {...props}>
      {items.map((value, at) => (
        <div key={at} class="list-row">
          <Field
            schema={item}
            path={[...path, `${at}`]}
            label={`${one} ${at + 1}`}
            value={value}
            required
            onChange={(changed) => onChange(items.with(at, changed))}
          />
          <button
            type="button"
            class="small"
            aria-label={`Remove ${one} ${at + 1}`}
            onClick={() => onChange(items.toSpliced(at, 1))}
          >
            Remove
          </button>
        </div>
      ))}
      {items.length < (schema.maxItems ?? Number.POSITIVE_INFINITY) && (
        <button type="button" class="small add" onClick={() => onChange([...items, blankOf(item)])}>
          Add {uncapitalized(one)}
        </button>
      )}
    </Group>
  );
}

export function ListField(props: ListProps) {
  const { schema } = props;
  if (schema.prefixItems) return <Corner {...props} />;
  const options = schema.options ?? optionsOf(simplified(schema.items ?? {}).schema);
  return options && options.length <= MOST_TICKS ? <Ticks {...props} options={options} /> : <Rows {...props} />;
}
