/** A whole definition in plain sentences. It needs no sim, so an editor can show it as the definition is typed. */

import { signed } from '../../../dice/roll.ts';
import { checkInWords, inWords, type Naming } from '../../../dice/words.ts';
import { type Article, type Chapter, type Grid, present } from '../../core/chapter.ts';
import { capitalized, counted, duration, listed, spaced } from '../../core/text.ts';
import { advancementChapter } from './advancement-in-words.ts';
import { checkOf, type Definition } from './definition.ts';
import { fightInWords, type MoveNamer, readingOf, rulesAlone } from './in-words.ts';
import { namesUsed } from './names.ts';
import { oddsGrids } from './odds-grids.ts';
import { barName, type Entry, type PickList, type SheetBar, type Stat, whenEmpty } from './sheet.ts';
import { nameInWords, namerIn } from './sheet-in-words.ts';
import { isWithheld, poolsOf } from './stats.ts';

const moveNamer = (definition: Definition): MoveNamer =>
  namerIn(
    definition,
    (key) =>
      definition.moves[key]?.name ??
      (definition.extensions[key] ? spaced(key).replace(/\b\w/g, capitalized) : 'a secret move'),
  );

export const namingOf =
  (definition: Definition): Naming =>
  (name) =>
    nameInWords(definition, name);

function sourceOf(definition: Definition, { from, price, xp }: Stat): string {
  const pool = poolsOf(definition)[from];
  if (pool?.points) return `${price} a step, from ${pool.name}`;
  return (
    { array: 'From the array', player: 'You enter it' }[from] ??
    (xp || (pool && definition.advancement.step) ? 'Raised with XP' : 'Set by staff')
  );
}

function characterChapter(definition: Definition): Chapter {
  const { stats, array, figures, tables, texts, picks } = definition;
  const pools = Object.values(poolsOf(definition)).filter(({ points }) => points > 0);
  const rows = Object.values(stats).map((one) => [one.name, `${one.least} to ${one.most}`, sourceOf(definition, one)]);
  const lookUps = Object.entries(tables).map(
    ([key, steps]): Grid => ({
      caption: `The table "${spaced(key)}"`,
      headings: ['From', ...steps.map(([from]) => `${from}`)],
      rows: [['Gives', ...steps.map(([, value]) => `${value}`)]],
    }),
  );
  const [lists, written] = [picks, texts].map((part) => Object.values(part).map(({ name }) => name));
  return {
    id: 'characters',
    title: 'Your character',
    rules: present([
      rows.length === 0 && 'A character has no stats.',
      pools.length > 0 && `You share out ${listed(pools.map(({ name, points }) => `${points} ${name}`))}.`,
      array.length > 0 && `You place ${listed(array.map(String))}, one on each stat of the array.`,
      lists?.length && `You pick from these lists: ${lists.join(', ')}.`,
      ...Object.values(figures).map(
        ({ name, formula }) => `${name} is ${inWords(formula, namingOf(definition))}, unless a pick changes it.`,
      ),
      written?.length && `In your own words: ${written.join(', ')}.`,
    ]),
    grids: [
      ...present([rows.length > 0 && { caption: 'Stats', headings: ['Stat', 'Range', 'Price'], rows }]),
      ...lookUps,
    ],
  };
}

export function moveArticle(definition: Definition, id: string): Article[] {
  const move = definition.moves[id];
  if (!move) return [];
  const check = checkOf(definition, move.check);
  const isOpposed = move.stat && check.against && namesUsed(check.against).includes('target.stat');
  const against =
    isOpposed && move.against && `It is rolled against the target's ${namingOf(definition)(move.against)}.`;
  const rules = present([readingOf(move, moveNamer(definition), check), against]);
  return [
    { id, name: move.name, note: definition.fight.attacks.includes(id) ? 'Attack' : undefined, text: move.text, rules },
  ];
}

function entryArticle(definition: Definition, list: PickList, id: string, entry: Entry): Article {
  const naming = namingOf(definition);
  const numbers = [
    ...Object.entries(entry.sets).map(([key, value]) => `${naming(key)} is ${value}`),
    ...Object.entries(entry.adds).map(([key, value]) => `${signed(value)} ${naming(key)}`),
  ];
  return {
    id,
    name: entry.name,
    note: entry.price > 0 ? `${entry.price} of your ${poolsOf(definition)[list.from]?.name}` : undefined,
    text: entry.text,
    rules: present([
      numbers.length > 0 && `${listed(numbers)}.`,
      entry.tags.length > 0 && `It makes you ${listed(entry.tags.map(spaced))}.`,
      entry.needs && `It needs: ${inWords(entry.needs, naming)}.`,
      { approval: 'Staff must approve it.', staff: 'Only staff give it.', player: '' }[entry.by],
    ]),
    articles: entry.moves.flatMap((move) => moveArticle(definition, move)),
  };
}

const pickChapters = (definition: Definition): Chapter[] =>
  Object.entries(definition.picks).map(([key, list]) => ({
    id: `picks-${key}`,
    title: list.name,
    rules: [list.least === list.most ? `Pick ${list.most}.` : `Pick from ${list.least} to ${list.most}.`],
    articles: Object.entries(list.entries).map(([id, entry]) => entryArticle(definition, list, id, entry)),
  }));

