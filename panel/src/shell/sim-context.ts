import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Role } from '../../../src/store/tables.ts';
import type { Client, Item, Reply } from '../api/client.ts';
import type { Load } from '../api/queries.ts';

export type Schemas = Reply<'GET ~/schemas'>;
export type Game = Schemas['rulesets'][number];

/** Without the games that the sim neither offers nor has characters of, and without their catalogs and settings. */
export function inUse(schemas: Schemas): Schemas {
  const rulesets = schemas.rulesets.filter((game) => game.inUse);
  const readBy = (games: Game[], name: string): boolean => games.some(({ settings }) => settings.includes(name));
  const settings = Object.entries(schemas.settings.properties ?? {}).filter(
    ([name]) => readBy(rulesets, name) || !readBy(schemas.rulesets, name),
  );
  return {
    ...schemas,
    rulesets,
    settings: { ...schemas.settings, properties: Object.fromEntries(settings) },
    catalog: schemas.catalog.filter((one) => one.inUse),
  };
}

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
