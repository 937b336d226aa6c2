/** The half hour after a fight, in which its winners may search and bind its losers. */

import { characterChoices } from '../../../rules/core/character-choices.ts';
import { phrases } from '../../../rules/core/phrase.ts';
import { capitalized, listed, who } from '../../../rules/core/text.ts';
import { id } from '../../../shared/input.ts';
import { type Refusal, refuse } from '../../../shared/refusal.ts';
import { everyone, type Fight, idsOf, otherSide, type Side, standing } from '../fight/fight.ts';
import { type Play, RULESET_ID, type View, type World } from '../game.ts';
import { checkAtPeace } from '../resolving/allowed.ts';
import { checkReach } from '../resolving/reach.ts';
import { NO_SUCH_TARGET } from '../resolving/targets.ts';
import { checkUnbound, defeatOf, nextTime, openTo, timeTo } from './bonds.ts';

const SPOILS_MS = 30 * 60_000;

type Open = ReturnType<typeof openTo>;

const LINES = phrases('spoils', {
  atRisk(winners: string[], open: Open, percent: number, hours: number) {
    const deeds = {
      searched: `search you once, for ${percent}% of your money and one item that is no keepsake`,
      bound: `bind you, for ${hours === 1 ? 'an hour' : `${hours} hours`} at most`,
    };
    const stays = open.includes('searched') ? ' Until then you cannot give, drop, trade or deposit.' : '';
    return `For 30 minutes, ${listed(winners.map(who), 'or')} may ${open.map((one) => deeds[one]).join(', and ')}.${stays}`;
  },
  won(loser: string, open: Open) {
    const buttons = open.map((one) => (one === 'bound' ? 'Bind' : 'Search'));
    return `For 30 minutes you may ${listed(buttons)} ${who(loser)}, from your HUD.`;
  },
});

export function markDefeat(play: Play, fight: Fight, winningSide: Side): void {
  const winners = idsOf(standing(fight, winningSide)).filter((one) => play.exists(one));
  const losers = everyone(fight, otherSide(winningSide)).filter(({ out }) => out === 'yielded' || out === 'fallen');
  const { searching, captiveHours, lootShare } = play.settings;
  if (!searching && captiveHours === 0) return;
  const until = play.now + SPOILS_MS;
  for (const loser of idsOf(losers).filter((one) => play.exists(one))) {
    if (play.facts.silentSince(loser, fight.openedAt)) continue;
    const sheet = play.sheet(loser);
    sheet.beaten = { fight: play.scene.id, until };
    const open = openTo(play, sheet);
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

/** Spoils are taken in the fight that won them, so that its Undo and Void give them back. */
export function fightWith({ lists, me }: World & { me: string }, { target }: { target?: string }): string | null {
  if (!target) return null;
  const theirs = lists.scenesOf(target).map((scene) => scene.id);
  return lists.scenesOf(me).find((scene) => scene.ruleset === RULESET_ID && theirs.includes(scene.id))?.id ?? null;
}

const NO_SPOILS = refuse('no-spoils', 'That is for the winners of a fight, in the 30 minutes after it.');

function checkLoser(view: View, target: string, deed: Open[number]): Refusal | undefined {
  const fight = view.scene.state;
  if (!fight || !losersTo(view).includes(target)) {
    const why = 'is no enemy whom you have just beaten, or was absent for the whole fight';
    return refuse('bad-target', `${who(target)} ${why}.`);
  }
  if (!view.exists(target)) return NO_SUCH_TARGET;
  const sheet = view.sheet(target);
  if (defeatOf(view, sheet)?.fight !== view.scene.id) return NO_SPOILS;
  if (view.facts.samePerson(view.me, [target])) return refuse('bad-target', 'That is a character of your alt.');
  if (view.facts.silentSince(target, fight.openedAt))
    return refuse('target-absent', `${who(target)} has been absent since the fight opened.`);
  if (view.facts.isBusy(target)) return refuse('in-fight', `${who(target)} is in another fight.`);
  if (sheet.condition === 'dead') return refuse('bad-target', `${who(target)} is dead.`);
  if (sheet.condition === 'well' && fight.fighters[target]?.out !== 'yielded')
    return refuse('bad-target', `${who(target)} is on their feet again.`);
  const next = nextTime(deed === 'bound' ? sheet.boundAt : sheet.searchedAt);
  if (next > view.now)
    return refuse(`already-${deed}`, `${who(target)} has been ${deed} already, and is safe for ${timeTo(view, next)}.`);
  return checkReach(view, target);
}

export function checkSpoils(view: View, deed: Open[number], target: string | undefined): Refusal | undefined {
  const doing = deed === 'bound' ? 'binding' : 'searching';
  const isOn = deed === 'bound' ? view.settings.captiveHours > 0 : view.settings.searching;
  if (!isOn) return refuse('turned-off', `${capitalized(doing)} is turned off in this sim.`);
  if (losersTo(view).length === 0) return NO_SPOILS;
  return (
    checkAtPeace(view, capitalized(doing)) ??
    checkUnbound(view, view.sheet(view.me)) ??
    (target ? checkLoser(view, target, deed) : undefined)
  );
}