const AT_ZERO = {
  out: 'At 0 you are out of the fight.',
  'finishes-round': 'At 0 you finish the round, and are then out of the fight.',
  'plays-on': '',
};

function barArticle(definition: Definition, key: string, bar: SheetBar): Article {
  const { max, starts, rests, restore, overTime, statusAtZero } = bar;
  return {
    id: key,
    name: capitalized(barName(key, bar)),
    rules: present([
      `Its maximum is ${inWords(max, namingOf(definition))}, and it starts ${starts}.`,
      rests ? `A rest leaves it ${starts}.` : 'A rest does not change it.',
      overTime &&
        `Outside fights it ${overTime.by > 0 ? 'gains' : 'loses'} ${Math.abs(overTime.by)} every ${duration(overTime.minutes * 60)}.`,
      restore && 'Outside a fight you may restore it yourself.',
      key === 'hp' && definition.extensions['last-gasp']
        ? 'At 0 you roll your Last Gasp.'
        : AT_ZERO[whenEmpty(key, bar)],
      statusAtZero && `While it is empty you are ${spaced(statusAtZero)}.`,
    ]),
  };
}

function rollingChapter(definition: Definition): Chapter {
  const grids = oddsGrids(definition);
  const articles = Object.entries(definition.checks).map(([id, check]) => ({
    id,
    name: capitalized(spaced(id)),
    rules: checkInWords(check, (name) => (/^\d/.test(name) ? name : namingOf(definition)(name))),
    grids: grids.get(check) ?? [],
  }));
  return {
    id: 'rolling',
    title: 'Rolls and odds',
    rules: ['The server rolls every die. A move says which stat it adds.'],
    articles,
  };
}

function fightChapter(definition: Definition): Chapter {
  const { fight, extensions } = definition;
  const attacks = fight.attacks.filter((key) => definition.moves[key]).map(moveNamer(definition));
  return {
    id: 'fight',
    title: 'A fight',
    rules: present([
      `Attack opens a fight${attacks.length > 0 ? `, with ${listed(attacks, 'or')}` : ''}. Others may then join a side.`,
      ...fightInWords(fight, moveNamer(definition)),
      extensions['join-the-fray'] && 'After the lock, Join The Fray may still let a latecomer in.',
      extensions['two-to-one'] && 'No side may outnumber the other by more than two to one.',
    ]),
  };
}

function statusArticle(definition: Definition, id: string, status: Definition['statuses'][string]): Article {
  const { exposes, rounds, ...rules } = status;
  const does = rulesAlone(rules, moveNamer(definition));
  return {
    id,
    name: capitalized(spaced(id)),
    note: rounds ? counted(rounds, 'round') : undefined,
    rules: present([
      does && `For its bearer: ${does}.`,
      exposes && 'The next attack on its bearer uses it up, and ignores their armor.',
    ]),
  };
}

const withArticles = (id: string, title: string, articles: Article[]): Chapter[] =>
  articles.length > 0 ? [{ id, title, rules: [], articles }] : [];

/** It tells all that it is given: pass it `shownToAll(definition)` for the public. */
export function chaptersOf(definition: Definition): Chapter[] {
  const { bars, moves, statuses } = definition;
  const everyones = Object.keys(moves).filter((key) => !isWithheld(definition, key));
  return [
    characterChapter(definition),
    ...pickChapters(definition),
    ...withArticles(
      'bars',
      'Bars',
      Object.entries(bars).map(([key, bar]) => barArticle(definition, key, bar)),
    ),
    fightChapter(definition),
    ...withArticles(
      'moves',
      "Everyone's moves",
      everyones.flatMap((key) => moveArticle(definition, key)),
    ),
    rollingChapter(definition),
    ...advancementChapter(definition, namingOf(definition)),
    ...withArticles(
      'statuses',
      'Statuses',
      Object.entries(statuses).map(([key, one]) => statusArticle(definition, key, one)),
    ),
  ];
}

const only = <Value>(all: Record<string, Value>, keeps: (one: Value, key: string) => unknown): Record<string, Value> =>
  Object.fromEntries(Object.entries(all).filter(([key, one]) => keeps(one, key)));

/** Without what staff have hidden, the moves that no pick in sight grants, and the statuses that only those give. */
export function shownToAll(definition: Definition): Definition {
  const lists = Object.entries(definition.picks).map(([key, list]): [string, PickList] => [
    key,
    { ...list, entries: only(list.entries, ({ hidden }) => !hidden) },
  ]);
  const granted = lists.flatMap(([, { entries }]) => Object.values(entries).flatMap(({ moves }) => moves));
  const moves = only(
    definition.moves,
    ({ hidden }, key) => !hidden && (granted.includes(key) || !isWithheld(definition, key)),
  );
  const [all, shown] = [JSON.stringify(definition.moves), JSON.stringify([moves, definition.bars, definition.saves])];
  const statuses = only(definition.statuses, (_, key) => shown.includes(`"${key}"`) || !all.includes(`"${key}"`));
  return {
    ...definition,
    picks: Object.fromEntries(lists.filter(([, { entries }]) => Object.keys(entries).length)),
    moves,
    statuses,
  };
}
