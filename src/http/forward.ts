/** What the apps in front of the sims share. */
import { Hono } from 'hono';
import { type Host, noSuchSim } from './host.ts';
import { json, NO_ROUTE, serverError } from './json.ts';

export const SIM_NAME = /^[a-z0-9-]{1,64}$/;

export function toSim(host: Host, name: string, request: Request): Response | Promise<Response> {
  return (SIM_NAME.test(name) ? host.sims.get(name)?.handle(request) : undefined) ?? json(noSuchSim(name));
}

/** An app with no routes yet, which answers in JSON whatever happens. */
export function hostApp(host: Host): Hono {
  return new Hono()
    .notFound(() => json(NO_ROUTE))
    .onError((error) => {
      host.report(error);
      return serverError();
    });
}
