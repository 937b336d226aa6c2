/** A client whose types come from the server's table of routes, so that changing a route fails the type check here. */
import type { z } from 'zod';
import type { ParamsOf } from '../../../src/http/route.ts';
import type { StaffRoute } from '../../../src/http/staff/index.ts';
import type { Refusal } from '../../../src/shared/refusal.ts';
import { failureOf, readJson, send } from './request.ts';

type Routes = { [Route in StaffRoute as `${Route['method']} ~${Route['path']}`]: Route };

/** Such as `GET ~/fights/:id`. */
export type RouteName = keyof Routes;

export type Reply<Name extends RouteName> = Exclude<Awaited<ReturnType<NonNullable<Routes[Name]['finish']>>>, Refusal>;

export type Item<Name extends RouteName> = Reply<Name> extends { items: (infer One)[] } ? One : never;

export type Body<Name extends RouteName> = z.input<NonNullable<Routes[Name]['body']>>;

type Input<Name extends RouteName> = ParamsOf<Routes[Name]['path']> & {
  query?: z.input<NonNullable<Routes[Name]['query']>>;
} & (Body<Name> extends undefined ? { file?: Blob } : { body: Body<Name> });

type Rest<Name extends RouteName> = Record<never, never> extends Input<Name> ? [Input<Name>?] : [Input<Name>];

export interface Client {
  sim: string;
  call<Name extends RouteName>(name: Name, ...input: Rest<Name>): Promise<Reply<Name>>;
  download<Name extends RouteName>(name: Name, ...input: Rest<Name>): Promise<Blob>;
}

export function clientOf(sim: string, token: string, onRejected?: () => void): Client {
  async function request(name: string, input: object = {}): Promise<Response> {
    const { query = {}, body, file, ...params } = input as Record<string, object | undefined>;
    const [method = '', pattern = ''] = name.split(' ~');
    const path = pattern.replace(/:(\w+)/g, (_, param: string) => encodeURIComponent(String(params[param])));
    const search = new URLSearchParams(Object.entries(query).filter(([, value]) => value !== undefined)).toString();
    try {
      return await send(
        method,
        `/api/sims/${encodeURIComponent(sim)}${path}${search && `?${search}`}`,
        token,
        file ?? body,
      );
    } catch (error) {
      if (failureOf(error).status === 401) onRejected?.();
      throw error;
    }
  }
  return {
    sim,
    call: (name, ...[input]) => readJson(request(name, input)),
    download: async (name, ...[input]) => (await request(name, input)).blob(),
  };
}
