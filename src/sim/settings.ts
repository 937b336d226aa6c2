import { z } from 'zod';
import { goodsSettings } from '../rules/core/goods/settings.ts';
import { words } from '../shared/input.ts';
import { remembered } from '../shared/remembered.ts';
import { scriptAddress } from '../shared/script-address.ts';
import type { Feature } from './feature.ts';
import type { Games } from './games.ts';

const own = {
  ...goodsSettings,
  publicUrl: scriptAddress.nullable().default(null).meta({
    title: 'Public address',
    description: 'Where the grid reaches this server: the address in scripts and links',
  }),
  maxCharacters: z.int().min(1).max(50).default(5).describe('Characters that one avatar may have'),
  regions: z
    .array(words(64))
    .max(100)
    .default([])
    .describe(
      "The sim's regions. Anywhere else, moves are refused and a HUD calls only every 10 minutes. With none listed, every region counts",
    ),
  voiceChannel: z
    .int()
    .min(0)
    .max(9999)
    .refine((channel) => channel !== 7, 'cannot be 7, which is for commands')
    .default(2)
    .describe('Players speak as their character on this channel, as in "/2 Well met"; 0 for none'),
  requestsPerMinute: z
    .int()
    .min(0)
    .max(1_000_000)
    .default(300)
    .describe('Requests a minute from one HUD or Stone; 0 for no limit'),
  enrollmentsPerHour: z
    .int()
    .min(0)
    .max(1_000_000)
    .default(120)
    .describe('New keys an hour for one avatar; 0 for no limit'),
};

const offered = (ids: string[]): z.ZodType<string[]> =>
  z
    .array(z.enum(ids))
    .min(1, 'must name at least one game')
    .max(ids.length)
    .default(ids)
    .describe('The games that players are offered. Characters of the others can still be played');

/** The sim's own settings by name, among those of its games and features. */
export interface Settings extends z.output<z.ZodObject<typeof own>> {
  games: string[];
  [name: string]: unknown;
}

const schemaFor = remembered(({ all }: Games) =>
  remembered((features: readonly Feature[]) => {
    const games = offered(all.map(({ id }) => id));
    const parts = [...all, { settings: { games, ...own } }, ...features];
    return z.strictObject(Object.assign({}, ...parts.map(({ settings }) => settings))) as z.ZodObject &
      z.ZodType<Settings>;
  }),
);

export const settingsSchemaOf = ({
  games,
  features,
}: {
  games: Games;
  features: readonly Feature[];
}): z.ZodObject & z.ZodType<Settings> => schemaFor(games)(features);
