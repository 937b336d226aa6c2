/** Hiding, hinting at, revealing and reading custom moves. */

import { type Phrase, phrases, type Wording, worded } from '../../rules/core/phrase.ts';
import { sentences } from '../../rules/core/text.ts';
import { actsAsGm, gmCommand, mustSit, tellSender } from '../../rules/table/gm.ts';
import { tableOf } from '../../rules/table/table.ts';
import { words } from '../../shared/input.ts';
import { refuse } from '../../shared/refusal.ts';
import { showMove, type Visibility } from './custom-move.ts';
import { command, type Play, type View } from './game.ts';
import { movePicker, type TableMove } from './move-book.ts';

const LINES = phrases('st.show', {
  hidden: (move: string) => `${move} is hidden from the players.`,
  hinted: (move: string, hint?: string) => sentences(`There is more to learn about ${move}`, hint),
  revealed: (heading: Wording) => `The GM reveals ${worded(heading)}`,
  lent: 'Staff have lent your table their hidden moves. They are in the GM menu with your own.',
  unknown: (move: string) => `${move}: there is more to learn.`,
});

export function announceMove(play: Play, move: TableMove, hint?: string): void {
  const [first, ...rest] = showMove(move);
  if (move.visibility === 'hidden') tellSender(play, LINES.hidden(move.name));
  else if (move.visibility === 'hinted') play.say(LINES.hinted(move.name, hint));
  else for (const line of [LINES.revealed(first), ...rest]) play.say(line);
}

function showCommand(visibility: Visibility, id: string, label: string) {
  const picker = movePicker(`${label} which move?`);
  const hint = 'A few words of hint? Players get these and the name. You may leave it empty.';
  return gmCommand(
    command({
      id,
      label,
      menu: 'GM',
      fields: {
        move: picker.field,
        text: { schema: words(300, 0).optional(), ask: visibility === 'hinted' ? hint : undefined },
      },
      check: (view, args) =>
        picker.find(view, args.move)?.visibility === visibility
          ? refuse('no-change', `It is already ${visibility}.`)
          : picker.check(view, args),
      play(play, args) {
        const move = picker.find(play, args.move);
        if (!move) return;
        tableOf(play).shown[move.id] = visibility;
        announceMove(play, { ...move, visibility }, args.text);
      },
    }),
  );
}

export const showCommands = [
  showCommand('revealed', 'reveal-move', 'Reveal'),
  showCommand('hinted', 'hint-move', 'Hint at'),
  showCommand('hidden', 'hide-move', 'Hide'),
];

export const lendMoves = command({
  id: 'lend-moves',
  label: 'Lend hidden moves',
  by: 'staff',
  undo: 'never',
  check({ scene: { state } }) {
    if (!state) return refuse('no-table', 'There is no table to lend them to.');
    return state.lent ? refuse('no-change', "This table already has the staff's hidden moves.") : undefined;
  },
  play(play) {
    tableOf(play).lent = true;
    play.tell(tableOf(play).gm, LINES.lent);
  },
});

const known = movePicker('Read which move?', ({ visibility }, view) => visibility !== 'hidden' || actsAsGm(view));

function linesFor(view: View, move: TableMove): Phrase[] {
  return move.visibility === 'revealed' || actsAsGm(view) ? showMove(move) : [LINES.unknown(move.name)];
}

export const readMove = command({
  id: 'read-move',
  label: 'Read a move',
  menu: 'Table',
  undo: 'never',
  fields: { move: known.field },
  check: (view, args) => mustSit(view) ?? known.check(view, args),
  play(play, args) {
    const move = known.find(play, args.move);
    for (const line of move ? linesFor(play, move) : []) tellSender(play, line);
  },
});
