/** What each player adds to an End of Session. No clock runs on these: they stay open for the rest of the evening. */

import { type Phrase, phrases, type Wording, worded } from '../../rules/core/phrase.ts';
import { sentences, who } from '../../rules/core/text.ts';
import { gmCommand, mustSit, tellSender } from '../../rules/table/gm.ts';
import { tableOf } from '../../rules/table/table.ts';
import { words } from '../../shared/input.ts';
import { type Refusal, refuse } from '../../shared/refusal.ts';
import { type Claim, command, type Note, type Play, type View } from './game.ts';
import { barToXp, markSessionXp, paidForAnotherSession } from './xp.ts';

const MOST_NOTES = 60;

function checkClaim(view: View, claim: Claim): Refusal | undefined {
  const { ending, evening } = tableOf(view);
  if (ending?.evening !== evening) return refuse('session-running', 'That comes once the GM has ended the session.');
  const claimed = ending.players[view.me];
  if (!claimed) return refuse('not-present', 'That is for the players who were at the table when the session ended.');
  if (claimed[claim]) return refuse('already-claimed', 'You have done that for this session.');
  if (claim === 'praise' || claim === 'wish') return undefined;
  if (paidForAnotherSession(view, view.me))
    return refuse('already-claimed', 'End of Session has paid you in the last twelve hours.');
  return barToXp(view, view.me)
    ? refuse('gm-away', 'XP is marked only while the GM is at the table. Claim it when they are back.')
    : undefined;
}

function claimCommand(claim: Claim, id: string, label: string, ask: string, then: (play: Play, text: string) => void) {
  return command({
    id,
    label,
    menu: 'End of Session',
    fields: { text: { schema: words(300), ask } },
    check: (view) => mustSit(view) ?? checkClaim(view, claim),
    play(play, { text }) {
      const claimed = tableOf(play).ending?.players[play.me];
      if (claimed) claimed[claim] = true;
      then(play, text);
    },
  });
}

const LINES = phrases('st.claim', {
  instinct: 'their instinct',
  relationship: 'a changed relationship',
  reason: (what: Wording) => `End of Session: ${worded(what)}`,
  marks: (by: string, what: Phrase, xp: number, text: string) =>
    sentences(`${who(by)} marks XP for ${worded(what)}, and has ${xp}: ${text}`),
  note: ({ kind, from, text }: Note) =>
    sentences(`${kind === 'praise' ? 'Praise' : 'A wish'} from ${who(from)}: ${text}`),
});

const forXp = (what: Phrase) => (play: Play, text: string) => {
  markSessionXp(play, play.me, LINES.reason(what));
  play.say(LINES.marks(play.me, what, play.sheet(play.me).xp, text));
};

const forGm = (kind: Note['kind']) => (play: Play, text: string) => {
  const table = tableOf(play);
  const note = { kind, from: play.me, text };
  table.notes = [...table.notes, note].slice(-MOST_NOTES);
  play.say(LINES.note(note));
};

const readNotes = command({
  id: 'read-notes',
  label: 'Praise and wishes',
  menu: 'GM',
  undo: 'never',
  check: (view) => (tableOf(view).notes.length > 0 ? undefined : refuse('no-notes', 'Nobody has offered any yet.')),
  play(play) {
    // Chat is a poor place for more; the GM's page has them all.
    for (const note of tableOf(play).notes.slice(-12)) tellSender(play, LINES.note(note));
  },
});

export const claimCommands = [
  claimCommand(
    'instinct',
    'claim-instinct',
    'Instinct',
    'How did your instinct drive you, or trouble you, this session?',
    forXp(LINES.instinct),
  ),
  claimCommand(
    'relationship',
    'claim-relationship',
    'Relationship',
    'Whom do you see differently now, and how?',
    forXp(LINES.relationship),
  ),
  claimCommand(
    'praise',
    'praise',
    'Praise',
    'What did you like best tonight? The table hears it, and the GM keeps it.',
    forGm('praise'),
  ),
  claimCommand(
    'wish',
    'wish',
    'Wish',
    'What do you hope for next time? The table hears it, and the GM keeps it.',
    forGm('wish'),
  ),
  gmCommand(readNotes),
];
