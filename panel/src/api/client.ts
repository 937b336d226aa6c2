/** A client whose types come from the server's table of routes, so that changing a route fails the type check here. */
import type { z } from 'zod';
import type { ReplyOf, StaffRoute } from '../../../src/app/routes.ts';
import type { ParamsOf } from '../../../src/http/route.ts';
import type { Seen } from './based-on.ts';
import { basisHeaders } from './based-on.ts';
import { failureOf, fetchFile, send } from './request.ts';

type Routes = { [Route in StaffRoute as `${Route['method']} ~${Route['path']}`]: Route };

/** Such as `GET ~/fights/:id`. */
export type RouteName = keyof Routes;

export type ReadName = Extract<RouteName, `GET ${string}`>;

export type Reply<Name extends RouteName> = ReplyOf<Routes[Name]>;

export type Item<Name extends RouteName> = Reply<Name> extends { items: (infer One)[] } ? One : never;

export type Body<Name extends RouteName> = z.input<NonNullable<Routes[Name]['body']>>;

export type Input<Name extends RouteName> = ParamsOf<Routes[Name]['path']> & {
  query?: z.input<NonNullable<Routes[Name]['query']>>;
  basedOn?: Seen | undefined;
} & (Body<Name> extends undefined ? { file?: Blob } : { body: Body<Name> });

export type Rest<Name extends RouteName> = Record<never, never> extends Input<Name> ? [Input<Name>?] : [Input<Name>];

export interface Client {
  sim: string;
  token: string;
  urlOf<Name extends RouteName>(name: Name, ...input: Rest<Name>): string;
  call<Name extends RouteName>(name: Name, ...input: Rest<Name>): Promise<Reply<Name>>;
  download<Name extends ReadName>(name: Name, ...input: Rest<Name>): Promise<Blob>;
}

interface AnyInput {
  [param: string]: unknown;
  query?: object;
  basedOn?: Seen;
}

export function clientOf(sim: string, token: string, onRejected?: () => void): Client {
  function urlOf(name: string, input: object = {}): string {
    const { query = {}, ...params } = input as AnyInput;
    const pattern = name.slice(name.indexOf('~') + 1);
    const path = pattern.replace(/:(\w+)/g, (_, param: string) => encodeURIComponent(String(params[param])));
    const search = new URLSearchParams(Object.entries(query).filter(([, value]) => value !== undefined)).toString();
    return `/api/sims/${encodeURIComponent(sim)}${path}${search && `?${search}`}`;
  }
  function rejected(error: unknown): never {
    if (failureOf(error).status === 401) onRejected?.();
    throw error;
  }
  function call<Result>(name: string, input: object = {}): Promise<Result> {
    const { body, file, basedOn } = input as AnyInput;
    const method = name.slice(0, name.indexOf(' '));
    return send<Result>(method, urlOf(name, input), {
      token,
      body: file ?? body,
      headers: basisHeaders(basedOn),
    }).catch(rejected);
  }
  return {
    sim,
    token,
    urlOf: (name, ...[input]) => urlOf(name, input),
    call: (name, ...[input]) => call(name, input),
    download: (name, ...[input]) => fetchFile(urlOf(name, input), token).catch(rejected),
  };
}
