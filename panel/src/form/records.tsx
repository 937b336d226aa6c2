/** A record whose keys are open: parts that are given names, such as a game's stats, or values for some of a list. */
import type { FunctionComponent } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { Badge } from '../ui/page.tsx';
import { capitalized, idFor, plain } from '../ui/words.ts';
import { type FieldProps, oneOf, uncapitalized } from './field-props.ts';
import { Group } from './group.tsx';
import { MannerContext } from './manner.ts';
import { isWithin, ProblemContext } from './problem.ts';
import { blankOf, isValues, type Option, type Schema } from './schema.ts';

const LONGEST_NAME = 40;

interface RecordProps extends FieldProps {
  Field: FunctionComponent<FieldProps>;
  Fields: FunctionComponent<FieldProps>;
}

const longestName = ({ properties }: Schema): number => properties?.name?.maxLength ?? LONGEST_NAME;

function Part({ Field, Fields, isNew, onRemove, ...props }: RecordProps & { isNew: boolean; onRemove(): void }) {
  const { schema, path, label } = props;
  const Buttons = useContext(MannerContext)?.PartButtons;
  const problem = useContext(ProblemContext);
  const wrong = isWithin(problem, path);
  const [open, setOpen] = useState(isNew);
  const { name: _, ...unnamed } = schema.properties ?? {};
  const shape = Buttons && !isWithin(problem, [...path, 'name']) ? { ...schema, properties: unnamed } : schema;
  return (
    <details class="part" open={open || wrong} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {label} {wrong && <Badge tone="bad">Needs mending</Badge>}
      </summary>
      {(open || wrong) && (
        <div>
          {problem?.path === path.join('.') && <small class="wrong">{capitalized(problem.text)}</small>}
          {schema.properties ? <Fields {...props} schema={shape} /> : <Field {...props} label="Rows" />}
          <div class="buttons">
            {Buttons ? (
              <Buttons path={path} name={label} most={longestName(schema)} />
            ) : (
              <button type="button" class="small danger" onClick={onRemove}>
                Remove {label}
              </button>
            )}
          </div>
        </div>
      )}
    </details>
  );
}

function Adding({ one, most, keys, onAdd }: { one: string; most: number; keys?: Option[]; onAdd(name: string): void }) {
  const [name, setName] = useState('');
  function add(event: Event): void {
    event.preventDefault();
    if (name.trim()) onAdd(name.trim());
    else (event.currentTarget as Element).parentElement?.querySelector<HTMLElement>('input, select')?.focus();
    setName('');
  }
  return (
    <div class="joined adding">
      {keys ? (
        <select aria-label={`New ${one}`} value={name} onChange={({ currentTarget }) => setName(currentTarget.value)}>
          <option value="">Choose…</option>
          {keys.map(({ value, label }) => (
            <option key={value} value={String(value)}>
              {label}
            </option>
          ))}
        </select>
      ) : (
        <input
          aria-label={`New ${one}`}
          placeholder={`Name of a new ${one}`}
          maxLength={most}
          value={name}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
          onKeyDown={(event) => event.key === 'Enter' && add(event)}
        />
      )}
      <button type="button" class="add" aria-label={`Add ${one}`} onClick={add}>
        Add
      </button>
    </div>
  );
}

export function RecordField(props: RecordProps) {
  const { Field, Fields, schema, path, label, onChange } = props;
  const manner = useContext(MannerContext);
  const [added, setAdded] = useState<string>();
  const [values, each] = [isValues(props.value) ? props.value : {}, schema.additionalProperties as Schema];
  const unused = schema.keys?.filter(({ value }) => !Object.hasOwn(values, String(value)));
  const nameOf = (key: string, value: unknown): string =>
    schema.keys?.find((one) => one.value === key)?.label ?? String((isValues(value) && value.name) || plain(key));
  function add(name: string): void {
    const { id, fresh } = unused
      ? { id: name, fresh: undefined }
      : (manner?.begin?.(path, name) ?? { id: idFor(name, Object.keys(values)) });
    const blank = blankOf(each) ?? 1;
    const named = isValues(blank) && { ...blank, ...(each.properties?.name && { name }), ...fresh };
    setAdded(id);
    onChange({ ...values, [id]: named || (fresh ?? blank) });
  }
  return (
    <Group {...props} look="record">
      {Object.entries(values).map(([key, value]) => {
        const name = nameOf(key, value);
        const change = (changed: unknown): void => onChange({ ...values, [key]: changed });
        const remove = (): void => onChange(Object.fromEntries(Object.entries(values).filter(([one]) => one !== key)));
        const field = { schema: each, path: [...path, key], label: name, value, required: true, onChange: change };
        if (!unused && ['object', 'array'].includes(String(each.type)))
          return <Part key={key} {...field} {...{ Field, Fields }} isNew={key === added} onRemove={remove} />;
        return (
          <div key={key} class="list-row">
            <Field {...field} />
            <button type="button" class="small" aria-label={`Remove ${name}`} onClick={remove}>
              Remove
            </button>
          </div>
        );
      })}
      {unused?.length !== 0 && (
        <Adding one={uncapitalized(oneOf(label))} most={longestName(each)} keys={unused} onAdd={add} />
      )}
    </Group>
  );
}
