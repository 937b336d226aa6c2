import { refuse } from '../../../shared/refusal.ts';
import type { Prompt } from '../../core/scene.ts';
import { who } from '../../core/text.ts';
import { command, type Play, step } from '../game.ts';
import { checkFighting } from '../resolving/allowed.ts';
import { fighterOf, fightOf, idsOf, otherSide, standing } from './fight.ts';

const yieldOf =
  (character: string) =>
  ({ kind, next }: Prompt): boolean =>
    kind === 'yield' && next.data === character;

export const withdrawYield = (play: Play, character: string): void => play.withdraw(yieldOf(character));

const answered = step<string>('yield-answered', (play, character, { by, picks }) => {
  const [fight, fighter] = [fightOf(play), fighterOf(play, character)];
  if (!fight || !fighter || fighter.out) return;
  // The offer also lapses when the last enemy leaves, and then there is nobody to yield to.
  if (standing(fight, otherSide(fighter.side)).length === 0) return;
  if (picks.includes('refuse')) return play.say(`${who(by ?? '')} refuses ${who(character)}'s yield.`);
  fighter.yieldAccepted = true;
  play.say(by ? `${who(by)} accepts ${who(character)}'s yield.` : `Nobody refuses ${who(character)}'s yield.`);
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
    play.say(`${who(play.me)} offers to yield.`);
    // Play goes on meanwhile, or yielding over and over would stall a fight.
    play.ask({
      kind: 'yield',
      to: idsOf(standing(fight, otherSide(fighter.side))),
      text: `${who(play.me)} offers to yield. The first of your side to answer decides.`,
      options: [
        { id: 'accept', label: 'Accept', note: 'they are out, and helpless' },
        { id: 'refuse', label: 'Refuse', note: 'they fight on' },
      ],
      seconds: play.settings.choiceSeconds,
      waits: false,
      next: answered(play.me),
    });
  },
});
