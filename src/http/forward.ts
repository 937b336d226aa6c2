/** What the apps in front of the sims share. */
import type { Hono } from 'hono';
import { type Host, noSuchSim } from './host.ts';
import { json, jsonApp } from './json.ts';

export const SIM_NAME = /^[a-z0-9-]{1,64}$/;

export function toSim(host: Host, name: string, request: Request): Response | Promise<Response> {
  return (SIM_NAME.test(name) ? host.sims.get(name)?.handle(request) : undefined) ?? json(noSuchSim(name));
}

export const hostApp = (host: Host): Hono => jsonApp((error) => host.report(error));
