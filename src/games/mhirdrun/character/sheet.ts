import { z } from 'zod';
import { storedWording } from '../../../rules/core/shape.ts';
import { byId, count, flag, textOrNull, texts, timeOrNull, withinMaxHp } from '../../../rules/core/stored-fields.ts';
import { lastingRules } from '../language/effect.ts';
import { edge, MODIFIED } from '../language/modifier.ts';
import { DEBILITIES, stat } from './stats.ts';

export const CONDITIONS = ['well', 'helpless', 'unconscious', 'dead'] as const;
export type Condition = (typeof CONDITIONS)[number];

export const MOST_WEAPONS = 3;

const bonus = z.object({
  /** The move that gave it: its name, for lines, and its id. The first release kept only the name. */
  name: storedWording,
  move: z.string().optional(),
  spell: z.boolean().optional(),
  value: z.number(),
  /** An amount, added to `value`. */
  dice: z.string().optional(),
  edge: edge.optional(),
  on: z.enum(MODIFIED),
  /** A forward bonus is spent by the first roll it fits. An ongoing one ends with the fight, or at Recover. */
  lasts: z.enum(['forward', 'ongoing']),
  /** It counts only against this character, and ends when their next turn starts. */
  against: z.string().optional(),
  /** It counts only against this character, until it is used. */
  versus: z.string().optional(),
});

const save = z.object({ stat, retake: z.boolean() });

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

const lasting = z.object({
  name: z.string(),
  by: z.string(),
  /** While it lasts, neither victim nor caster can act. */
  holds: z.boolean(),
  save: save.nullable(),
  /** The id of the move that left it, and for one with an upkeep its name. */
  move: z.string().optional(),
  moveName: z.string().optional(),
  spell: z.boolean().optional(),
  /** As they were when it was cast. */
  rules: lastingRules.optional(),
  /** That move's target; or its caster, where the target is the bearer. */
  about: z.string().optional(),
  /** What is left of each. */
  rounds: z.number().optional(),
  charges: z.number().optional(),
  ally: summoned.optional(),
});

const fields = z.object({
  class: z.string().default('commoner'),
  race: z.string().default(''),
  level: z.number().default(1),
  xp: count,
  stats: z.record(stat, count).prefault({} as never),
  maxHp: z.number().default(14),
  /** Brought down to `maxHp`. */
  hp: z.number().default(Number.MAX_SAFE_INTEGER),
  maxMana: count,
  mana: count,
  grit: z.string().default('1d6'),
  /** The figures that staff have set, which no longer follow the class. */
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
  condition: z.enum(CONDITIONS).default('well'),
  debilities: z.array(z.enum(DEBILITIES)).default([]),
  vulnerable: flag,
  bonuses: z.array(bonus).default([]),
  lasting: z.array(lasting).default([]),
  /** The victim of the last holding spell that they cast. It may since have ended. */
  holding: textOrNull,
  /** Those who bear a lasting effect that this character is tied to. Some may since have ended. */
  sustains: texts,
  /** The NPC template that it was made from. Such an NPC has no move by its class. */
  template: textOrNull,
  /** What 7-9s on Run Away have stacked up. */
  headStart: count,
  /** The Free Moves spent in the fight that they last fled. */
  fled: z.object({ at: z.number(), spent: texts }).nullable().default(null),
  /** The last day on which XP was gained under the first release, which kept no `xpClaim`. */
  xpDay: textOrNull,
  /** When XP was last gained, and the sim's time zone then. */
  xpClaim: z.object({ at: z.number(), timeZone: z.string() }).nullable().default(null),
  /** When a move outside a fight caused each debility, or vulnerability. */
  troubledAt: z.record(z.string(), z.number()).default({}),
  foughtAt: timeOrNull,
  /** The last Run Away rolled outside a fight. */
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
});

/** A sheet as it is stored. Every field has a default, which new sheets and older ones both get. */
export const storedSheet = fields.overwrite(withinMaxHp);

export type Sheet = z.output<typeof fields>;
export type Bonus = z.output<typeof bonus>;
export type Summoned = z.output<typeof summoned>;
export type Save = z.output<typeof save>;
export type Lasting = z.output<typeof lasting>;

export const armorOf = (sheet: Sheet): number => sheet.armor + (sheet.shield ? 1 : 0);

/** At 0 HP and helpless, they are waiting to hear their fate. */
export const isDown = ({ condition, hp }: Sheet): boolean =>
  condition === 'unconscious' || condition === 'dead' || (condition === 'helpless' && hp === 0);

/** What a player should know at a glance, besides HP. */
export function troubles(sheet: Sheet): string[] {
  return [
    ...(sheet.condition === 'well' ? [] : [sheet.condition]),
    ...(sheet.vulnerable ? ['vulnerable'] : []),
    ...sheet.debilities,
    ...sheet.lasting.map(({ name, ally }) => (ally ? `with ${name} (${ally.hp} HP)` : name)),
  ];
}
