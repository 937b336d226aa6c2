/** The GM ends the session, and everyone answers the four questions at their own pace. */

import { phrases } from '../../rules/core/phrase.ts';
import { duration, listed, who } from '../../rules/core/text.ts';
import { gmCommand } from '../../rules/table/gm.ts';
import { isSeated, players, tableOf } from '../../rules/table/table.ts';
import { IDLE_SECONDS } from '../../rules/table/table-rules.ts';
import { refuse } from '../../shared/refusal.ts';
import { command, type Ending, type Play, step, type View } from './game.ts';
import { markSessionXp, paidForAnotherSession } from './xp.ts';

/** Stands for the GM among the voters, whichever character they are sitting as. */
const GM = 'gm';

const QUESTIONS = [
  { topic: 'a discovery', text: () => 'Do we know something new about the world or its past?' },
  { topic: 'a threat ended', text: (town: string) => `Have we ended a danger to ${town} or the lands around it?` },
  { topic: 'better standing', text: (town: string) => `Do the neighbors of ${town} think better of us now?` },
  {
    topic: 'a lasting improvement',
    text: (town: string) => `Is ${town} better off for good, or well on the way to it?`,
  },
];

type Ballot = { voter: string; question: number };

const LINES = phrases('st.session', {
  ask: (index: number, town: string) =>
    `End of Session, ${index + 1} of ${QUESTIONS.length}: ${QUESTIONS[index]?.text(town)}`,
  no: (index: number, town: string) => `${QUESTIONS[index]?.text(town)} Not everyone says yes, so no XP.`,
  reason: (index: number) => `End of Session: ${QUESTIONS[index]?.topic}`,
  yes: (index: number, town: string, paid: string[]) =>
    `${QUESTIONS[index]?.text(town)} All say yes${paid.length > 0 ? `: 1 XP for ${listed(paid.map(who))}` : ''}.`,
  unpaid: 'End of Session has paid you in the last twelve hours, so this one marks no XP for you.',
  claim: 'Now claim your instinct and relationship, and offer praise and a wish, under End of Session.',
  ends: 'The session ends. Four questions follow: each gives everyone 1 XP if all of you and the GM say yes.',
});

function askVoter(play: Play, ballot: Ballot): void {
  if (ballot.question >= QUESTIONS.length) return;
  play.ask({
    kind: 'end-of-session',
    to: [ballot.voter === GM ? tableOf(play).gm : ballot.voter],
    text: LINES.ask(ballot.question, play.settings.town),
    options: [{ id: 'yes' }, { id: 'no' }],
    fallback: ['no'],
    seconds: play.settings.choiceSeconds,
    waits: false,
    next: voted(ballot),
  });
}

/** Runs after each vote, and pays after the last one only. */
function count(play: Play, ending: Ending, index: number): void {
  const votes = ending.votes[index] ?? {};
  const { town } = play.settings;
  const voters = Object.keys(ending.players);
  if ([GM, ...voters].some((voter) => !votes[voter])) return;
  if (Object.values(votes).includes('no')) {
    play.say(LINES.no(index, town));
    return;
  }
  const paid = voters.filter((voter) => votes[voter] === 'yes' && markSessionXp(play, voter, LINES.reason(index)));
  play.say(LINES.yes(index, town, paid));
}

const voted = step<Ballot>('voted', (play, { voter, question }, { by, picks }) => {
  const table = tableOf(play);
  const { ending } = table;
  if (!ending) return;
  const away = voter !== GM && !isSeated(table, voter);
  const vote = away ? 'away' : picks.includes('yes') ? 'yes' : 'no';
  // Someone who has left holds up none of the questions still to come.
  const answered = [...QUESTIONS.keys()].filter((index) => (away ? index >= question : index === question));
  for (const index of answered) {
    ending.votes[index] = { ...ending.votes[index], [voter]: vote };
    count(play, ending, index);
  }
  if (away) return;
  askVoter(play, { voter, question: question + 1 });
  if (question + 1 === QUESTIONS.length && voter !== GM && by !== null) {
    play.tell(voter, LINES.claim);
    play.openMenu(voter);
  }
});

export const endSession = gmCommand(
  command({
    id: 'end-session',
    label: 'End session',
    menu: 'GM',
    check(view) {
      const { ending, evening } = tableOf(view);
      if (ending?.evening === evening) return refuse('already-ended', "This evening's session has already been ended.");
      // Otherwise standing up and sitting down again would pay twice.
      const wait = ending ? IDLE_SECONDS - (view.now - ending.at) / 1000 : 0;
      if (wait > 0)
        return refuse('already-ended', `A session has just been ended. The next can be in ${duration(wait)}.`);
      if (view.scene.prompts.some(({ kind }) => kind === 'end-of-session'))
        return refuse('already-ended', 'The questions of the last session are still open.');
      return present(view).length > 0 ? undefined : refuse('no-players', 'No player is at the table to mark XP.');
    },
    play(play) {
      const table = tableOf(play);
      const voters = present(play);
      const claims = Object.fromEntries(voters.map((voter) => [voter, {}]));
      table.ending = { evening: table.evening, at: play.now, players: claims, votes: {} };
      play.say(LINES.ends);
      for (const voter of voters) if (paidForAnotherSession(play, voter)) play.tell(voter, LINES.unpaid);
      for (const voter of [GM, ...voters]) askVoter(play, { voter, question: 0 });
    },
  }),
);

function present(view: View): string[] {
  return players(view).filter((player) => view.sheet(player).life !== 'dead');
}
