import { z } from 'zod';

const YEAR_2200 = Date.UTC(2200, 0);

/** A time as staff's programs send one: ISO 8601 with its offset, or milliseconds since 1970 as replies give it. */
export const moment = z
  .union([z.iso.datetime({ offset: true }), z.int()], 'must be a date and a time, such as 2030-01-31T20:00:00Z')
  .transform((time) => new Date(time).getTime())
  .refine((time) => time >= 0 && time < YEAR_2200, 'must be between 1970 and 2200');
