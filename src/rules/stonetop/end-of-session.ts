/** The GM ends the session, and everyone answers the four questions at their own pace. */
import { refuse } from '../../shared/refusal.ts';
import { gmCommand } from '../core/table/gm.ts';
import { isSeated, players, tableOf } from '../core/table/table.ts';
import { IDLE_SECONDS } from '../core/table/table-rules.ts';
import { duration, listed, who } from '../core/text.ts';
import { command, type Ending, type Play, step, type View } from './game.ts';
import { markXp } from './xp.ts';

/** Stands for the GM among the voters, whichever character they are sitting as. */
const GM = 'gm';

function questions({ settings: { town } }: View): { topic: string; text: string }[] {
  return [
    { topic: 'a discovery', text: 'Do we know something new about the world or its past?' },
    { topic: 'a threat ended', text: `Have we ended a danger to ${town} or the lands around it?` },
    { topic: 'better standing', text: `Do the neighbors of ${town} think better of us now?` },
    { topic: 'a lasting improvement', text: `Is ${town} better off for good, or well on the way to it?` },
  ];
}

type Ballot = { voter: string; question: number };

function askVoter(play: Play, ballot: Ballot): void {
  const all = questions(play);
  const question = all[ballot.question];
  if (!question) return;
  play.ask({
    kind: 'end-of-session',
    to: [ballot.voter === GM ? tableOf(play).gm : ballot.voter],
    text: `End of Session, ${ballot.question + 1} of ${all.length}: ${question.text}`,
    options: [
      { id: 'yes', label: 'Yes' },
      { id: 'no', label: 'No' },
    ],
    fallback: ['no'],
    seconds: play.settings.choiceSeconds,
    waits: false,
    next: voted(ballot),
  });
}

/** Runs after each vote, and pays after the last one only. */
function count(play: Play, ending: Ending, index: number): void {
  const votes = ending.votes[index] ?? {};
  const question = questions(play)[index];
  const voters = Object.keys(ending.players);
  if (!question || [GM, ...voters].some((voter) => !votes[voter])) return;
  if (Object.values(votes).includes('no')) {
    play.say(`${question.text} Not everyone says yes, so no XP.`);
    return;
  }
  const paid = voters.filter(
    (voter) => votes[voter] === 'yes' && markXp(play, voter, `End of Session: ${question.topic}`),
  );
  play.say(`${question.text} All say yes${paid.length > 0 ? `: 1 XP for ${listed(paid.map(who))}` : ''}.`);
}

const voted = step<Ballot>('voted', (play, { voter, question }, { by, picks }) => {
  const table = tableOf(play);
  const { ending } = table;
  if (!ending) return;
  const away = voter !== GM && !isSeated(table, voter);
  const vote = away ? 'away' : picks.includes('yes') ? 'yes' : 'no';
  // Someone who has left holds up none of the questions still to come.
  const answered = [...questions(play).keys()].filter((index) => (away ? index >= question : index === question));
  for (const index of answered) {
    ending.votes[index] = { ...ending.votes[index], [voter]: vote };
    count(play, ending, index);
  }
  if (away) return;
  askVoter(play, { voter, question: question + 1 });
  if (question + 1 === questions(play).length && voter !== GM && by !== null) {
    play.tell(voter, 'Now claim your instinct and relationship, and offer praise and a wish, under End of Session.');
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
      play.say('The session ends. Four questions follow: each gives everyone 1 XP if all of you and the GM say yes.');
      for (const voter of [GM, ...voters]) askVoter(play, { voter, question: 0 });
    },
  }),
);

function present(view: View): string[] {
  return players(view).filter((player) => view.sheet(player).life !== 'dead');
}
