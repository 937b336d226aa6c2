import { INTEGERS } from './lsl/library.ts';
import { itemText, type List } from './lsl/values.ts';
import type { Thing } from './thing.ts';

export type RequestOptions = { method: string; headers: Record<string, string>; maxBytes: number };

/** Reads llHTTPRequest's list, and adds the simulator's headers. A string says what is wrong with it. */
export function readOptions(thing: Thing, list: List): RequestOptions | string {
  const options: RequestOptions = { method: 'GET', headers: {}, maxBytes: 2048 };
  const texts = list.map(itemText);
  let custom = 0;
  for (let at = 0; at < texts.length; at += 2) {
    const [flag, value, extra = ''] = texts.slice(at, at + 3);
    if (value === undefined || list[at]?.type !== 'integer') return `option ${at} is not a flag and a value`;
    if (Number(flag) === INTEGERS.HTTP_METHOD) options.method = value;
    if (Number(flag) === INTEGERS.HTTP_BODY_MAXLENGTH) options.maxBytes = Number(value);
    if (Number(flag) !== INTEGERS.HTTP_CUSTOM_HEADER) continue;
    if (++custom > 8) return 'at most 8 custom headers are allowed';
    if (value.length + extra.length > 253) return `the header ${value} is over 253 characters`;
    options.headers[value] = extra;
    at += 1;
  }
  if (options.maxBytes > 16384) return 'HTTP_BODY_MAXLENGTH is at most 16384';
  const { region, position } = thing.place;
  Object.assign(options.headers, {
    'Content-Type': 'text/plain;charset=utf-8',
    'X-SecondLife-Owner-Key': thing.owner.key,
    'X-SecondLife-Owner-Name': wire(thing.owner.name),
    'X-SecondLife-Object-Key': thing.key,
    'X-SecondLife-Object-Name': wire(thing.name),
    'X-SecondLife-Region': `${wire(region)} (256000, 256512)`,
    'X-SecondLife-Local-Position': `(${position.map((part) => part.toFixed(6)).join(', ')})`,
    'X-SecondLife-Shard': thing.region.mode === 'opensim' ? 'OpenSim' : 'Production',
  });
  return options;
}

// A header holds bytes, not characters.
const wire = (text: string) => Buffer.from(text).toString('latin1');
