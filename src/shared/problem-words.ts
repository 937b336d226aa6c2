/** What is wrong with a value, worded to follow the name of its field. A schema's own wording comes before this. */
import type { z } from 'zod';

type Issue = z.core.$ZodRawIssue;

const MOST_NAMED = 12;

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'a set of named fields',
  record: 'a set of named fields',
  null: 'empty',
};

const FORMATS: Record<string, string> = {
  url: 'a web address, such as https://example.org',
  datetime: 'a date and time, such as 2030-01-31T19:00:00Z',
  date: 'a date, such as 2030-01-31',
  uuid: 'a UUID',
  guid: 'a UUID',
};

function oneOf(values: readonly unknown[]): string {
  const named = values.slice(0, MOST_NAMED).map(String).join(', ');
  if (values.length === 1) return `must be ${named}`;
  return `must be one of ${named}${values.length > MOST_NAMED ? ` and ${values.length - MOST_NAMED} more` : ''}`;
}

function bounded(origin: string, bound: number | bigint, side: 'least' | 'most', inclusive = true): string {
  if (origin === 'string' && side === 'least' && bound === 1) return 'must not be empty';
  if (origin === 'string') return `must be at ${side} ${bound} characters long`;
  if (origin === 'array') return `must have at ${side} ${bound} ${bound === 1 ? 'entry' : 'entries'}`;
  if (!inclusive) return `must be ${side === 'least' ? 'more' : 'less'} than ${bound}`;
  return `must be at ${side} ${bound}`;
}

function ofUnion(issue: Issue & { code: 'invalid_union' }): string {
  if (Array.isArray(issue.options)) return oneOf(issue.options);
  const firsts = issue.errors.flatMap((errors) => errors.slice(0, 1));
  // Of the forms that it may take, one that it nearly has says the most.
  const near = firsts.find(({ code, path }) => path.length > 0 || !['invalid_type', 'invalid_value'].includes(code));
  if (near) return [near.path.join('.'), near.message].filter(Boolean).join(' ');
  const wanted = new Set(firsts.map(({ message }) => message.replace(/^must be /, '')));
  return wanted.size > 0 ? `must be ${[...wanted].join(', or ')}` : 'has none of the forms that it may take';
}

export function problemWords(issue: Issue): string {
  if (issue.input === undefined) return 'is missing';
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${KINDS[issue.expected] ?? 'something else'}`;
    case 'too_small':
      return bounded(issue.origin, issue.minimum, 'least', issue.inclusive);
    case 'too_big':
      return bounded(issue.origin, issue.maximum, 'most', issue.inclusive);
    case 'invalid_value':
      return oneOf(issue.values);
    case 'invalid_format':
      return FORMATS[issue.format] ? `must be ${FORMATS[issue.format]}` : 'is not written in the way that it must be';
    case 'not_multiple_of':
      return `must be a multiple of ${issue.divisor}`;
    case 'unrecognized_keys':
      return 'is not a field that can be sent';
    case 'invalid_key':
    case 'invalid_element':
      return issue.issues[0]?.message ?? 'is not allowed';
    case 'invalid_union':
      return ofUnion(issue);
    default:
      return 'is not allowed';
  }
}
