/** Every roll passes through here on the way to its outcome. */
import { tierOf } from '../../rules/core/move-roll.ts';
import { phrases, type Wording, worded } from '../../rules/core/phrase.ts';
import type { Step } from '../../rules/core/scene.ts';
import { type StandingQuestion, wantsOffer } from '../../rules/core/standing-answers.ts';
import { who } from '../../rules/core/text.ts';
import { BURN } from './able.ts';
import { type Play, step } from './game.ts';
import { xpToLevel } from './sheet.ts';

const COST = 2;

export interface Result {
  roller: string;
  total: number;
  /** The start of the outcome's line: the roll itself, or how Burn Brightly left it. */
  lead: Wording;
}

export const canBurn = (play: Play, roller: string): boolean => play.sheet(roller).xp >= xpToLevel(play.sheet(roller));

const LINES = phrases('st.burn', {
  reason: 'Burn Brightly',
  may: (lead: Wording, roller: string) => `${worded(lead)} ${who(roller)} may Burn Brightly.`,
  ask: (total: number, xp: number) => ({
    text: `You rolled ${total}. Burn Brightly? You have ${xp} XP.`,
    options: { burn: { note: `spend ${COST} XP to make it ${total + 1}` }, keep: { note: `leave it at ${total}` } },
  }),
  burns: (roller: string, raised: number) => `${who(roller)} burns ${COST} XP to make it ${raised}.`,
  keeps: (roller: string, total: number) => `${who(roller)} keeps the ${total}.`,
});

const decided = step<{ roller: string; burned: Step; kept: Step }>(
  'burn-decided',
  (play, { roller, burned, kept }, { picks }) => {
    if (!play.exists(roller)) return;
    // Staff may have corrected the sheet since the offer was made.
    const burns = picks.includes('burn') && canBurn(play, roller);
    if (burns) play.markXp(roller, -COST, LINES.reason);
    play.push(burns ? burned : kept);
  },
);

export const BURN_QUESTION: StandingQuestion = {
  move: BURN,
  name: 'Burn Brightly',
  whens: ['decisive', 'always', 'never'],
};

/** Plays the outcome at once, or after the roller has chosen whether to pay for +1. Only a move's total has tiers. */
export function afterRoll(
  play: Play,
  result: Result,
  outcome: (result: Result) => Step,
  { isMove = false } = {},
): void {
  const { roller, total, lead } = result;
  const decisive = isMove && tierOf(total + 1) !== tierOf(total);
  if (!canBurn(play, roller) || !wantsOffer(play, roller, { move: BURN, usually: 'decisive', decisive })) {
    play.push(outcome(result));
    return;
  }
  play.say(LINES.may(lead, roller));
  play.ask({
    kind: BURN,
    to: [roller],
    text: LINES.ask(total, play.sheet(roller).xp),
    options: [{ id: 'burn' }, { id: 'keep' }],
    fallback: ['keep'],
    seconds: play.settings.choiceSeconds,
    offers: [BURN],
    waits: false,
    next: decided({
      roller,
      burned: outcome({ roller, total: total + 1, lead: LINES.burns(roller, total + 1) }),
      kept: outcome({ roller, total, lead: LINES.keeps(roller, total) }),
    }),
  });
}
