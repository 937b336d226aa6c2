/** The action tracker and its Stone, and the GM's own ways to come by Fear. */
import { z } from 'zod';
import { joined, type Phrase, phrases, type Wording, worded } from '../../rules/core/phrase.ts';
import { gmCommand } from '../../rules/table/gm.ts';
import { tableOf } from '../../rules/table/table.ts';
import { refuse } from '../../shared/refusal.ts';
import { command, type Play } from './game.ts';
import { gainFear, mustAfford, poolNow, TOKENS_PER_FEAR } from './pool.ts';

const LINES = phrases('hf.tracker', {
  away: 'The GM puts the action tracker away.',
  tokenLost: 'Its last token is lost.',
  tokensConvert: (tokens: number) => `Its ${tokens} tokens convert, two for one.`,
  out: 'The GM puts out the action tracker. Each action roll now adds a token.',
  converts: (pool: Wording) => `The GM converts 2 tokens into 1 Fear. ${worded(pool)}`,
  fearSet: (from: number, to: number) => `The GM changes Fear from ${from} to ${to}.`,
  stone: 'The Stone stands on the table, and shows the tokens and Fear.',
});

function putAway(play: Play): Phrase {
  const table = tableOf(play);
  const { tokens } = table;
  table.tokens = 0;
  if (tokens < TOKENS_PER_FEAR) return tokens === 0 ? LINES.away : joined(LINES.away, LINES.tokenLost);
  return joined(LINES.away, LINES.tokensConvert(tokens), gainFear(play, Math.floor(tokens / TOKENS_PER_FEAR)));
}

const tracker = command({
  id: 'tracker',
  label: 'Tracker',
  menu: 'GM',
  stone: true,
  fields: {
    out: {
      schema: z.boolean(),
      ask: 'The action tracker:',
      choices: () => [
        { value: true, label: 'Put it out', note: 'each action roll adds a token' },
        { value: false, label: 'Put it away', note: 'its tokens become Fear, two for one' },
      ],
    },
  },
  check: (view, { out }) =>
    out === tableOf(view).trackerOut
      ? refuse('no-change', `The tracker is already ${out ? 'out' : 'away'}.`)
      : undefined,
  play(play, { out }) {
    tableOf(play).trackerOut = out;
    if (out) play.say(LINES.out);
    else play.say(putAway(play));
  },
});

const convertTokens = command({
  id: 'convert-tokens',
  label: 'Convert tokens',
  menu: 'GM',
  aliases: ['convert'],
  stone: true,
  check: (view) =>
    mustAfford(view, { fear: 0, tokens: TOKENS_PER_FEAR }) ??
    (tableOf(view).fear < view.settings.maxFear
      ? undefined
      : refuse('fear-full', 'You hold as much Fear as you can. Spend some first.')),
  play(play) {
    const table = tableOf(play);
    table.tokens -= TOKENS_PER_FEAR;
    table.fear += 1;
    play.say(LINES.converts(poolNow(table)));
  },
});

const setFear = command({
  id: 'set-fear',
  label: 'Set Fear',
  menu: 'GM/Prepare',
  fields: { fear: { schema: z.int().min(0).max(1000), ask: 'How much Fear do you hold? The table is told.' } },
  check: ({ settings }, { fear = 0 }) =>
    fear > settings.maxFear ? refuse('fear-full', `Fear stops at ${settings.maxFear}.`) : undefined,
  play(play, { fear }) {
    const table = tableOf(play);
    play.say(LINES.fearSet(table.fear, fear));
    table.fear = fear;
  },
});

const placeStone = command({
  id: 'place-stone',
  sentBy: 'stone',
  label: 'Place Stone',
  stone: true,
  undo: 'never',
  check: ({ facts, scene }) =>
    facts.stoneStands(scene.id) ? refuse('stone-placed', 'A Stone already stands on this table.') : undefined,
  play: (play) => play.say(LINES.stone),
});

export const trackerCommands = [tracker, convertTokens, setFear, placeStone].map(gmCommand);
