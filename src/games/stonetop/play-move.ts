/** Playing a custom move. Unless it is revealed, the table sees only the dice, and its words go to the GM alone. */
import { diceIn } from '../../dice/formula.ts';
import { parseFormula } from '../../dice/read.ts';
import { showOdds, tierOf } from '../../rules/core/move-roll.ts';
import { type Phrase, phrases, type Wording, worded } from '../../rules/core/phrase.ts';
import { rollShown } from '../../rules/core/shown-roll.ts';
import { listed, sentences, who } from '../../rules/core/text.ts';
import { type EdgeArgs, edgeFields } from '../../rules/table/edge.ts';
import { gmCommand, mustBeSeated, playerField } from '../../rules/table/gm.ts';
import { tableOf } from '../../rules/table/table.ts';
import { checkRoller, MOVE_CHOICE, mustBeAble } from './able.ts';
import type { Result } from './burn-brightly.ts';
import { blankOutcome, type Effect, type Outcome, showEffects, textOf } from './custom-move.ts';
import { command, type Play, step, type View } from './game.ts';
import { loseHp, regainHp, setDebility } from './harm.ts';
import { askHardMove, judge, makeMove, type Roll, spendLastMove, statRoll } from './move.ts';
import { movePicker, playable, type TableMove } from './move-book.ts';

/** Holds the move as it was when it began, since its writer may change it while a choice waits. */
export interface Playing {
  move: TableMove;
  mover: string;
  /** Their follower, if it is the follower's move. */
  follower?: string;
}

const isRevealed = ({ move }: Playing): boolean => move.visibility === 'revealed';

const LINES = phrases('st.play', {
  secret: (move: string, text: Wording) => `For you alone, ${move}: ${worded(text)}`,
  forFollower: (follower: string, effects: Effect[]) => `For ${follower}: ${showEffects(effects)}.`,
  outcome: (text: string) => sentences(text),
  unrolled: (doing: Phrase) => sentences(worded(doing)),
  effects: showEffects,
  chosen: (labels: string[], by?: string) =>
    sentences(`${by ? `${who(by)} chooses` : 'the choice is'}: ${listed(labels)}`),
  ask: (move: string, pick: number, unaware: string | undefined) =>
    `${move}: choose ${pick}${unaware ? ` for ${who(unaware)}, who cannot see this move` : ''}.`,
  uses: (by: string, move: string) => `${who(by)} uses ${move}`,
  faces: (target: string, move: string | undefined) => `${who(target)} faces ${move ?? 'something unseen'}`,
});

function narrate(play: Play, playing: Playing, text: Phrase): void {
  if (isRevealed(playing)) play.say(text);
  else play.tell(tableOf(play).gm, LINES.secret(playing.move.name, text));
}

function applyEffect(play: Play, character: string, effect: Effect): Phrase {
  if ('debility' in effect) return setDebility(play, character, effect.debility, effect.kind === 'debility');
  const { total, shown } = rollShown(effect.amount, play.dice.roll);
  const amount = Math.max(total, 0);
  const how = diceIn(parseFormula(effect.amount)).length > 0 ? shown : undefined;
  if (effect.kind === 'heal') return regainHp(play, character, amount, how);
  return loseHp(play, character, amount, true, how);
}

function applyEffects(play: Play, playing: Playing, effects: Effect[]): void {
  const { mover, follower } = playing;
  if (effects.length === 0 || !play.exists(mover)) return;
  // Followers have no sheet, so the table is told the effects and keeps track of them.
  if (follower) play.say(LINES.forFollower(follower, effects));
  else if (['living', 'out'].includes(play.sheet(mover).life))
    for (const effect of effects) play.say(applyEffect(play, mover, effect));
}

const chosen = step<Playing & { options: Outcome['options'] }>('move-chosen', (play, playing, { picks }) => {
  const picked = playing.options.filter((option) => picks.includes(option.id));
  const labels = picked.map(({ label }) => label);
  narrate(play, playing, LINES.chosen(labels, isRevealed(playing) ? playing.mover : undefined));
  applyEffects(
    play,
    playing,
    picked.flatMap((option) => option.effects),
  );
});

