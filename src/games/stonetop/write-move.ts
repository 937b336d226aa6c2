/** The GM writes a custom move: whole from a browser, or a text box at a time from the HUD. */
import { z } from 'zod';
import type { Args } from '../../rules/core/form.ts';
import { phrases } from '../../rules/core/phrase.ts';
import { gmCommand, tellSender } from '../../rules/table/gm.ts';
import { keysOf } from '../../rules/table/keys.ts';
import { tableOf } from '../../rules/table/table.ts';
import { words } from '../../shared/input.ts';
import { invalid, refuse } from '../../shared/refusal.ts';
import { blankOutcome, customMove, KINDS, type Outcome, outcome, showMove, VISIBILITIES } from './custom-move.ts';
import { command, type View } from './game.ts';
import { statChoices, statOrNone } from './move.ts';
import { isNameTaken, movePicker } from './move-book.ts';
import { announceMove } from './show-move.ts';

const MOST_MOVES = 40;

/** Undo passes over writing, so that taking back a roll does not cost the GM what they typed since. */
export const writing = { menu: 'GM/Write moves', undo: 'never' } as const;

export const ownMove = movePicker('Which of your moves?', ({ own }) => own);

const outcomeOrText = z.union([words(300, 0), outcome]).optional();

function asOutcome(given: string | Outcome | undefined): Outcome | undefined {
  return typeof given === 'string' ? (given === '' ? undefined : blankOutcome(given)) : given;
}

const rolls = (args: Args): boolean => args.kind === 'roll' || args.stat !== undefined;

const fields = {
  kind: {
    schema: z.enum(keysOf(KINDS)),
    ask: 'What kind of move?',
    choices: () => keysOf(KINDS).map((value) => ({ value, ...KINDS[value] })),
  },
  name: { schema: words(60), ask: 'What is it called? Players see the name only once you hint at it or reveal it.' },
  text: { schema: words(500, 0).optional(), ask: 'What is the move, and when does it apply?' },
  stat: {
    schema: statOrNone.optional(),
    ask: (_: View, { kind }: Args) => (kind === 'roll' || kind === 'reactive' ? 'Rolled with which stat?' : undefined),
    choices: (_: View, { kind }: Args) => [
      ...statChoices(),
      ...(kind === 'reactive' ? [{ value: undefined, label: 'No roll' }] : []),
    ],
  },
  hit: {
    schema: outcomeOrText,
    ask: (_: View, args: Args) =>
      args.kind === 'standing' ? undefined : `What happens${rolls(args) ? ' on 10+' : ''}?`,
  },
  partial: { schema: outcomeOrText, ask: (_: View, args: Args) => (rolls(args) ? 'What happens on 7-9?' : undefined) },
  miss: {
    schema: outcomeOrText,
    ask: (_: View, args: Args) =>
      rolls(args) ? 'And on 6-? Leave it empty to make a hard move of your own.' : undefined,
  },
  visibility: { schema: z.enum(VISIBILITIES).default('hidden') },
};

const writeMove = command({
  ...writing,
  id: 'write-move',
  label: 'New move',
  fields,
  check(view, { kind, name, stat, partial, miss }) {
    if (Object.keys(tableOf(view).moves).length >= MOST_MOVES)
      return refuse('too-many', `A table holds ${MOST_MOVES} moves of its own. Delete one first.`);
    if (name !== undefined && isNameTaken(view, name))
      return refuse('name-taken', `"${name}" is taken. Choose another name.`);
    if (stat && (kind === 'standing' || kind === 'no-roll'))
      return invalid('stat', 'must be left out of a move with no roll');
    const unrolled = kind !== undefined && !rolls({ kind, stat });
    return unrolled && (partial || miss)
      ? invalid(partial ? 'partial' : 'miss', 'needs a move that is rolled')
      : undefined;
  },
  play(play, { hit, partial, miss, ...args }) {
    const table = tableOf(play);
    const outcomes = { hit: asOutcome(hit), partial: asOutcome(partial), miss: asOutcome(miss) };
    const move = customMove.parse({ ...args, ...outcomes, stat: args.stat ?? (args.kind === 'roll' ? 'none' : null) });
    table.written += 1;
    const id = `own-${table.written}`;
    table.moves[id] = move;
    if (move.visibility !== 'revealed') for (const line of showMove({ ...move, own: true })) tellSender(play, line);
    announceMove(play, { ...move, id, own: true });
  },
});

const LINES = phrases('st.write', {
  deleted: (move: string) => `${move} is deleted.`,
});

const deleteMove = command({
  ...writing,
  id: 'delete-move',
  label: 'Delete move',
  fields: { move: { ...ownMove.field, ask: 'Delete which move? Undo does not bring it back.' } },
  check: ownMove.check,
  play(play, { move }) {
    const { moves, shown } = tableOf(play);
    tellSender(play, LINES.deleted(moves[move]?.name ?? move));
    delete moves[move];
    delete shown[move];
  },
});

export const writeCommands = [writeMove, deleteMove].map(gmCommand);
