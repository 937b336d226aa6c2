/** The half hour after a fight, in which its winners may search and bind its losers. */

import { DAY_MS } from '../../../shared/calendar.ts';
import { id } from '../../../shared/input.ts';
import { type Refusal, refuse } from '../../../shared/refusal.ts';
import { characterChoices } from '../../core/character-choices.ts';
import { phrases } from '../../core/phrase.ts';
import { capitalized, listed, who } from '../../core/text.ts';
import { checkAble } from '../state/allowed.ts';
import { checkUnbound, DEEDS, type Deed, openTo, safeUntil, timeTo } from '../state/bonds.ts';
import { everyone, type Fight, idsOf, otherSide, type Side, standing } from '../state/fight.ts';
import { gameOf, type Play, type View, type World } from '../state/game.ts';
import { checkReach, NO_SUCH_TARGET } from '../state/targets.ts';

const SPOILS_MS = 30 * 60_000;

const WEEK_MS = 7 * DAY_MS;

type Open = Deed[];

const LINES = phrases('spoils', {
  atRisk(winners: string[], open: Open, percent: number, hours: number) {
    const deeds = {
      searched: `search you once, for ${percent}% of your money and one item that is no keepsake`,
      bound: `bind you, for ${hours === 1 ? 'an hour' : `${hours} hours`} at most`,
    };
    const stays = open.includes('searched')
      ? ' Until then, or until you are searched, you cannot give, drop, trade or deposit.'
      : '';
    return `For 30 minutes, ${listed(winners.map(who), 'or')} may ${open.map((one) => deeds[one]).join(', and ')}.${stays}`;
  },
  won(loser: string, open: Open) {
    const buttons = open.map((one) => (one === 'bound' ? 'Bind' : 'Search'));
    return `For 30 minutes you may ${listed(buttons)} ${who(loser)}, from your HUD.`;
  },
});

/** Whether each of the takers was on a side that did this to the loser in the last week. Their alts count as they do. */
const isSpared = (view: View, loser: string, deed: Deed, takers: string[]): boolean =>
  view.discreetly(`spared ${loser} ${deed}`, () => {
    const side = Object.entries(view.sheet(loser).sparedBy[deed]).flatMap(([one, until]) =>
      until > view.now ? one : [],
    );
    return side.length > 0 && takers.every((taker) => view.facts.samePerson(taker, side));
  });

/** Keeps the actor's whole side from doing this to the loser again for a week. */
export function spare(play: Play, loser: string, deed: Deed): void {
  const fight = play.scene.state;
  const spared = play.sheet(loser).sparedBy[deed];
  for (const [one, until] of Object.entries(spared)) if (until <= play.now) delete spared[one];
  for (const one of fight ? idsOf(everyone(fight, fight.fighters[play.me]?.side)) : [])
    spared[one] = play.now + WEEK_MS;
}

export function markDefeat(play: Play, fight: Fight, winningSide: Side | undefined): void {
  if (!winningSide || fight.bout) return;
  const stays = (one: string): boolean => play.exists(one) && !play.sheet(one).creature?.monster;
  const winners = idsOf(standing(fight, winningSide)).filter(stays);
  const losers = everyone(fight, otherSide(winningSide)).filter(({ out }) => out === 'yielded' || out === 'fallen');
  const { searching, captiveHours, lootShare } = play.settings;
  if (winners.length === 0 || (!searching && captiveHours === 0)) return;
  const until = play.now + SPOILS_MS;
  for (const loser of idsOf(losers).filter(stays)) {
    if (play.facts.silentSince(loser, fight.openedAt)) continue;
    const sheet = play.sheet(loser);
    // A second defeat leaves the first winners what is left of their time.
    const [searched, bound] = DEEDS.map((deed) =>
      isSpared(play, loser, deed, winners) ? (sheet.beaten?.[deed] ?? sheet.beaten?.until ?? 0) : until,
    );
    sheet.beaten = { fight: play.scene.id, until, searched, bound };
    const open = openTo(play, sheet).filter((deed) => sheet.beaten?.[deed] === until);
    for (const winner of winners) {
      const { victories } = play.sheet(winner);
      for (const [other, ends] of Object.entries(victories)) if (ends <= play.now) delete victories[other];
      victories[loser] = until;
    }
    if (open.length === 0) continue;
    play.tell(loser, LINES.atRisk(winners, open, Math.round(lootShare * 100), captiveHours));
    play.tell(winners, LINES.won(loser, open));
  }
}

