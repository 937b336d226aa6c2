/** Playing a custom move. Unless it is revealed, the table sees only the dice, and its words go to the GM alone. */
import { parseNotation } from '../../dice/notation.ts';
import { roll } from '../../dice/roll.ts';
import { showOdds, tierOf } from '../core/move-roll.ts';
import { type EdgeArgs, edgeFields } from '../core/table/edge.ts';
import { gmCommand, mustBeSeated, playerField } from '../core/table/gm.ts';
import { sentences } from '../core/table/sentences.ts';
import { tableOf } from '../core/table/table.ts';
import { listed, who } from '../core/text.ts';
import { MOVE_CHOICE, mayRoll, mustBeAble } from './able.ts';
import type { Result } from './burn-brightly.ts';
import { blankOutcome, type Effect, type Outcome, showEffects } from './custom-move.ts';
import { command, type Play, step, type View } from './game.ts';
import { loseHp, regainHp, setDebility } from './harm.ts';
import { askHardMove, judge, makeMove, type Roll, spendLastMove, statRoll } from './move.ts';
import { allMoves, movePicker, playableMoves, type TableMove } from './move-book.ts';

/** Holds the move as it was when it began, since its writer may change it while a choice waits. */
export interface Playing {
  move: TableMove;
  mover: string;
  /** Their follower, if it is the follower's move. */
  follower?: string;
}

const isRevealed = ({ move }: Playing): boolean => move.visibility === 'revealed';

function narrate(play: Play, playing: Playing, text: string): void {
  if (isRevealed(playing)) play.say(text);
  else play.tell(tableOf(play).gm, `For you alone, ${playing.move.name}: ${text}`);
}

function applyEffect(play: Play, character: string, effect: Effect): string {
  if ('debility' in effect) return setDebility(play, character, effect.debility, effect.kind === 'debility');
  const dice = parseNotation(effect.amount);
  const { total, shown } = roll(dice, play.dice.roll);
  const amount = Math.max(total, 0);
  const how = dice.terms.length > 0 ? ` (${shown})` : '';
  if (effect.kind === 'heal') return regainHp(play, character, amount, how);
  return loseHp(play, character, amount, true, how);
}

function applyEffects(play: Play, playing: Playing, effects: Effect[]): void {
  const { mover, follower } = playing;
  if (effects.length === 0 || !play.exists(mover)) return;
  // Followers have no sheet, so what befalls one is for the table to note.
  if (follower) play.say(`For ${follower}: ${showEffects(effects)}.`);
  else if (['living', 'out'].includes(play.sheet(mover).life))
    for (const effect of effects) play.say(applyEffect(play, mover, effect));
}

const chosen = step<Playing & { options: Outcome['options'] }>('move-chosen', (play, playing, { picks }) => {
  const picked = playing.options.filter((option) => picks.includes(option.id));
  const labels = listed(picked.map(({ label }) => label));
  narrate(
    play,
    playing,
    sentences(`${isRevealed(playing) ? `${who(playing.mover)} chooses` : 'the choice is'}: ${labels}`),
  );
  applyEffects(
    play,
    playing,
    picked.flatMap((option) => option.effects),
  );
});

function follow(play: Play, playing: Playing, { text, effects, pick, options }: Outcome): void {
  if (text) narrate(play, playing, sentences(text));
  applyEffects(play, playing, effects);
  if (pick === 0) return;
  const { move, mover } = playing;
  play.offerChoice({
    kind: isRevealed(playing) ? MOVE_CHOICE : 'hidden-choice',
    to: [isRevealed(playing) ? mover : tableOf(play).gm],
    text: `${move.name}: choose ${pick}${isRevealed(playing) ? '' : ` for ${who(mover)}, who cannot see this move`}.`,
    options: options.map(({ id, label, effects }) => ({ id, label, note: showEffects(effects) || undefined })),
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
export function playMove(play: Play, playing: Playing, doing: string, dice: Roll | undefined): void {
  if (dice) {
    makeMove(play, playing.mover, doing, dice, (result) => rolled({ ...playing, ...result }));
    return;
  }
  spendLastMove(play, playing.mover);
  play.say(sentences(doing));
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

const playable = movePicker('Which move?', playableMoves);

export const customMoveCommand = command({
  id: 'custom-move',
  label: 'Custom move',
  menu: '',
  aliases: ['move'],
  fields: { move: playable.field, ...edgeFieldsIf((view, move) => Boolean(playable.find(view, move)?.stat)) },
  check: (view, args) => mayRoll(view) ?? playable.check(view, args),
  odds(view, args) {
    const dice = rollFor(view, view.me, playable.find(view, args.move), args);
    return dice && showOdds(dice);
  },
  play(play, args) {
    const move = playable.find(play, args.move);
    if (move)
      playMove(play, { move, mover: play.me }, `${who(play.me)} uses ${move.name}`, rollFor(play, play.me, move, args));
  },
});

const triggerable = movePicker('Trigger which move?', (view) =>
  allMoves(view).filter(({ kind }) => kind !== 'standing'),
);

export const triggerMove = gmCommand(
  command({
    id: 'trigger-move',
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
      const name = move.visibility === 'hidden' ? 'something unseen' : move.name;
      playMove(play, { move, mover: target }, `${who(target)} faces ${name}`, rollFor(play, target, move, args));
    },
  }),
);
