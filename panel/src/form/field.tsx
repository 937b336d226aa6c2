/** Draws whatever a schema describes. */
import { useContext } from 'preact/hooks';
import { idFor, plain } from '../ui/words.ts';
import { isSame } from './edits.ts';
import { type FieldProps, optionsOf } from './field-props.ts';
import { More, useFolding } from './folding.tsx';
import { Group } from './group.tsx';
import { NumberInput, Select, TextInput, Tick } from './inputs.tsx';
import { ListField } from './lists.tsx';
import { MannerContext } from './manner.ts';
import { RecordField } from './records.tsx';
import { blankOf, isValues, type Schema, simplified, tagOf, type Values } from './schema.ts';

const isNumber = ({ type }: Schema): boolean => type === 'integer' || type === 'number';

/** A record with a fixed set of keys is drawn as an object whose every field is optional. */
function propertiesOf({ properties, propertyNames, additionalProperties: each }: Schema): Record<string, Schema> {
  if (properties || typeof each !== 'object') return properties ?? {};
  return Object.fromEntries((propertyNames?.enum ?? []).map((name) => [String(name), each]));
}

export function Fields({ schema, path, value, onChange }: Omit<FieldProps, 'label' | 'required'>) {
  const values = isValues(value) ? value : {};
  const properties = propertiesOf(schema);
  // Nobody should have to invent an id for something that has a label.
  const ownId = 'id' in properties && 'label' in properties;
  const manner = useContext(MannerContext);
  const all = Object.entries(properties)
    .filter(([name, field]) => !('const' in field) && !(ownId && name === 'id'))
    .map(([name, field]) => {
      const dressed = manner?.dress(field, [...path, name]) ?? field;
      const required = schema.required?.includes(name) ?? false;
      // A game is kept as it was written, without its defaults.
      const value = name in values || !manner ? values[name] : field.default;
      return { name, schema: dressed, label: dressed.title ?? plain(name), required, value };
    });
  const { shown, folded, keep, unfold, holder } = useFolding(all, path);
  const change = (name: string, inner: unknown): void => {
    const changed: Values = { ...values, [name]: inner };
    if (ownId && name === 'label') changed.id = `${idFor(String(inner ?? ''))}-${path.at(-1)}`;
    keep(name);
    onChange(changed);
  };
  const tight = !manner && path.length > 0 && shown.every((one) => isNumber(one.schema) && !one.schema.description);
  return (
    <div class={tight ? 'fields tight' : 'fields'} ref={holder}>
      {shown.map(({ name, ...field }) => (
        <Field key={name} {...field} path={[...path, name]} onChange={(inner) => change(name, inner)} />
      ))}
      {folded.length > 0 && <More fields={folded} onPick={unfold} />}
    </div>
  );
}

/** One of several shapes, told apart by one field, which becomes the first question. */
function TaggedField(props: FieldProps & { tag: string }) {
  const { schema, tag, value, onChange } = props;
  const values = isValues(value) ? value : {};
  const tagsOf = ({ properties }: Schema): unknown[] => properties?.[tag]?.enum ?? [properties?.[tag]?.const];
  const variants = schema.oneOf ?? [];
  const variantFor = (name: unknown): Schema => variants.find((one) => tagsOf(one).includes(name)) ?? {};
  const variant = variantFor(values[tag]);
  const question: Schema = { enum: variants.flatMap(tagsOf), description: variant.description };
  const change = (changed: unknown): void => {
    const name = (changed as Values)[tag];
    const next = variantFor(name);
    // Damage that becomes healing keeps its amount.
    const kept = Object.entries(values).filter(
      ([field]) => next.required?.includes(field) && isSame(next.properties?.[field], variant.properties?.[field]),
    );
    onChange(
      name === values[tag] ? changed : { ...(blankOf(next) as Values), ...Object.fromEntries(kept), [tag]: name },
    );
  };
  const { [tag]: _fixed, ...others } = variant.properties ?? {};
  const merged = {
    ...variant,
    properties: { [tag]: question, ...others },
    required: [tag, ...(variant.required ?? [])],
  };
  return <Fields {...props} schema={merged} onChange={change} />;
}

/** Words or a number, as in "1d8" or 6. */
function MixedInput(props: FieldProps) {
  const numeric = props.schema.oneOf?.some(isNumber);
  const read = (typed: unknown): unknown => (numeric && /^-?\d+$/.test(String(typed)) ? Number(typed) : typed);
  return <TextInput {...props} onChange={(typed) => props.onChange(read(typed))} />;
}

function ObjectField(props: FieldProps) {
  const { schema, label, value, required, nothing, onChange } = props;
  const tag = schema.oneOf && tagOf(schema.oneOf);
  // One whose fields are all optional numbers, such as the stats, is as good as left out while they are empty.
  const flat = !tag && !schema.required?.length && Object.values(propertiesOf(schema)).every(isNumber);
  const optional = !required && !flat && (nothing === null || !('default' in schema));
  const present = !optional || isValues(value);
  const { default: _default, ...shell } = schema;
  if (!tag && Object.keys(propertiesOf(schema)).length === 0)
    return isValues(schema.additionalProperties) && !schema.properties ? (
      <RecordField {...props} Field={Field} Fields={Fields} />
    ) : null;
  return (
    <Group {...props} look={flat ? '' : 'boxed'}>
      {present && (tag ? <TaggedField {...props} tag={tag} /> : <Fields {...props} />)}
      {optional && (
        <button
          type="button"
          class={present ? 'small' : 'small add'}
          onClick={() => onChange(present ? nothing : blankOf(shell))}
        >
          {present ? 'Remove' : 'Add'} “{label}”
        </button>
      )}
    </Group>
  );
}

export function Field(given: FieldProps) {
  const manner = useContext(MannerContext);
  const { schema: simple, nullable } = simplified(given.schema);
  const bare = manner?.offer?.(simple, given.path) ?? simple;
  const options = bare.options?.filter(({ value, retired }) => !retired || [given.value].flat().includes(value));
  const schema = options ? { ...bare, options } : bare;
  const props = { ...given, schema, required: given.required && !nullable, nothing: nullable ? null : undefined };
  if (schema.type === 'array') return <ListField {...props} Field={Field} />;
  if (optionsOf(schema)) return <Select {...props} />;
  if (schema.type === 'object' || (schema.oneOf && tagOf(schema.oneOf))) return <ObjectField {...props} />;
  if (schema.type === 'boolean') return <Tick {...props} />;
  if (schema.format === 'formula' && manner?.Formula) return <manner.Formula {...props} />;
  if (schema.oneOf) return <MixedInput {...props} />;
  return isNumber(schema) ? <NumberInput {...props} /> : <TextInput {...props} />;
}
