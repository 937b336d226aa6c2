import { phrases } from '../../../rules/core/phrase.ts';
import { who } from '../../../rules/core/text.ts';
import { refuse } from '../../../shared/refusal.ts';
import { command, step } from '../game.ts';
import { checkFighting } from '../resolving/allowed.ts';
import { yieldOf } from '../resolving/offers.ts';
import { fighterOf, fightOf, idsOf, otherSide, standing } from './fight.ts';

const LINES = phrases('yield', {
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
  if (picks.includes('refuse')) return play.say(LINES.refused(by ?? '', character));
  fighter.yieldAccepted = true;
  play.say(by ? LINES.accepted(by, character) : LINES.unopposed(character));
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
    play.say(LINES.offered(play.me));
    // Play goes on meanwhile, or yielding over and over would stall a fight.
    play.ask({
      kind: 'yield',
      to: idsOf(standing(fight, otherSide(fighter.side))),
      text: LINES.ask(play.me),
      options: [{ id: 'accept' }, { id: 'refuse' }],
      seconds: play.settings.choiceSeconds,
      waits: false,
      next: answered(play.me),
    });
  },
});
