/** The type of what each route answers. The panel's client is typed by it, and the build turns it into the reference. */

import type { SERVER_ROUTES } from '../http/server/routes.ts';
import type { Refusal } from '../shared/refusal.ts';
import type { StaffRoute } from './routes.ts';

type Answer<Handler> = Handler extends (...call: never) => infer Result ? Exclude<Awaited<Result>, Refusal> : never;

export type ReplyOf<Route extends StaffRoute> = Answer<NonNullable<Route['finish']>>;

type OwnRoute = (typeof SERVER_ROUTES)[number];

export type Replies = {
  [Route in StaffRoute as `${Route['method']} /api/sims/:sim${Route['path']}`]: ReplyOf<Route>;
} & { [Route in OwnRoute as `${Route['method']} ${Route['path']}`]: Answer<Route['handle']> };
