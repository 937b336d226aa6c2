/** The commands by which a player spends XP, and the points that it has brought. */

import { z } from 'zod';
import { isRefusal, type Refusal, refuse } from '../../../shared/refusal.ts';
import type { Args, Choice } from '../../core/form.ts';
import { phrases } from '../../core/phrase.ts';
import type { Command } from '../../core/ruleset.ts';
import { who } from '../../core/text.ts';
import type { Definition } from '../definition/definition.ts';
import { formulaInWords, pointsInWords } from '../definition/sheet-in-words.ts';
import { entryAt } from '../sheets/changing.ts';
import { editSheet } from '../sheets/editing.ts';
import {
  earnedPoints,
  goalOf,
  isPaidInPoints,
  picksFor,
  pointsBought,
  stepsFor,
  type Upgrade,
} from '../sheets/prices.ts';
import { checkAlive, outsideFights } from '../state/allowed.ts';
import { type Combat, command, definitionOf, type Play, type View } from '../state/game.ts';
import { buyLevel, checkLevelUp, checkXp } from './levels.ts';

const LINES = phrases('growth', {
  level: (by: string, level: number, points: string) =>
    `${who(by)} reaches level ${level}${points && `, and has ${points} to spend`}.`,
  bought: (label: string) => label,
  gains: (by: string, label: string, price: string, xp: number) =>
    `${who(by)} gains ${label}, for ${price}. XP left: ${xp}.`,
});

const SPENDING = { menu: 'Grow', inCharacter: false };

const checkMaySpend = (view: View): Refusal | undefined => outsideFights(view, 'Spending XP') ?? checkAlive(view);

function refit(play: Play, fields: Args): void {
  const sheet = play.sheet(play.me);
  const edited = editSheet(play, sheet, fields);
  if (!isRefusal(edited)) Object.assign(sheet, edited);
}

function choicesAmong(view: View, upgrades: Upgrade[]): Choice[] {
  return upgrades.flatMap((one) => {
    const goal = goalOf(view, view.sheet(view.me), one);
    return goal ? { value: one.of, label: one.label, note: goal.price, deliberate: true } : [];
  });
}

function checkUpgrade(view: View, upgrade: Upgrade): Refusal | undefined {
  const { label, pool, points } = upgrade;
  const [sheet, definition] = [view.sheet(view.me), definitionOf(view)];
  const goal = goalOf(view, sheet, upgrade);
  if (goal) return checkXp(view, label, goal.xp);
  if (points === 0 || !hasPointsFor(definition, pool)) return refuse('not-allowed', `${label} cannot be bought.`);
  const has = earnedPoints(view, sheet, pool);
  return refuse('not-enough', `${label} costs ${pointsInWords(definition, points, pool)}, and you have ${has}.`);
}

/** With none named, the refusal is that of the cheapest, so that a typed command says how far off they are. */
function checkAny(view: View, upgrades: Upgrade[]): Refusal | undefined {
  const refusals = upgrades.toSorted((a, b) => (a.xp ?? 1e9) - (b.xp ?? 1e9)).map((one) => checkUpgrade(view, one));
  if (refusals.includes(undefined)) return undefined;
  const [cheapest, another] = refusals;
  if (cheapest && another) return { ...cheapest, message: `You can buy none of those yet. ${cheapest.message}` };
  return cheapest ?? refuse('at-most', 'There is nothing more of that kind for you to buy.');
}

function buy(play: Play, upgrade: Upgrade | undefined): void {
  const sheet = play.sheet(play.me);
  const goal = upgrade && goalOf(play, sheet, upgrade);
  if (!upgrade || !goal) return;
  const { kind, of, label, pool, points: count, fields } = upgrade;
  const points = isPaidInPoints(play, sheet, upgrade) && { points: { pool, count } };
  refit(play, fields);
  if (goal.xp > 0) play.markXp(play.me, -goal.xp, LINES.bought(label));
  sheet.bought = [...(sheet.bought ?? []), { kind, of, xp: goal.xp, ...points }];
  play.tell(play.me, LINES.gains(play.me, label, goal.price, sheet.xp));
}

const steps = (view: View): Upgrade[] => stepsFor(view, view.sheet(view.me));
const picks = (view: View): Upgrade[] => picksFor(view, view.sheet(view.me));

