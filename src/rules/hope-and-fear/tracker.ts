/** The action tracker and its Stone, and the GM's own ways to come by Fear. */
import { z } from 'zod';
import { refuse } from '../../shared/refusal.ts';
import { gmCommand } from '../core/table/gm.ts';
import { tableOf } from '../core/table/table.ts';
import { command, type Play } from './game.ts';
import { gainFear, mustAfford, showPool, TOKENS_PER_FEAR } from './pool.ts';

function putAway(play: Play): string {
  const table = tableOf(play);
  const { tokens } = table;
  table.tokens = 0;
  if (tokens < TOKENS_PER_FEAR) return tokens === 0 ? '' : ' Its last token is lost.';
  return ` Its ${tokens} tokens convert, two for one. ${gainFear(play, Math.floor(tokens / TOKENS_PER_FEAR))}`;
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
    if (out) play.say('The GM puts out the action tracker. Each action roll now adds a token.');
    else play.say(`The GM puts the action tracker away.${putAway(play)}`);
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
    play.say(`The GM converts 2 tokens into 1 Fear. Now: ${showPool(table)}.`);
  },
});

const setFear = command({
  id: 'set-fear',
  label: 'Set Fear',
  menu: 'GM/Prepare',
  fields: { fear: { schema: z.int().min(0), ask: 'How much Fear do you hold? The table is told.' } },
  check: ({ settings }, { fear = 0 }) =>
    fear > settings.maxFear ? refuse('fear-full', `Fear stops at ${settings.maxFear}.`) : undefined,
  play(play, { fear }) {
    const table = tableOf(play);
    play.say(`The GM changes Fear from ${table.fear} to ${fear}.`);
    table.fear = fear;
  },
});

const placeStone = command({
  id: 'place-stone',
  label: 'Place Stone',
  stone: true,
  undo: 'never',
  check: ({ facts, scene }) =>
    facts.stoneStands(scene.id) ? refuse('stone-placed', 'A Stone already stands on this table.') : undefined,
  play: (play) => play.say('The Stone stands on the table, and shows the tokens and Fear.'),
});

export const trackerCommands = [tracker, convertTokens, setFear, placeStone].map(gmCommand);
