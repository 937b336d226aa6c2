/** Chat commands: `/7 hack and slash bren`. What is left unsaid is asked in a dialog. */

import { distance } from 'fastest-levenshtein';
import { looksLikeRoll } from '../dice/typed.ts';
import { listed } from '../rules/core/text.ts';
import type { OutsideText } from '../shared/outside-text.ts';
import type { Refusal } from '../shared/refusal.ts';
import { isRefusal, refuse } from '../shared/refusal.ts';
import type { Controls } from './action.ts';
import { type Action, type ClickResult, given, namesOf, nextField, viable } from './action.ts';
import { fillIn } from './fill-in.ts';
import { type Match, match, matchWhole, plain } from './matching.ts';
import { menuScreen } from './menu.ts';
import { answerPrompt } from './prompt.ts';
import { touch } from './touch.ts';
import { matchChoice, quoted, readFields } from './typed-fields.ts';

/** Fewer letters than this are more likely a slip than the start of a command or an answer. */
const SHORTEST = 3;

/** Dice need no command before them. */
export const asCommand = (words: string[]): string[] => (looksLikeRoll(words.join(' ')) ? ['dice', ...words] : words);

/** Words that name options of an open prompt answer it. */
function answerByWords(controls: Controls, words: string[], shortest = SHORTEST): ClickResult | undefined {
  for (const prompt of controls.prompts()) {
    const picks: string[] = [];
    let rest = words;
    while (rest.length > 0) {
      const matched = match(rest, prompt.options, ({ id, label }) => [id, controls.named(label)], shortest);
      if (matched?.found.length !== 1) break;
      picks.push(...matched.found.map(({ id }) => id));
      rest = matched.rest;
    }
    if (rest.length === 0) return answerPrompt(controls, prompt.id, picks);
  }
  return undefined;
}

function answer(controls: Controls, words: string[]): ClickResult {
  if (words.length === 0) return touch(controls);
  const wantsText = controls.prompts().find(({ options }) => options.length === 0);
  return (
    answerByWords(controls, words) ??
    (wantsText && answerPrompt(controls, wantsText.id, [], words.join(' '))) ??
    refuse('stale-prompt', `No open question of yours has the answer ${quoted(words)}. Touch the HUD to see it.`)
  );
}

/** Tries each action that the words may mean, and goes on with the first that understands them. */
function run(
  controls: Controls,
  { found, whole, rest }: Match<Action>,
  guessed = !whole && rest.length === 0,
): ClickResult {
  const readings = found.map((action) => ({ action, args: readFields(controls, action, {}, rest) }));
  const open = readings.filter(({ action }) => !action.check({}));
  const reading =
    open.find(({ action, args }) => !isRefusal(args) && action.check(given(args))?.error !== 'invalid') ??
    open[0] ??
    readings[0];
  if (!reading) return touch(controls);
  const { action, args } = reading;
  // A slip must not spend a turn.
  return isRefusal(args) ? args : fillIn(controls, action, args, { confirm: guessed && action.timely() });
}

/**
 * A command whose first choice stands for it, as a spell's name does for casting it. It must leave fewer than `most`
 * words over, so that "bind and twist" is that move and "bind bo" is still Bind.
 */
function runBare(
  controls: Controls,
  actions: Action[],
  words: string[],
  mustBeWhole: boolean,
  most = Number.POSITIVE_INFINITY,
): ClickResult | undefined {
  for (const action of most > 0 ? actions.filter(({ form }) => form.bare) : []) {
    const asked = nextField(action, {});
    const matched = asked && matchChoice(controls, asked, words);
    if (matched && matched.rest.length < most && (matched.whole || !mustBeWhole))
      return run(controls, { found: [action], whole: false, rest: words }, !matched.whole);
  }
  return undefined;
}

/** The start of a name means what is on offer. Failing that it means what is not, so that the player learns why. */
function runBegun(controls: Controls, actions: Action[], words: string[]): ClickResult | undefined {
  const onMenus = actions.filter(({ form }) => form.menu !== undefined);
  const offered = onMenus.filter((action) => viable(action, {}));
  const begun = match(words, offered, namesOf, SHORTEST);
  if (begun && begun.found.length > 1) {
    const labels = listed([...new Set(begun.found.map(({ form }) => form.label))], 'or');
    return refuse('ambiguous', `${quoted(words)} could be ${labels}. Type more of it, or use the menu.`);
  }
  const meant = begun ?? match(words, actions, namesOf, SHORTEST);
  // More words after a command that takes none are likelier the rest of a misspelt name.
  const misspelt = meant && meant.rest.length > 0 && !meant.found[0]?.form.fields;
  return meant?.found.length === 1 && !misspelt ? run(controls, meant) : undefined;
}