function follow(play: Play, playing: Playing, { text, effects, pick, options }: Outcome): void {
  if (text) narrate(play, playing, LINES.outcome(textOf(playing.move, text)));
  applyEffects(play, playing, effects);
  if (pick === 0) return;
  const { move, mover } = playing;
  play.offerChoice({
    kind: isRevealed(playing) ? MOVE_CHOICE : 'hidden-choice',
    to: [isRevealed(playing) ? mover : tableOf(play).gm],
    text: LINES.ask(move.name, pick, isRevealed(playing) ? undefined : mover),
    options: options.map(({ id, label, effects }) => ({
      id,
      label,
      note: effects.length > 0 ? LINES.effects(effects) : undefined,
    })),
    pick,
    seconds: play.settings.choiceSeconds,
    waits: false,
    next: chosen({ ...playing, options }),
  });
}

const rolled = step<Playing & Result>('custom-outcome', (play, { move, mover, follower, ...result }) => {
  const tier = tierOf(result.total);
  const outcome = move[tier] ?? blankOutcome();
  play.say(judge(play, result));
  if (tier === 'miss' && outcome.text === '') askHardMove(play, mover);
  follow(play, { move, mover, follower }, outcome);
});

/** `doing` starts the line. */
export function playMove(play: Play, playing: Playing, doing: Phrase, dice: Roll | undefined): void {
  if (dice) {
    makeMove(play, playing.mover, doing, dice, (result) => rolled({ ...playing, ...result }));
    return;
  }
  spendLastMove(play, playing.mover);
  play.say(LINES.unrolled(doing));
  follow(play, playing, playing.move.hit);
}

function rollFor(view: View, mover: string, move: TableMove | undefined, args: EdgeArgs): Roll | undefined {
  return move?.stat ? statRoll(view.sheet(mover), move.stat, args) : undefined;
}

/** Asks about advantage only where the move has dice. */
export function edgeFieldsIf(rolls: (view: View, move: unknown) => boolean) {
  const ask = (view: View, { move }: { move?: unknown }) => (rolls(view, move) ? edgeFields.edge.ask : undefined);
  return { ...edgeFields, edge: { ...edgeFields.edge, ask } };
}

export const customMoveCommand = command({
  id: 'custom-move',
  label: 'Custom move',
  menu: '',
  aliases: ['move'],
  fields: { move: playable.field, ...edgeFieldsIf((view, move) => Boolean(playable.find(view, move)?.stat)) },
  check: (view, args) => checkRoller(view) ?? playable.check(view, args),
  odds(view, args) {
    const dice = rollFor(view, view.me, playable.find(view, args.move), args);
    return dice && showOdds(dice);
  },
  play(play, args) {
    const move = playable.find(play, args.move);
    if (move)
      playMove(play, { move, mover: play.me }, LINES.uses(play.me, move.name), rollFor(play, play.me, move, args));
  },
});

const triggerable = movePicker('Trigger which move?', ({ kind }) => kind !== 'standing');

export const triggerMove = gmCommand(
  command({
    id: 'trigger-move',
    rollsForTarget: true,
    label: 'Trigger move',
    menu: 'GM',
    aliases: ['trigger'],
    fields: {
      move: triggerable.field,
      target: playerField('On whom?'),
      ...edgeFieldsIf((view, move) => Boolean(triggerable.find(view, move)?.stat)),
    },
    check: (view, { move, target }) =>
      triggerable.check(view, { move }) ??
      mustBeSeated(view, target) ??
      (target ? mustBeAble(view, target) : undefined),
    play(play, { target, ...args }) {
      const move = triggerable.find(play, args.move);
      if (!move) return;
      const name = move.visibility === 'hidden' ? undefined : move.name;
      playMove(play, { move, mover: target }, LINES.faces(target, name), rollFor(play, target, move, args));
    },
  }),
);
