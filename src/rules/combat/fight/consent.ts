/** Where a game asks for a yes: to a fight, to each attack, to a latecomer or to a capture. Silence is no. */

import type { Refusal } from '../../../shared/refusal.ts';
import { type Phrase, phrases, type Wording, worded } from '../../core/phrase.ts';
import { type Answer, STAFF, type Step } from '../../core/scene.ts';
import { who } from '../../core/text.ts';
import { fightOf, isNpc } from '../state/fight.ts';
import { definitionOf, type Extension, type Play, step, type View } from '../state/game.ts';

const LINES = phrases('consent', {
  challenges: (by: string, target: string) => `${who(by)} asks ${who(target)} for a fight.`,
  askFight: (by: string) => `${who(by)} wants to attack you. Do you accept the fight?`,
  askAttack: (by: string, move: Wording) => `${who(by)} aims ${worded(move)} at you. Do you accept it?`,
  refused: (asked: string, by: string) => `${asked === STAFF ? 'Staff refuse' : `${who(asked)} refuses`} ${who(by)}.`,
  silent: (by: string) => `${who(by)} had no answer, which counts as a no.`,
  tooLate: 'The answer was yes, but things have changed since the asking, and nothing comes of it.',
});

/** Play does not wait for it, unless it `waits`. */
export function askConsent(play: Play, to: string[], text: Phrase, next: Step, waits = false): void {
  const [options, seconds] = [[{ id: 'accept' }, { id: 'refuse' }], play.settings.choiceSeconds];
  play.ask({ kind: 'consent', to, text, options, fallback: ['refuse'], seconds, waits, next });
}

/** Says so if it is a no. */
export function isAccepted(play: Play, asker: string, { by, picks }: Answer): boolean {
  if (!picks.includes('accept')) play.say(by ? LINES.refused(by, asker) : LINES.silent(asker));
  return picks.includes('accept');
}

/** Whether what was asked for can still be done, now that the answer has come. Says so if not. */
export function isStillSo(play: Play, parties: string[], check: () => Refusal | undefined): boolean {
  const isSo = parties.every((one) => play.exists(one)) && !check();
  if (!isSo) play.say(LINES.tooLate);
  return isSo;
}

/** Nobody asks an NPC. */
export const needsChallenge = (view: View, target: string): boolean =>
  !fightOf(view) && ['fight', 'each-attack'].includes(definitionOf(view).fight.consent) && !isNpc(view, target);

export function challenge(play: Play, target: string, next: Step): void {
  play.say(LINES.challenges(play.me, target));
  askConsent(play, [target], LINES.askFight(play.me), next);
}

const attackAnswered = step<string>('attack-answered', (play, by, answer) => {
  const declared = play.scene.steps.findLast(
    ({ kind, data }) => kind === 'proceed' && (data as Stoppable).declared.by === by,
  );
  if (!isAccepted(play, by, answer) && declared) Object.assign(declared.data as Stoppable, { cancelled: true });
});

interface Stoppable {
  declared: { by: string };
}

const askOfAttack = step<{ by: string; target: string; name: Wording }>('ask-of-attack', (play, { by, target, name }) =>
  askConsent(play, [target], LINES.askAttack(by, name), attackAnswered(by), true),
);

/** The attack that opens a fight was accepted with the fight. One that is refused has still taken its turn. */
export const consentToAttacks: Extension = {
  moveDeclared(play, { by, target = by, name, attack }) {
    const isAsked = definitionOf(play).fight.consent === 'each-attack' && attack && fightOf(play)?.hasRun;
    if (isAsked && target !== by && !isNpc(play, target)) play.push(askOfAttack({ by, target, name }));
  },
};
