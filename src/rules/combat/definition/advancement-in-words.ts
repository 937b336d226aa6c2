/** What earns XP and what it buys, in plain sentences. */

import { inWords, type Naming } from '../../../dice/words.ts';
import { type Chapter, present } from '../../core/chapter.ts';
import type { Caps } from '../../core/earnings.ts';
import { duration, listed } from '../../core/text.ts';
import type { Advancement } from './advancement.ts';
import type { Definition } from './definition.ts';
import { pointsInWords } from './sheet-in-words.ts';

function capsInWords({ perDay, perWeek }: Caps): string {
  const caps = present([perDay > 0 && `${perDay} a day`, perWeek > 0 && `${perWeek} a week`]);
  return caps.length > 0 ? `, up to ${listed(caps)}` : '';
}

export function earningInWords({ daily, time, events, fights, stipend }: Advancement, naming: Naming): string[] {
  const isCapped = [daily, time, events, fights].some((one) => one && capsInWords(one));
  return present([
    daily?.xp && `Gain XP gives each of your characters ${daily.xp} XP once a day${capsInWords(daily)}.`,
    time?.minutes &&
      `You earn 1 XP for every ${duration(time.minutes * 60)} in play${capsInWords(time)}. Time counts while you are in the sim, in character, within 20 m of another player, and have posted in the last half hour.`,
    events &&
      (events.percent === 0
        ? 'Events pay no XP.'
        : `An event pays ${events.percent === 100 ? '' : `${events.percent}% of `}the XP that it names${capsInWords(events)}.`),
    fights &&
      fights.xp + fights.win > 0 &&
      `A fight with another player earns ${fights.xp} XP${fights.win > 0 ? `, or ${fights.xp + fights.win} for a win` : ''}${capsInWords(fights)}. You must make a move and stay to the end. Two people earn from each other once a day, and a bout earns nothing.`,
    isCapped && 'All your characters and linked alts share each cap. A week begins on Monday.',
    stipend &&
      stipend.coins !== '0' &&
      `Once a ${stipend.every}, Gain XP pays a stipend of ${inWords(stipend.coins, naming)}.`,
  ]);
}

function spendingInWords(definition: Definition, naming: Naming): string[] {
  const { levels, points, step } = definition.advancement;
  const cost = (formula: string): string =>
    inWords(formula, (name) => ({ step: 'its new value', level: 'your level' })[name] ?? naming(name));
  const stats = Object.values(definition.stats);
  return present([
    levels && `The XP for the next level is ${cost(levels.cost)}. The top level is ${levels.top}.`,
    levels?.points && `Each level gives ${pointsInWords(definition, levels.points, levels.pool)} to spend.`,
    points && `${pointsInWords(definition, 1, points.pool)} costs ${points.xp} XP, and you may buy ${points.most}.`,
    step && `The XP for a further step of a stat is ${cost(step)}.`,
    ...stats.map(({ name, xp }) => xp && `The XP for a step of ${name} is ${cost(xp)}.`),
    ...Object.values(definition.picks).map(({ name, entries }) => {
      const prices = Object.values(entries).flatMap((one) =>
        one.xp && one.by !== 'staff' ? `${one.name} for ${one.xp} XP` : [],
      );
      return prices.length > 0 && `${name}: you can learn ${listed(prices)}.`;
    }),
  ]);
}

/** `rates` are the game's own, or those with the sim's filled in. */
export function advancementChapter(definition: Definition, naming: Naming, rates = definition.advancement): Chapter[] {
  const rules = [...earningInWords(rates, naming), ...spendingInWords(definition, naming)];
  return rules.length > 0 ? [{ id: 'advancement', title: 'Growing', rules }] : [];
}