const losersTo = (view: View): string[] =>
  Object.entries(view.sheet(view.me).victories).flatMap(([loser, until]) => (until > view.now ? loser : []));

export const loserField = (ask: string) => ({
  schema: id,
  ask,
  choices: (view: View) => characterChoices(losersTo(view)),
});

function beat(fight: Fight | null, winner: string, loser: string): boolean {
  const [won, lost] = [fight?.fighters[winner], fight?.fighters[loser]];
  if (fight?.phase !== 'ended' || fight.bout || !won || won.out || won.side === lost?.side) return false;
  return lost?.out === 'yielded' || lost?.out === 'fallen';
}

/** Spoils are taken in the fight that won them, so that its Undo and Void give them back. */
export function fightWith(world: World & { me: string }, { target }: { target?: string }): string | null {
  const { lists, me } = world;
  if (!target) return null;
  const fights = lists.scenesOf(me).filter(({ ruleset }) => ruleset === gameOf(world).id);
  return fights.find((scene) => beat(lists.stateOf(scene.id) as Fight | null, me, target))?.id ?? null;
}

const NO_SPOILS = refuse('no-spoils', 'That is for the winners of a fight, in the 30 minutes after it.');

function checkRepeat(view: View, target: string, deed: Deed): Refusal | undefined {
  const sheet = view.sheet(target);
  const already = (why: string): Refusal => refuse(`already-${deed}`, `${who(target)} ${why}.`);
  if (deed === 'searched' && sheet.searchedAt !== null) return already('has been searched, and has not rested since');
  if (deed === 'bound' && safeUntil(sheet) > view.now)
    return already(`has been bound already, and is safe for up to ${timeTo(view, safeUntil(sheet))}`);
  return isSpared(view, target, deed, [view.me]) ? already(`was ${deed} by your side in the last week`) : undefined;
}

function checkLoser(view: View, target: string, deed: Deed): Refusal | undefined {
  const fight = view.scene.state;
  if (!fight || !losersTo(view).includes(target)) {
    const why = 'is no enemy whom you have just beaten, or was absent for the whole fight';
    return refuse('bad-target', `${who(target)} ${why}.`);
  }
  if (!view.exists(target)) return NO_SUCH_TARGET;
  const sheet = view.sheet(target);
  if (view.facts.samePerson(view.me, [target])) return refuse('bad-target', 'That is a character of your alt.');
  if (view.facts.silentSince(target, fight.openedAt))
    return refuse('target-absent', `${who(target)} has been absent since the fight opened.`);
  if (sheet.condition === 'dead') return refuse('bad-target', `${who(target)} is dead.`);
  const loser = fight.fighters[target];
  if (sheet.condition === 'well' && loser?.out !== 'yielded' && !loser?.released)
    return refuse('bad-target', `${who(target)} is on their feet again.`);
  return checkRepeat(view, target, deed) ?? checkReach(view, target);
}

export function checkSpoils(view: View, deed: Deed, target: string | undefined): Refusal | undefined {
  const doing = deed === 'bound' ? 'binding' : 'searching';
  const isOn = deed === 'bound' ? view.settings.captiveHours > 0 : view.settings.searching;
  if (!isOn) return refuse('turned-off', `${capitalized(doing)} is turned off in this sim.`);
  if (losersTo(view).length === 0) return NO_SPOILS;
  return (
    checkAble(view) ?? checkUnbound(view, view.sheet(view.me)) ?? (target ? checkLoser(view, target, deed) : undefined)
  );
}
