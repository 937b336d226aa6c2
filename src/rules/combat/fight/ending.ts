/** The ways that a fight ends. */

import { same } from '../../core/patch.ts';
import { phrases, type Wording, worded } from '../../core/phrase.ts';
import { everyone, type Fight, fightOf, isPresent, type Side } from '../state/fight.ts';
import { fromExtensions, type Play, step } from '../state/game.ts';
import { walkAway } from '../state/leaving.ts';
import { restIfUnconscious } from '../state/resting.ts';
import { statusPicked } from '../state/troubles.ts';

const IDLE_SECONDS = 2 * 3600;
/** Without a limit, those who keep a fight going could keep its fallen from resting for ever. */
const LONGEST_SECONDS = 24 * 3600;

const LINES = phrases('fight', {
  over: (why: Wording) => `The fight is over: ${worded(why)}.`,
  boutOver: (why: Wording) => `The bout is over: ${worded(why)}.`,
  long: 'it has gone on for 24 hours',
  takenBack: 'it was taken back',
  idle: 'nobody has made a move for two hours',
});

export function endFight(play: Play, fight: Fight, why: Wording, winners: Side | undefined): void {
  play.say((fight.bout ? LINES.boutOver : LINES.over)(why));
  for (const fighter of everyone(fight).filter((one) => isPresent(one) || one.released)) walkAway(play, fight, fighter);
  Object.assign(fight, { phase: 'ended', turn: null, ending: why });
  Object.assign(play.scene, { clocks: {}, pause: null });
  play.withdraw(({ kind }) => kind === 'yield' || kind === 'consent');

  for (const { character } of everyone(fight)) if (play.exists(character)) restIfUnconscious(play, character);
  play.newMoment();
  for (const fightEnds of fromExtensions(play, 'fightEnds')) fightEnds(play, fight, winners);
}

/** Blows that have not landed are dropped, but nobody is left dying. The fight ends when that is settled. */
export function forceEnd(play: Play, fight: Fight, why: Wording): void {
  fight.ending = why;
  for (const prompt of play.scene.prompts.filter(({ next }) => next.kind === statusPicked.kind)) play.lapse(prompt);
  play.withdraw(({ waits }) => waits);
  play.scene.steps = [];
  for (const fightCutShort of fromExtensions(play, 'fightCutShort')) fightCutShort(play, fight);
}

const idled = step('idled', (play) => {
  const fight = fightOf(play);
  if (fight) forceEnd(play, fight, LINES.idle);
});

const tooLong = step('went-on-too-long', (play) => {
  const fight = fightOf(play);
  if (fight) forceEnd(play, fight, LINES.long);
});

export function abandon({ scene: { state } }: Play): void {
  if (state) Object.assign(state, { phase: 'ended', turn: null, ending: LINES.takenBack });
}

/** The first release stored the English. */
export const isVoided = ({ ending }: Fight): boolean => same(ending, LINES.takenBack) || ending === 'it was taken back';

/** Only a person keeps a fight awake: turns that time out do not. */
export function keepAwake(play: Play): void {
  if (!fightOf(play) || play.actor.kind === 'clock') return;
  play.startClock('idle', IDLE_SECONDS, idled(), { first: true });
  if (!play.scene.clocks.longest) play.startClock('longest', LONGEST_SECONDS, tooLong(), { first: true });
}
