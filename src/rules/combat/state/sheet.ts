/** A character as it is stored. Every fight game has the same shape, and uses the fields that it needs. */

import { z } from 'zod';
import { copy } from '../../core/patch.ts';
import { storedWording } from '../../core/shape.ts';
import { byId, count, flag, textOrNull, texts, timeOrNull, withinMaxHp } from '../../core/stored-fields.ts';
import { spaced } from '../../core/text.ts';
import { type StatusRules, statusRules } from '../definition/definition.ts';
import { creature } from './creature.ts';

export const CONDITIONS = ['well', 'helpless', 'unconscious', 'dead'] as const;
const save = z.object({ stat: z.string(), retake: z.boolean() });

const level = z.object({ value: z.number(), max: z.number() });

const summoned = z.object({
  hp: z.number(),
  maxHp: z.number(),
  dice: z.string(),
  skill: z.number(),
  armor: z.number(),
  guards: z.boolean(),
  /** The enemy whom its summoner last aimed at. */
  target: z.string().nullable(),
});

/** Anything that stays on a sheet for a while: one of the game's own statuses, a lasting effect, a bonus or an ally. */
export const status = z.object({
  /** As it reads after "is". A bonus has the id of the move that gave it, and that move's name as its `source`. */
  name: z.string(),
  source: storedWording.optional(),
  /** Statuses are listed by this, lowest first. */
  at: z.number(),
  /** As they were when it was given. */
  rules: statusRules.optional(),
  /** It is one of those that the definition names. */
  defined: z.boolean().optional(),
  by: z.string().optional(),
  /** While it lasts, neither victim nor caster can act. */
  holds: z.boolean().optional(),
  save: save.nullable().optional(),
  /** The id of the move that left it, and for one with an upkeep its name. */
  move: z.string().optional(),
  moveName: z.string().optional(),
  spell: z.boolean().optional(),
  /** That move's target; or its caster, where the target is the bearer. */
  about: z.string().optional(),
  /** The level and stats of its caster that its amounts name, since they are not the bearer's. */
  figures: z.record(z.string(), z.number()).optional(),
  /** What is left of each. */
  rounds: z.number().optional(),
  charges: z.number().optional(),
  /** Of one that stacks. Its stats and modifiers count so many times. */
  count: z.number().optional(),
  /** Of one that lasts for hours. */
  endsAt: z.number().optional(),
  ally: summoned.optional(),
  /** Only a bonus has this. A forward one is spent by the first roll that it fits, and an ongoing one ends with the fight. */
  lasts: z.enum(['forward', 'ongoing']).optional(),
  /** Added to each of its modifiers. It is what stacks. */
  value: z.number().optional(),
  /** It counts only against this character, and ends when their next turn starts. */
  against: z.string().optional(),
  /** It counts only against this character. */
  versus: z.string().optional(),
});

/** How a sheet stands to a game that staff may change. */
const carried = z.object({
  /** Of the definition that it fits. */
  version: z.number(),
  /** By pool: points given back, and not yet spent. Below 0, the sheet costs more than the game now gives. */
  refunds: byId(z.number()),
  /** The stat, or the entry as `race.elf`, that each refund went to, oldest first. */
  spentOn: texts,
  /** By stat: a value that no longer fits, and what was left of it. */
  setAside: byId(z.object({ was: z.number(), left: z.number().nullable() })),
  /** Entries that the game has lost, or has no room for. */
  dropped: texts,
});

export type Carried = z.output<typeof carried>;

/** Something that a character has bought since it was made. */
const purchase = z.object({
  kind: z.enum(['level', 'point', 'step', 'pick']),
  /** The pool, the stat, or the entry as `power.rage`. */
  of: z.string().optional(),
  xp: z.number(),
  points: z.object({ pool: z.string(), count: z.number() }).optional(),
  /** What else a level brought. */
  move: z.string().optional(),
  namedMove: z.string().optional(),
  mana: z.number().optional(),
});

export type Purchase = z.output<typeof purchase>;

export const carriedAt = (version: number): Carried => carried.parse({ version });

