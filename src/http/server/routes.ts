import { healthRoutes } from './health.ts';
import { practiceTwinRoute } from './practice-twin.ts';
import { signInRoute } from './sign-in.ts';
import { simsRoutes } from './sims.ts';

export const SERVER_ROUTES = [signInRoute, ...simsRoutes, practiceTwinRoute, ...healthRoutes] as const;
