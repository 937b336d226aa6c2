/** The giver: the one object in-world that staff own and the server trusts. It vouches, watches and carries the news. */
import type { Feature } from '../../sim/feature.ts';
import { noteNews } from './news.ts';
import { checkKey } from './old-keys.ts';
import { giverRoutes, scriptRoutes } from './routes.ts';
import { FIRST_GIVER, noteSilence } from './silence.ts';
import type { KnownGiver } from './watch.ts';
import { witness } from './witness.ts';

declare module '../../sim/sim.ts' {
  interface Meta {
    /** By region, in lower case. Missing until the sim's first giver has called in. */
    givers: Record<string, KnownGiver>;
  }
}

export const giver = {
  name: 'The giver',
  routes: giverRoutes,
  scriptRoutes,
  witness,
  checkKey,
  restored({ sim }, { decisions }) {
    if (!sim.meta('givers') && decisions.some(({ kind }) => kind === FIRST_GIVER)) sim.setMeta('givers', {});
    return [];
  },
  afterWork(work) {
    noteSilence(work);
    noteNews(work);
  },
} satisfies Feature;