const fields = z.object({
  class: z.string().default(''),
  race: z.string().default(''),
  level: z.number().default(1),
  xp: count,
  stats: byId(z.number()),
  /** By list: the ids of its entries. */
  picks: byId(z.array(z.string())),
  texts: byId(z.string()),
  /** Beside those of their picks. */
  tags: texts,
  /** Every bar but `hp` and `mana`. */
  bars: byId(level),
  /** For a bar that changes by real time: when it was last looked at, and the milliseconds that no step had used by then. */
  barClocks: byId(z.object({ at: z.number(), over: z.number() })),
  /** Lost before HP, and gone after a rest. */
  tempHp: count,
  maxHp: z.number().default(14),
  /** Brought down to `maxHp`. */
  hp: z.number().default(Number.MAX_SAFE_INTEGER),
  maxMana: count,
  mana: count,
  grit: z.string().default('1d6'),
  /** The figures that staff have set, which no longer follow from the rest. */
  overrides: z.array(z.enum(['maxHp', 'maxMana', 'grit'])).default([]),
  armor: count,
  /** Held now. */
  shield: flag,
  shieldDropped: flag,
  /** In hand. A dropped weapon stays among `weapons`. */
  weapon: textOrNull,
  weapons: texts,
  ammo: count,
  /** The ammo handed out since the last rest, so that swapping bows refills nothing. */
  quiver: count,
  faction: textOrNull,
  guardOf: textOrNull,
  rulerOf: textOrNull,
  /** House moves learned or granted. */
  moves: texts,
  /** Moves named in a player's own words. Apart from `moves`, or naming one would grant it. */
  namedMoves: texts,
  /** How often each limited house move has been used. */
  used: z.record(z.string(), z.number()).default({}),
  /** When each move that has a cooldown in real time may next be used. */
  readyAt: z.record(z.string(), z.number()).optional(),
  condition: z.enum(CONDITIONS).default('well'),
  /** By `keyOf`, so that a change to one is a patch to that one alone. */
  statuses: byId(status),
  /** The victim of the last holding spell that they cast. It may since have ended. */
  holding: textOrNull,
  /** Those who bear a lasting effect that this character is tied to. Some may since have ended. */
  sustains: texts,
  /** The NPC template that it was made from. Such an NPC has no move by its class. */
  template: textOrNull,
  /** Missing from the NPCs of earlier releases, which are no monsters. */
  creature: creature.optional(),
  /** During a bout: the fields that are put back after it. */
  beforeBout: z.record(z.string(), z.unknown()).optional(),
  /** What their tries at getting away have stacked up. Any other move loses it. */
  headStart: count,
  /** The Free Moves spent in the fight that they last fled. */
  fled: z.object({ at: z.number(), spent: texts }).nullable().default(null),
  /** The last day on which XP was gained under the first release, which kept no `xpClaim`. */
  xpDay: textOrNull,
  /** When XP was last gained, and the sim's time zone then. */
  xpClaim: z.object({ at: z.number(), timeZone: z.string() }).nullable().default(null),
  /** When a move outside a fight gave each of the game's statuses. */
  troubledAt: z.record(z.string(), z.number()).default({}),
  foughtAt: timeOrNull,
  /** Their last try at getting away outside a fight. */
  ranAt: timeOrNull,
  escapingUntil: timeOrNull,
  /** Only outside a fight, where there is no next turn to wait for. */
  outOfReachUntil: timeOrNull,
  restingSince: timeOrNull,
  /** For one who has been let out of a fight that goes on: until when, at the latest, they await its end. */
  awaitsEndUntil: timeOrNull,
  /** The last fight that they lost, and when its 30 minutes end. Until then too they can be searched and bound, unless told apart. */
  beaten: z
    .object({ fight: z.string(), until: z.number(), searched: z.number().optional(), bound: z.number().optional() })
    .nullable()
    .default(null),
  /** Until when they may search and bind each whom they have beaten. */
  victories: byId(z.number()),
  /** It counts for nothing after `until`. */
  bound: z.object({ by: z.string(), until: z.number() }).nullable().default(null),
  /** Those whom they last bound. Some may since be free. */
  captives: texts,
  /** Null once they have rested. */
  searchedAt: timeOrNull,
  boundAt: timeOrNull,
  freedAt: timeOrNull,
  /** Until when each who was on a side that searched or bound them may not do so again. */
  sparedBy: z.object({ searched: byId(z.number()), bound: byId(z.number()) }).prefault({}),
  /** Their last failed try at slipping free. Apart from `bound`, so that a try does not keep Void from freeing them. */
  struggledAt: timeOrNull,
  /** The item behind each piece of gear that came from their pack, and their armor without it. */
  worn: byId(z.string()),
  bareArmor: count,
  carried: carried.optional(),
  /** Oldest first. */
  bought: z.array(purchase).optional(),
});

