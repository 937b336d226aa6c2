/** Settings that more than one game reads. */
import { z } from 'zod';

export const choiceSeconds = z
  .int()
  .min(1)
  .max(86_400)
  .default(180)
  .describe('Seconds to make a choice before it is made for you');
