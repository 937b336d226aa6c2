/** Values that break careless code, and the spoiling of a good body with them. */

export const MENTION = '⟦char-12⟧';

/** As JSON text, since some have no other form. */
const VALUES = [
  ...[
    '"constructor"',
    '"__proto__"',
    '"toString"',
    '"staff"',
    '""',
    '" "',
    `"${MENTION}"`,
    '"%"',
    '"\'; --"',
    '"=1+1"',
  ],
  ...['"\\ud800"', '"a\\udfff"', '"\\u0000"', '"a\\u0000b"', '"\\n"', '"\\u202e"', `"${'😀'.repeat(150)}"`],
  ...[`"${'a'.repeat(61)}"`, `"${'a-'.repeat(2000)}!"`, '"char-999"', '"scene-999"', '"scene-1-1-1"', '"999d999"'],
  ...['1e999', '-1e999', '1e308', '9007199254740993', '-1', '-0', '0', '0.5', '4294967296', 'null', 'true'],
  ...['[]', '[null]', '[[]]', '["constructor"]', '{}', '{"length":1e9}', '{"toString":1}', '{"__proto__":{"ok":1}}'],
  ...['{"ok":false,"error":"x","message":"y"}', '{"error":1,"message":{}}', `${'['.repeat(40)}${']'.repeat(40)}`],
];

const EXTRA_FIELDS = [
  '"ok":false,"error":"too-fast","message":"x"',
  '"error":{},"message":null',
  '"__proto__":{"error":1,"message":1}',
  '"constructor":{"prototype":{}}',
  '"toJSON":1,"toString":1,"then":1',
  '"\\ud800":1,"\\u0000":1,"":1',
];

export const nastyText = (whim) => JSON.parse(whim.oneOf(VALUES.filter((value) => value.startsWith('"'))));

/** The JSON of `value`, with each part spoiled at the given odds. `others` are ids that exist but do not belong. */
export function spoiled(whim, value, odds, others = []) {
  const part = (inner) => {
    if (!whim.odds(odds)) return spoiled(whim, inner, odds, others);
    return others.length > 0 && whim.odds(0.25) ? JSON.stringify(whim.oneOf(others)) : whim.oneOf(VALUES);
  };
  if (Array.isArray(value)) return `[${value.map(part)}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value ?? null);
  const fields = Object.entries(value)
    .filter(([, inner]) => inner !== undefined)
    .map(([name, inner]) => `${JSON.stringify(name)}:${name === 'command' ? JSON.stringify(inner) : part(inner)}`);
  return `{${whim.odds(odds) ? [...fields, whim.oneOf(EXTRA_FIELDS)] : fields}}`;
}

/** Text with a few spans cut, doubled, swapped for another span, or replaced by one of `scraps`. */
export function mangled(whim, text, scraps) {
  let result = text;
  for (let count = whim.between(1, 3); count > 0; count--) {
    const [at, from] = [whim.between(0, result.length), whim.between(0, result.length)];
    const end = at + whim.oneOf([0, 1, 1, 3, 20]);
    const filling = whim.oneOf([
      '',
      result.slice(at, end).repeat(2),
      result.slice(from, from + 10),
      whim.oneOf(scraps),
    ]);
    result = result.slice(0, at) + filling + result.slice(end);
  }
  return result;
}
