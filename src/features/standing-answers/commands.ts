/** Giving a standing answer on the HUD: under the cog, or by a button on the very question. */

import { z } from 'zod';
import { STALE_PROMPT, sceneOfPrompt } from '../../rules/core/answering.ts';
import type { Args, Field } from '../../rules/core/form.ts';
import { id } from '../../shared/input.ts';
import { isRefusal, refuse } from '../../shared/refusal.ts';
import { chooseAction } from '../../sim/commands/game.ts';
import { type OwnCommand, ownCommand, promptsOf, type Requester, tellCaller } from '../../sim/requester.ts';
import { answersOf, type Change, change, checkChange, MOST_PICKS, notHere, picksField, whenField } from './answers.ts';
import { answerOf, changeAnswer } from './table.ts';

const WHERE = 'To change it, type /7 usual.';

/** A menu asks for picks one at a time. */
const RANKS = ['first', 'second', 'third', 'fourth'] as const;
/** As the first pick: to have none. No option's id looks like it. */
const ASK_ME = '?';

const answerTo = (requester: Requester, { move }: Args) => answersOf(requester).find((one) => one.move === move);

const ranked = (args: Args, count: number = RANKS.length): string[] =>
  RANKS.slice(0, count).flatMap((rank) => (typeof args[rank] === 'string' && args[rank] !== ASK_ME ? args[rank] : []));

function rankField(at: number): Field<Requester> {
  const left = (requester: Requester, args: Args) =>
    (answerTo(requester, args)?.options ?? []).filter((option) => !ranked(args, at).includes(option.id));
  return {
    schema: z.string().max(80).optional(),
    ask(requester, args) {
      if (ranked(args, at).length < at || left(requester, args).length === 0) return undefined;
      return at === 0 ? 'What do you pick first?' : 'What next, when the roll allows more or those cannot be had?';
    },
    choices: (requester, args) => [
      at === 0 ? { value: ASK_ME, label: 'Ask me' } : { value: undefined, label: 'That is all' },
      ...left(requester, args).map(({ id: value, label, note }) => ({ value, label, note })),
    ],
  };
}

const changeIn = (args: Args): Change => ({
  ...(args as unknown as Change),
  ...(args.first ? { picks: ranked(args) } : {}),
});

const standingAnswer = ownCommand({
  id: 'standing-answer',
  label: 'Standing answers',
  menu: 'Cog/Characters',
  aliases: ['usual'],
  help: 'Says once what you usually pick for a move, or when you want it offered. Nobody else sees it.',
  fields: {
    move: {
      schema: id,
      ask: 'For which move?',
      choices: (requester) =>
        answersOf(requester).map(({ move, name, summary }) => ({ value: move, label: name, note: summary })),
    },
    when: {
      schema: whenField.optional(),
      ask: (requester, args) => (answerTo(requester, args)?.whens.length ? 'When should it be offered?' : undefined),
      choices: (requester, args) => answerTo(requester, args)?.whens ?? [],
    },
    ...Object.fromEntries(RANKS.map((rank, at) => [rank, rankField(at)])),
    picks: { schema: picksField.optional() },
  },
  check: (requester, args) => checkChange(requester, changeIn(args)),
  run: (requester, args) => tellCaller(requester, [change(requester, changeIn(args))]),
});

const promptField = { schema: z.string().max(64).optional() };

const offerTo = (requester: Requester, named: string | undefined) =>
  promptsOf(requester).find(({ prompt }) => prompt.offers && prompt.id === (named ?? prompt.id));

const NO_OFFER = refuse('stale-prompt', 'Nothing is being offered to you. To give a standing answer, type /7 usual.');

const notThisFight = ownCommand({
  id: 'not-this-fight',
  label: 'Not this fight',
  aliases: ['not tonight'],
  help: 'Declines what you are being offered, and stops that offer for the rest of the fight, or of the evening at a table.',
  fields: { prompt: promptField },
  check: (requester, { prompt }) => (offerTo(requester, prompt) ? undefined : NO_OFFER),
  run(requester, args) {
    const offer = offerTo(requester, args.prompt);
    if (!offer) return NO_OFFER;
    const { prompt, character } = offer;
    const [choose, declining] = [chooseAction(requester), { prompt: prompt.id, picks: prompt.fallback }];
    const refusal = choose.check(declining);
    if (refusal) return refusal;
    // First, since the same offer may come again in what follows from declining.
    for (const move of prompt.offers ?? []) notHere(requester, character.id, move, sceneOfPrompt(prompt.id) ?? '');
    tellCaller(requester, [`You will not be offered that again for now. ${WHERE}`]);
    return choose.run(declining);
  },
});

/** They go after any picks that already stand, since the question came only for the rest. */
const rememberPicks = ownCommand({
  id: 'remember-picks',
  label: 'Remember',
  sentBy: 'prompt',
  fields: { prompt: promptField, picks: { schema: picksField } },
  run(requester, args) {
    const asked = promptsOf(requester).find(({ prompt }) => prompt.id === args.prompt);
    const move = asked?.prompt.picksFor;
    if (!asked || !move) return STALE_PROMPT;
    const answered = chooseAction(requester).run(args);
    if (isRefusal(answered)) return answered;
    const { sim } = requester.work;
    const picks = new Set([...(answerOf(sim, asked.character.id, move).picks ?? []), ...args.picks]);
    changeAnswer(sim, asked.character.id, move, { picks: [...picks].slice(-MOST_PICKS).join(' ') });
    return tellCaller(requester, [`That is now your standing answer for this move. ${WHERE}`]);
  },
});

export const COMMANDS: OwnCommand[] = [standingAnswer, notThisFight, rememberPicks];