const raise = ({ stats }: Definition): Command<Combat> =>
  command({
    ...SPENDING,
    id: 'raise',
    label: 'Raise',
    help: 'Raises a stat by one step, outside a fight. It takes points if you have them, and otherwise XP.',
    fields: {
      stat: {
        schema: z.enum(Object.keys(stats)),
        ask: 'Raise which?',
        choices: (view) => choicesAmong(view, steps(view)),
      },
    },
    check(view, { stat }) {
      const asked = steps(view).filter(({ of }) => of === (stat ?? of));
      const isTop = stat !== undefined && asked.length === 0;
      const top = isTop
        ? refuse('at-most', `${stats[stat]?.name} goes no higher than ${stats[stat]?.most}.`)
        : undefined;
      return checkMaySpend(view) ?? top ?? checkAny(view, asked);
    },
    play: (play, { stat }) =>
      buy(
        play,
        steps(play).find(({ of }) => of === stat),
      ),
  });

function whyNot(view: View, pick: string): Refusal {
  const definition = definitionOf(view);
  const [[key = '', id = ''], entry] = [pick.split('.'), entryAt(definition, pick)];
  const [list, held = []] = [definition.picks[key], view.sheet(view.me).picks[key]];
  if (held.includes(id)) return refuse('picked-twice', `You have ${entry?.name} already.`);
  if (held.length >= (list?.most ?? 0)) return refuse('at-most', `You have no room for another ${list?.name}.`);
  return refuse('condition-unmet', `${entry?.name} needs that ${formulaInWords(definition, entry?.needs ?? '0')}.`);
}

const learn = (paths: string[]): Command<Combat> =>
  command({
    ...SPENDING,
    id: 'learn',
    label: 'Learn',
    help: 'Takes a new power or other pick, outside a fight. It takes points if you have them, and otherwise XP.',
    fields: {
      pick: { schema: z.enum(paths), ask: 'Learn which?', choices: (view) => choicesAmong(view, picks(view)) },
    },
    check(view, { pick }) {
      const asked = picks(view).filter(({ of }) => (pick ? of === pick : paths.includes(of)));
      return checkMaySpend(view) ?? (pick && asked.length === 0 ? whyNot(view, pick) : checkAny(view, asked));
    },
    play: (play, { pick }) =>
      buy(
        play,
        picks(play).find(({ of }) => of === pick),
      ),
  });

const levelUp = command({
  ...SPENDING,
  id: 'level-up',
  label: 'Level Up',
  help: 'Spends XP on your next level, outside a fight.',
  check: checkLevelUp,
  play(play) {
    const definition = definitionOf(play);
    const pool = definition.advancement.levels?.pool ?? '';
    buyLevel(play);
    const sheet = play.sheet(play.me);
    refit(play, { level: sheet.level });
    const points = earnedPoints(play, sheet, pool);
    play.say(LINES.level(play.me, sheet.level, points > 0 ? pointsInWords(definition, points, pool) : ''));
  },
});

function buyPoint(
  definition: Definition,
  { xp, most, pool }: NonNullable<Definition['advancement']['points']>,
): Command<Combat> {
  const one = pointsInWords(definition, 1, pool);
  return command({
    ...SPENDING,
    id: 'buy-point',
    label: 'Buy a point',
    help: `Spends ${xp} XP on ${one}, outside a fight.`,
    check(view) {
      const all = refuse('at-most', `You have bought ${pointsInWords(definition, most, pool)}, which is the most.`);
      return checkMaySpend(view) ?? (pointsBought(view.sheet(view.me), pool) >= most ? all : checkXp(view, one, xp));
    },
    play(play) {
      const sheet = play.sheet(play.me);
      play.markXp(play.me, -xp, LINES.bought(one));
      sheet.bought = [...(sheet.bought ?? []), { kind: 'point', of: pool, xp }];
      play.tell(play.me, LINES.gains(play.me, one, `${xp} XP`, sheet.xp));
    },
  });
}

const hasPointsFor = ({ advancement: { levels, points } }: Definition, pool: string): boolean =>
  points?.pool === pool || (levels?.pool === pool && levels.points > 0);

/** Only those that the game has a use for. */
export function spendingCommands(definition: Definition): Command<Combat>[] {
  const { levels, points, step } = definition.advancement;
  const hasSteps = Object.values(definition.stats).some(({ from, xp }) => xp || step || hasPointsFor(definition, from));
  const paths = Object.entries(definition.picks).flatMap(([list, { entries, from }]) =>
    Object.entries(entries).flatMap(([id, { by, xp, price }]) =>
      by !== 'staff' && (xp || (price > 0 && hasPointsFor(definition, from))) ? `${list}.${id}` : [],
    ),
  );
  return [
    levels ? levelUp : [],
    hasSteps ? raise(definition) : [],
    paths.length > 0 ? learn(paths) : [],
    points ? buyPoint(definition, points) : [],
  ].flat();
}
