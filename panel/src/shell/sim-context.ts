import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Role } from '../../../src/store/tables.ts';
import type { Client, Item, Reply } from '../api/client.ts';
import type { Load } from '../api/queries.ts';

export type Schemas = Reply<'GET ~/schemas'>;
export type Game = Schemas['rulesets'][number];

/** What every page of a sim's panel knows. */
export interface OpenSim {
  api: Client;
  token: string;
  about: Reply<'GET ~'>;
  schemas: Schemas;
  queue: Load<{ items: Item<'GET ~/queue'>[] }>;
  /** By the sim's clock, which need not agree with this computer's. */
  now(): number;
  may(role: Role): boolean;
  href(...parts: string[]): string;
  game(ruleset: string): Game | undefined;
}

export const SimContext = createContext<OpenSim | undefined>(undefined);

export function useSim(): OpenSim {
  const sim = useContext(SimContext);
  if (!sim) throw new Error('This part belongs inside a sim.');
  return sim;
}

export const ROLE_NAMES: Record<Role, string> = { dm: 'DM', admin: 'Admin', owner: 'Owner' };

const RANKS = Object.keys(ROLE_NAMES);

export const atLeast = (role: Role, least: Role): boolean => RANKS.indexOf(role) >= RANKS.indexOf(least);
