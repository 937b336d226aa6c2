/** A formula that is only dice, a number and a stat is picked from lists. Any other is typed. */
import { useState } from 'preact/hooks';
import { nameOf } from '../../../src/dice/formula.ts';
import type { FieldProps } from '../form/field-props.ts';
import { Group } from '../form/group.tsx';
import { NumberInput, Select, TextInput } from '../form/inputs.tsx';
import type { Option } from '../form/schema.ts';

const DICE = ['1d4', '1d6', '1d8', '1d10', '1d12', '1d20', '1d100', '2d6', '3d6', '2d10'];
const MOST_NAMED = 3;
const TIMES = [1, 2, 3, 4, 5, 10];

interface Sum {
  dice?: string | undefined;
  number?: number | undefined;
  /** With what it is multiplied by: `2*might`. */
  stat?: string | undefined;
}

function sumIn(text: string, names: string[]): Sum | undefined {
  const sum: Sum = {};
  for (const term of text.replaceAll(/\s/g, '').split(/\+|(?<=\w)(?=-)/)) {
    if (/^\d*d\d+$/.test(term) && !sum.dice) sum.dice = term;
    else if (/^-?\d+$/.test(term) && sum.number === undefined) sum.number = Number(term);
    else if (names.includes(term.replace(/^\d+\*/, '')) && !sum.stat) sum.stat = term;
    else if (text !== '') return undefined;
  }
  return sum;
}

const written = ({ dice, number, stat }: Sum): string | undefined =>
  [dice, number, stat]
    .filter((term) => term !== undefined)
    .join('+')
    .replace('+-', '-') || undefined;

interface AmountProps extends FieldProps {
  /** What may be added, by id. */
  stats: Option[];
  rolls: boolean;
}

export function Amount({ stats, rolls, ...props }: AmountProps) {
  const { schema, path, value, onChange } = props;
  const names = stats.map(({ value, label }) => ({ value: nameOf(String(value)), label }));
  const sum = sumIn(
    String(value ?? ''),
    names.map((one) => one.value),
  );
  // It stays a formula while it is typed, whatever it reads as on the way.
  const [typing, setTyping] = useState(false);
  const swap = (label: string) => (
    <button type="button" class="quiet-link" onClick={() => setTyping(!typing)}>
      {label}
    </button>
  );
  if (!sum || typing) {
    const known = names.slice(0, MOST_NAMED).map((one) => one.value);
    const description = known.length > 0 ? `A formula. It may name ${known.join(', ')} and the like` : 'A formula';
    function type(text: unknown): void {
      setTyping(true);
      onChange(text);
    }
    return (
      <div class="formula full">
        <TextInput {...props} schema={{ ...schema, description }} onChange={type} />
        {sum && swap('Pick from lists')}
      </div>
    );
  }
  const [, times = '1', stat] = /^(?:(\d+)\*)?(.+)$/.exec(sum.stat ?? '') ?? [];
  const set = (changed: Sum): void => onChange(written({ ...sum, ...changed }));
  const setStat = (name: unknown, by: unknown): void =>
    set({ stat: name ? `${Number(by) === 1 ? '' : `${by}*`}${name}` : undefined });
  const part = (label: string) => ({ label, path: [...path, label], required: false });
  const listOf = (all: unknown[]): Option[] => [...new Set(all)].map((value) => ({ value, label: String(value) }));
  const hint = schema.description?.match(/\d*d\d|such as/i) ? undefined : schema.description;
  return (
    <Group {...props} schema={{ description: hint }} look="amount">
      <div>
        {(rolls || sum.dice) && (
          <Select
            {...part('Dice')}
            schema={{ options: listOf(DICE.concat(sum.dice ?? [])), empty: 'None' }}
            value={sum.dice}
            onChange={(dice) => set({ dice: dice as string | undefined })}
          />
        )}
        <NumberInput
          {...part(sum.dice ? 'Plus' : 'Number')}
          schema={{ type: 'integer' }}
          value={sum.number}
          onChange={(number) => set({ number: number as number | undefined })}
        />
        <Select
          {...part('Plus a stat')}
          schema={{ options: names, empty: 'None' }}
          value={stat}
          onChange={(to) => setStat(to, times)}
        />
        {stat && (
          <Select
            {...part('Times')}
            schema={{ options: listOf([...TIMES, Number(times)]), default: 1 }}
            value={Number(times)}
            onChange={(by) => setStat(stat, by)}
          />
        )}
      </div>
      {swap('Write a formula')}
    </Group>
  );
}
