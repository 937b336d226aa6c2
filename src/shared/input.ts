/** The shapes of what people type, shared by every command, sheet and staff route. */

import { z } from 'zod';
import { outsideText } from './outside-text.ts';
import { problemWords } from './problem-words.ts';
import { invalid, isRefusal, type Refusal } from './refusal.ts';

z.config({ customError: problemWords });

/** Ids become keys of records, so none may be a name that every object already has. */
export const id = z
  .string()
  .max(64)
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'must be lower-case letters and digits, joined by hyphens')
  .refine((text) => !(text in {}), 'is a reserved word');

/** Controls, halves of a surrogate pair, and marks that turn the rest of a line around. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]+/gu;

/** One line of a person's own words. It can neither start a line of its own nor mention a character. */
export function words(most: number, least = 1): z.ZodString {
  return z
    .string()
    .overwrite((text) => outsideText(text).replace(UNPRINTABLE, ' ').trim())
    .min(least, 'must not be empty')
    .max(most, `may be ${most} characters long at most`);
}

/** Values by id, or by another kind of key. The limit is in the JSON Schema too, where the references find it. */
export const recordOf = <Value extends z.ZodType>(value: Value, most: number, key: z.ZodType<string, string> = id) =>
  z
    .record(key, value)
    .refine((all) => Object.keys(all).length <= most, `may have ${most} at most`)
    .meta({ maxProperties: most });

/** The value, or a refusal that names the first field that is wrong. */
export function checked<Value>(schema: z.ZodType<Value>, input: unknown): Value | Refusal {
  const result = schema.safeParse(input);
  if (!result.success) return problemIn(result.error);
  // A schema that keeps unknown fields would otherwise let a sender's own object pass for a refusal of ours.
  return isRefusal(result.data) ? invalid('error', 'is not a field that can be sent') : result.data;
}

export function problemIn({ issues: [issue] }: z.ZodError): Refusal {
  if (!issue) return invalid('', 'The input is not valid.');
  const path = issue.code === 'unrecognized_keys' ? [...issue.path, issue.keys[0]] : issue.path;
  return invalid(path.join('.').slice(0, 100), issue.message.slice(0, 300));
}

const YEAR_2200 = Date.UTC(2200, 0);

/** A time as staff's programs send one: ISO 8601 with its offset, or milliseconds since 1970 as replies give it. */
export const moment = z
  .union(
    [z.iso.datetime({ offset: true }).max(40), z.int().meta({ minimum: 0, maximum: YEAR_2200 })],
    'must be a date and a time, such as 2030-01-31T20:00:00Z',
  )
  .transform((time) => new Date(time).getTime())
  .refine((time) => time >= 0 && time < YEAR_2200, 'must be between 1970 and 2200');
