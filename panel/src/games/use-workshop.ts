import { type Load, useLoad } from '../api/queries.ts';

export const useWorkshop = (): Load<typeof import('./workshop.ts')> =>
  useLoad(['workshop'], () => import('./workshop.ts'), { once: true });
