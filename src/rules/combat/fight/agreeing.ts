/** What fighters settle among themselves: a pause, a truce or a yield. A Standard Move makes a vote lapse. */

import { refuse } from '../../../shared/refusal.ts';
import { pauseClocks } from '../../core/clocks.ts';
import { phrases } from '../../core/phrase.ts';
import { listed, who } from '../../core/text.ts';
import { checkFighting, yieldOf } from '../state/allowed.ts';
import {
  everyone,
  type Fight,
  type Fighter,
  fighterOf,
  fightOf,
  idsOf,
  isAbsent,
  isNpc,
  otherSide,
  SIDES,
  standing,
} from '../state/fight.ts';
import { command, type Play, step, type View } from '../state/game.ts';

const VOTED = refuse('already-agreed', 'You have asked for that already. The others must agree.');

const WISHES = {
  wantsPause: { what: 'pause the clocks', button: 'Pause clocks' },
  wantsEnd: { what: 'end the fight', button: 'Truce' },
};
type Wish = keyof typeof WISHES;

const LINES = phrases('vote', {
  cast(by: string, wish: Wish, seconded: boolean, waiting: string[]) {
    const { what, button } = WISHES[wish];
    const others = waiting.length > 0 ? ` ${listed(waiting.map(who))} can agree with More > ${button}.` : '';
    return `${who(by)} ${seconded ? 'agrees' : 'asks'} to ${what}.${others}`;
  },
});

/** An NPC has a say in a truce, but not in a pause. */
const votersOn = (view: View, fight: Fight, wish: Wish): Fighter[] =>
  standing(fight).filter(({ character }) => wish === 'wantsEnd' || !isNpc(view, character));

/** Whose yes is still needed: all who are there, and on a side where all are absent, theirs until one has given it. */
function awaited(view: View, fight: Fight, wish: Wish): Fighter[] {
  return SIDES.flatMap((side) => {
    const voters = votersOn(view, fight, wish).filter((voter) => voter.side === side);
    const silent = voters.filter((voter) => !voter[wish]);
    const here = silent.filter(({ character }) => !isAbsent(fight, character));
    return here.length === 0 && silent.length === voters.length ? silent : here;
  });
}

export const isAgreed = (view: View, fight: Fight, wish: Wish): boolean =>
  standing(fight).some((fighter) => fighter[wish]) && awaited(view, fight, wish).length === 0;

function vote(play: Play, fight: Fight, wish: Wish): void {
  const seconded = votersOn(play, fight, wish).some((voter) => voter[wish]);
  const fighter = fighterOf(play, play.me);
  if (fighter) fighter[wish] = true;
  play.say(LINES.cast(play.me, wish, seconded, idsOf(awaited(play, fight, wish))));
}

export function pauseIfAgreed(play: Play, fight: Fight): void {
  if (!isAgreed(play, fight, 'wantsPause')) return;
  for (const fighter of everyone(fight)) fighter.wantsPause = false;
  if (!play.scene.pause) pauseClocks(play, 'players');
}

/** No Undo takes back a vote to pause, so none brings back one that has been spent. */
export function keepPauseVotes({ scene }: Play, before: Fight): void {
  for (const fighter of scene.state ? everyone(scene.state) : [])
    fighter.wantsPause = before.fighters[fighter.character]?.wantsPause ?? false;
}

export const agreePause = command({
  id: 'agree-pause',
  label: 'Pause clocks',
  menu: 'More',
  undo: 'never',
  check(view) {
    if (view.scene.pause) return refuse('paused', 'The clocks are paused already.');
    return checkFighting(view) ?? (fighterOf(view, view.me)?.wantsPause ? VOTED : undefined);
  },
  play(play) {
    const fight = fightOf(play);
    if (!fight) return;
    vote(play, fight, 'wantsPause');
    pauseIfAgreed(play, fight);
  },
});

export const agreeEnd = command({
  id: 'agree-end',
  label: 'Truce',
  menu: 'More',
  check: (view) => checkFighting(view) ?? (fighterOf(view, view.me)?.wantsEnd ? VOTED : undefined),
  play(play) {
    const fight = fightOf(play);
    if (fight) vote(play, fight, 'wantsEnd');
  },
});

const YIELD_LINES = phrases('yield', {
  refused: (by: string, character: string) => `${who(by)} refuses ${who(character)}'s yield.`,
  accepted: (by: string, character: string) => `${who(by)} accepts ${who(character)}'s yield.`,
  unopposed: (character: string) => `Nobody refuses ${who(character)}'s yield.`,
  offered: (by: string) => `${who(by)} offers to yield.`,
  ask: (by: string) => ({
    text: `${who(by)} offers to yield. The first of your side to answer decides.`,
    options: { accept: { note: 'they are out, and helpless' }, refuse: { note: 'they fight on' } },
  }),
});

const answered = step<string>('yield-answered', (play, character, { by, picks }) => {
  const [fight, fighter] = [fightOf(play), fighterOf(play, character)];
  if (!fight || !fighter || fighter.out) return;
  // The offer also lapses when the last enemy leaves, and then there is nobody to yield to.
  if (standing(fight, otherSide(fighter.side)).length === 0) return;
  if (picks.includes('refuse')) return play.say(YIELD_LINES.refused(by ?? '', character));
  fighter.yieldAccepted = true;
  play.say(by ? YIELD_LINES.accepted(by, character) : YIELD_LINES.unopposed(character));
});

export const yieldFight = command({
  id: 'yield',
  label: 'Yield',
  menu: 'More',
  aliases: ['surrender'],
  check(view) {
    const asked = view.scene.prompts.some(yieldOf(view.me)) || fighterOf(view, view.me)?.yieldAccepted;
    return (
      checkFighting(view) ?? (asked ? refuse('already-yielding', 'You have offered to yield already.') : undefined)
    );
  },
  play(play) {
    const [fight, fighter] = [fightOf(play), fighterOf(play, play.me)];
    if (!fight || !fighter) return;
    play.say(YIELD_LINES.offered(play.me));
    // Play goes on meanwhile, or yielding over and over would stall a fight.
    play.ask({
      kind: 'yield',
      to: idsOf(standing(fight, otherSide(fighter.side))),
      text: YIELD_LINES.ask(play.me),
      options: [{ id: 'accept' }, { id: 'refuse' }],
      seconds: play.settings.choiceSeconds,
      waits: false,
      next: answered(play.me),
    });
  },
});
