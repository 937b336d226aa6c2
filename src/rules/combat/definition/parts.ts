/** What the parts of a definition have in common. */

import { z } from 'zod';
import { id } from '../../../shared/input.ts';

/** Parts by their ids. */
export const recordOf = <Value extends z.ZodType>(value: Value, most: number) =>
  z.record(id, value).refine((all) => Object.keys(all).length <= most, `may have ${most} at most`);

/** The same, where the ids are those of other parts. */
export const byName = <Value extends z.ZodType>(name: z.ZodType<string, string>, value: Value) =>
  z.record(z.string().pipe(name), value);