/** Matching passes over signs, but those after a command's name begin its text: `title ⚔ Knight ⚔`, `roll ( d8 + 2 )`. */
function withSigns(matched: Match<Action>, words: string[]): Match<Action> {
  const name = words.slice(0, words.length - matched.rest.length);
  const end = name.findLastIndex((word) => /[\p{L}\p{N}]/u.test(word)) + 1;
  return end > 0 && matched.rest.length > 0 ? { ...matched, rest: words.slice(end) } : matched;
}

export function noSuchCommand(words: string[], actions: Action[]): Refusal {
  const nearest = nearestAction(words, actions);
  const guess = nearest ? ` Did you mean ${nearest.form.label}?` : '';
  return refuse(
    'unknown-words',
    `There is no command ${quoted(words)}.${guess} Type /7 help for those you can use now.`,
  );
}

/** Words that name nothing, such as `yes`, were most likely meant for the question that is open. */
function withOpenQuestion(controls: Controls, refusal: Refusal): Refusal {
  const labels = controls
    .prompts()
    .find(({ options }) => options.length > 0)
    ?.options.map(({ label }) => label);
  return labels
    ? { ...refusal, message: `${refusal.message} Your open question takes ${listed(labels, 'or')}.` }
    : refusal;
}

export function typed(controls: Controls, text: OutsideText): ClickResult {
  // Matching passes over signs, so `? hack` would make the move that it asks about.
  const words = text
    .replace(/^\s*\?+/, 'help ')
    .split(/\s+/)
    .filter(Boolean);
  const [first = 'menu', ...others] = words;
  if (plain(first) === 'menu') return touch(controls);
  if (['choose', 'answer'].includes(plain(first))) return answer(controls, others);

  const actions = controls.actions().filter(({ form }) => !form.sentBy);
  const named = asCommand(words);
  const whole = matchWhole(named, actions, namesOf);
  const usable = whole?.rest.length === 0 && whole.found.some((action) => viable(action, {}));
  // An answer in full beats a command of the same name: asked for a roll, nobody means plain dice by "roll".
  const answered = answerByWords(controls, words, usable ? Number.POSITIVE_INFINITY : SHORTEST);
  if (answered) return answered;
  const menus = [...new Set(actions.flatMap(({ form }) => form.menu || []))];
  const menu = menus.find((path) => plain(path.split('/').at(-1) ?? '') === plain(text));
  if (menu && whole?.rest.length !== 0) return menuScreen(controls, menu);
  // `run?` asks more than it orders.
  const doubted = whole?.rest.length === 0 && text.trimEnd().endsWith('?');
  if (whole)
    return (
      runBare(controls, actions, words, true, whole.rest.length) ?? run(controls, withSigns(whole, named), doubted)
    );
  return (
    runBare(controls, actions, words, true) ??
    runBegun(controls, actions, words) ??
    runBare(controls, actions, words, false) ??
    withOpenQuestion(controls, noSuchCommand(words, actions))
  );
}

const MOST_WORDS = 3;

/** Two letters swapped count as one slip. */
function slips(typed: string, name: string): number {
  const sorted = (text: string): string => [...text].sort().join('');
  const edits = distance(typed, name);
  return edits === 2 && sorted(typed) === sorted(name) ? 1 : edits;
}

/** The command that a mistyped word was most likely meant to be. Of two that are as near, the one that can be done now. */
function nearestAction(words: string[], actions: Action[]): Action | undefined {
  const starts = words.slice(0, MOST_WORDS).map((_, at) => plain(words.slice(0, at + 1).join(' ')));
  const near = actions.flatMap((action) => {
    const counts = namesOf(action).flatMap((name) =>
      starts.map((typed) => slips(typed, plain(name))).filter((count) => count <= plain(name).length / 3),
    );
    return counts.length > 0 ? { action, rank: Math.min(...counts) * 2 + Number(!viable(action, {})) } : [];
  });
  return near.sort((a, b) => a.rank - b.rank)[0]?.action;
}
