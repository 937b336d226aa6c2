/** What the routes in front of all sims take. */
import { z } from 'zod';
import { id, words } from '../../shared/input.ts';

/** Short enough that its practice sim's id is an id too. */
const simId = id.max(50).refine((text) => text !== 'import', 'is a reserved word');

export const newSim = z.strictObject({ id: simId, name: words(60), practice: z.boolean().default(false) });

export const signIn = z.object({ code: z.string().max(500) });

export const deleteSim = z.object({
  confirm: z.string().max(64).describe("The sim's id again"),
  keepPractice: z
    .enum(['true', 'false'])
    .optional()
    .describe('Leave its practice twin, since a backup is to take its place'),
});
