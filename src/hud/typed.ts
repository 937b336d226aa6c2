/** Chat commands: `/7 hack and slash bren`. What is left unsaid is asked in a dialog. */
import type { Args, Choice } from '../rules/core/form.ts';
import { isRefusal, type Refusal, refuse } from '../rules/core/refusal.ts';
import { listed } from '../rules/core/text.ts';
import { type Action, given, nextField, type Outcome, viable, withChoice } from './action.ts';
import { touch } from './click.ts';
import type { Desk } from './desk.ts';
import { fillIn, typedValue } from './fill-in.ts';
import { menuScreen } from './menu.ts';
import { answerPrompt } from './prompt.ts';
import { clip } from './text.ts';

/** Case, accents, spaces and punctuation do not count, so `zoe` finds `Zoë "⚔"`. A minus before a digit does. */
function plain(text: string): string {
  return (
    text
      .normalize('NFKD')
      .toLowerCase()
      .replace(/^-(?=\d)/, 'minus')
      .replace(/[^\p{L}\p{N}]/gu, '') || text
  );
}

interface Match<Thing> {
  found: Thing[];
  /** The words after those that matched. */
  rest: string[];
}

/** The things that the most leading words name: in full, or else by the start of a name, or else of a word in it. */
function match<Thing>(
  words: string[],
  things: Thing[],
  namesOf: (thing: Thing) => string[],
  wholeOnly = false,
): Match<Thing> | undefined {
  const named = things.map((thing) => ({ thing, names: namesOf(thing) }));
  for (let count = Math.min(words.length, 8); count > 0; count--) {
    const typed = plain(words.slice(0, count).join(' '));
    const tests = [
      (name: string) => plain(name) === typed,
      (name: string) => plain(name).startsWith(typed),
      (name: string) => name.split(/[\s:]/).some((word) => plain(word).startsWith(typed)),
    ];
    for (const test of tests.slice(0, wholeOnly ? 1 : undefined)) {
      const found = named.filter(({ names }) => names.some(test)).map(({ thing }) => thing);
      if (found.length > 0) return { found, rest: words.slice(count) };
    }
  }
  return undefined;
}

const quoted = (words: string[]): string => `"${clip(words.join(' '), 60)}"`;

function readFields(desk: Desk, action: Action, args: Args, words: string[]): Args | Refusal {
  if (words.length === 0) return args;
  const refusal = action.check(given(args));
  if (refusal) return refusal;
  const asked = nextField(action, args);
  if (!asked)
    return refuse('not-understood', `${action.form.label} does not take ${quoted(words)}, so nothing was played.`);
  if (!asked.candidates) return { ...args, [asked.name]: typedValue(asked, words.join(' ')) };

  // An id such as char-12 must be typed in full, or "ch" would name every character.
  const names = ({ label, value }: Choice): string[] => [
    desk.named(label),
    ...(value === undefined || label.includes('⟦') ? [] : [String(value)]),
  ];
  const matched =
    match(words, asked.candidates, ({ value }) => [String(value)], true) ?? match(words, asked.candidates, names);
  const legal = asked.candidates.filter(
    (choice) =>
      (matched?.found ?? asked.candidates)?.includes(choice) && viable(action, withChoice(args, asked, choice)),
  );
  const [choice, second] = legal.length > 0 ? legal : (matched?.found.slice(0, 1) ?? []);
  const options = listed(
    legal.slice(0, 6).map(({ label }) => label),
    'or',
  );
  if (matched && choice && !second) return readFields(desk, action, withChoice(args, asked, choice), matched.rest);
  if (matched) return refuse('ambiguous', `${quoted(words)} could be ${options}. Type more of it, or use the menu.`);
  const skip =
    legal.find(({ value }) => value === undefined) ?? (asked.field.skipIfAlone && !second ? choice : undefined);
  const later = skip && readFields(desk, action, withChoice(args, asked, skip), words);
  if (later && !isRefusal(later)) return later;
  return refuse(
    'not-understood',
    `${quoted(words)} is not a choice for ${action.form.label}.${options && ` Try ${options}.`}`,
  );
}

/** Words that name options of an open prompt answer it. */
function answerByWords(desk: Desk, words: string[]): Outcome | undefined {
  for (const prompt of desk.prompts()) {
    const picks: string[] = [];
    let rest = words;
    while (rest.length > 0) {
      const matched = match(rest, prompt.options, ({ id, label }) => [id, desk.named(label)]);
      if (matched?.found.length !== 1) break;
      picks.push(...matched.found.map(({ id }) => id));
      rest = matched.rest;
    }
    if (rest.length === 0) return answerPrompt(desk, prompt.id, picks);
  }
  return undefined;
}

/** Tries each action that the words may mean, and goes on with the first that understands them. */
function runMatched(desk: Desk, { found, rest }: Match<Action>): Outcome | undefined {
  const readings = found.map((action) => ({ action, args: readFields(desk, action, {}, rest) }));
  const reading = readings.find(({ action, args }) => !isRefusal(args) && !action.check({})) ?? readings[0];
  return reading && (isRefusal(reading.args) ? reading.args : fillIn(desk, reading.action, reading.args));
}

export function typed(desk: Desk, text: string): Outcome {
  const words = text.split(/\s+/).filter(Boolean);
  const [first = 'menu', ...others] = words;
  if (plain(first) === 'menu') return touch(desk);
  if (['choose', 'answer'].includes(plain(first))) {
    const wantsText = desk.prompts().find(({ options }) => options.length === 0);
    if (others.length === 0) return touch(desk);
    const answered =
      answerByWords(desk, others) ?? (wantsText && answerPrompt(desk, wantsText.id, [], others.join(' ')));
    return answered ?? refuse('stale-prompt', `No open question of yours has the answer ${quoted(others)}.`);
  }

  const actions = desk.actions().filter(({ form }) => !['choose', 'timeout', 'correct'].includes(form.id));
  const names = ({ form }: Action): string[] => [form.id, form.label, ...(form.aliases ?? [])];
  const whole = match(words, actions, names, true);
  const answer = whole?.found.some((action) => !action.check({})) ? undefined : answerByWords(desk, words);
  if (answer) return answer;
  const menus = [...new Set(actions.flatMap(({ form }) => form.menu || []))];
  const menu = menus.find((path) => plain(path.split('/').at(-1) ?? '') === plain(text));
  if (menu && whole?.rest.length !== 0) return menuScreen(desk, menu);

  const bare = actions.filter((action) => action.form.bare && !isRefusal(readFields(desk, action, {}, words)));
  // A slip must not spend a turn, so the start of a name counts only where it can mean one thing.
  const offered = actions.filter((action) => action.form.menu !== undefined && viable(action, {}));
  const begun = plain(first).length >= 3 ? match(words, offered, names) : undefined;
  const meant =
    whole ?? (bare.length > 0 ? { found: bare, rest: words } : begun?.found.length === 1 ? begun : undefined);
  return (
    (meant && runMatched(desk, meant)) ??
    refuse('not-understood', `There is no command ${quoted(words)} now. Type /7 help for those you can use.`)
  );
}