/** A sheet as it is stored. Every field has a default, which new sheets and older ones both get. */
export const storedSheet = fields.overwrite(withinMaxHp);

export type Sheet = z.output<typeof fields>;
export type Summoned = z.output<typeof summoned>;
export type Save = z.output<typeof save>;
export type Status = z.output<typeof status>;

/** At 0 HP and helpless, they are waiting to hear their fate. */
export const isDown = ({ condition, hp }: Sheet): boolean =>
  condition === 'unconscious' || condition === 'dead' || (condition === 'helpless' && hp === 0);

export type Level = z.output<typeof level>;

export function barOf(sheet: Sheet, key: string): Level {
  if (key === 'hp') return { value: sheet.hp, max: sheet.maxHp };
  return key === 'mana' ? { value: sheet.mana, max: sheet.maxMana } : (sheet.bars[key] ?? { value: 0, max: 0 });
}

export function putBar(sheet: Sheet, key: string, { value, max }: Level): void {
  if (key === 'hp') Object.assign(sheet, { hp: value, maxHp: max });
  else if (key === 'mana') Object.assign(sheet, { mana: value, maxMana: max });
  else sheet.bars[key] = { value, max };
}

/** As it was bought or set. `numberOn` adds what picks do. */
export const statOf = ({ stats }: Sheet, stat: string): number => stats[stat] ?? 0;

/** A status takes the place of any that has the same key. */
export function keyOf({ name, defined, lasts, rules, against, versus }: Omit<Status, 'at'>): string {
  if (!lasts) return defined ? name : `lasting ${name}`;
  const [modifier] = rules?.modifiers ?? [];
  return [lasts, name, modifier?.on, modifier?.edge, against, versus].join(' ').trim();
}

/** The game's own first, and otherwise the oldest first. */
export const statusesOn = ({ statuses }: Sheet): Status[] =>
  Object.values(statuses).sort((a, b) => Number(!a.defined) - Number(!b.defined) || a.at - b.at);

export const isBonus = ({ lasts }: Status): boolean => lasts !== undefined;

/** A lasting effect or a summoned ally. */
export const isLasting = ({ lasts, defined }: Status): boolean => !lasts && !defined;

/** Neither a rest nor Recover ends it. */
export const outlastsRest = ({ rules }: Status): boolean => Boolean(rules?.hours ?? rules?.outlastsRest);

export const addedBy = ({ rules, count = 1 }: Status, stat: string): number => (rules?.stats?.[stat] ?? 0) * count;

export function putStatus(sheet: Sheet, given: Omit<Status, 'at'>): void {
  sheet.statuses[keyOf(given)] = { ...given, at: Math.max(-1, ...statusesOn(sheet).map(({ at }) => at)) + 1 };
}

export function dropStatuses(sheet: Sheet, ends: (status: Status) => boolean): void {
  for (const [key, one] of Object.entries(sheet.statuses)) if (ends(one)) delete sheet.statuses[key];
}

/** One of the game's own statuses as a sheet keeps it. */
export function definedStatus(name: string, { rounds, ...rules }: StatusRules): Omit<Status, 'at'> {
  return { name, defined: true, rules: copy(rules), ...(rounds && { rounds }) };
}

/** Whether they have one of the game's own statuses. */
export const hasStatus = ({ statuses }: Sheet, name: string): boolean => Object.hasOwn(statuses, name);

export const isExposed = (sheet: Sheet): boolean => statusesOn(sheet).some(({ rules }) => rules?.exposes);

/** One of the game's own is named by its id. */
export const spokenName = ({ name, defined }: Pick<Status, 'name' | 'defined'>): string =>
  defined ? spaced(name) : name;

/** What a player should know at a glance, besides HP. What exposes them comes first. */
export function troubles(sheet: Sheet): string[] {
  return [
    ...(sheet.condition === 'well' ? [] : [sheet.condition]),
    ...statusesOn(sheet)
      .filter((one) => !isBonus(one))
      .sort((a, b) => Number(!a.rules?.exposes) - Number(!b.rules?.exposes))
      .map((one) => {
        const [name, { ally, count = 1 }] = [spokenName(one), one];
        return ally ? `with ${name} (${ally.hp} HP)` : count > 1 ? `${name} x${count}` : name;
      }),
  ];
}

/** The names of the statuses that leave them open to an attack. */
export const openings = (sheet: Sheet): string[] =>
  statusesOn(sheet).flatMap(({ name, rules }) => (rules?.exposes ? name : []));
