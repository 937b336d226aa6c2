/** Chat commands: `/7 hack and slash bren`. What is left unsaid is asked in a dialog. */
import { isIndirect } from '../rules/core/commands.ts';
import { isRefusal, refuse } from '../rules/core/refusal.ts';
import { listed } from '../rules/core/text.ts';
import { type Action, nextField, type Outcome, viable } from './action.ts';
import type { Desk } from './desk.ts';
import { fillIn } from './fill-in.ts';
import { type Match, match, matchWhole, plain } from './matching.ts';
import { menuScreen } from './menu.ts';
import { answerPrompt } from './prompt.ts';
import { touch } from './touch.ts';
import { matchChoice, quoted, readFields } from './typed-fields.ts';

/** Fewer letters than this are more likely a slip than the start of a command or an answer. */
const SHORTEST = 3;
const DICE = /^\d*d\d/i;

const namesOf = ({ form }: Action): string[] => [form.id, form.label, ...(form.aliases ?? [])];

/** Words that name options of an open prompt answer it. */
function answerByWords(desk: Desk, words: string[], shortest = SHORTEST): Outcome | undefined {
  for (const prompt of desk.prompts()) {
    const picks: string[] = [];
    let rest = words;
    while (rest.length > 0) {
      const matched = match(rest, prompt.options, ({ id, label }) => [id, desk.named(label)], shortest);
      if (matched?.found.length !== 1) break;
      picks.push(...matched.found.map(({ id }) => id));
      rest = matched.rest;
    }
    if (rest.length === 0) return answerPrompt(desk, prompt.id, picks);
  }
  return undefined;
}

function answer(desk: Desk, words: string[]): Outcome {
  if (words.length === 0) return touch(desk);
  const wantsText = desk.prompts().find(({ options }) => options.length === 0);
  return (
    answerByWords(desk, words) ??
    (wantsText && answerPrompt(desk, wantsText.id, [], words.join(' '))) ??
    refuse('stale-prompt', `No open question of yours has the answer ${quoted(words)}. Touch the HUD to see it.`)
  );
}

/** Tries each action that the words may mean, and goes on with the first that understands them. */
function run(desk: Desk, { found, whole, rest }: Match<Action>, guessed = !whole && rest.length === 0): Outcome {
  const readings = found.map((action) => ({ action, args: readFields(desk, action, {}, rest) }));
  const open = readings.filter(({ action }) => !action.check({}));
  const reading = open.find(({ args }) => !isRefusal(args)) ?? open[0] ?? readings[0];
  if (!reading) return touch(desk);
  const { action, args } = reading;
  // A slip must not spend a turn.
  return isRefusal(args) ? args : fillIn(desk, action, args, { confirm: guessed && action.timely() });
}

/** A command whose first choice stands for it, as a spell's name does for casting it. */
function runBare(desk: Desk, actions: Action[], words: string[], mustBeWhole: boolean): Outcome | undefined {
  for (const action of actions.filter(({ form }) => form.bare)) {
    const asked = nextField(action, {});
    const matched = asked && matchChoice(desk, asked, words);
    if (matched && (matched.whole || !mustBeWhole))
      return run(desk, { found: [action], whole: false, rest: words }, !matched.whole);
  }
  return undefined;
}

/** The start of a name means what is on offer. Failing that it means what is not, so that the player learns why. */
function runBegun(desk: Desk, actions: Action[], words: string[]): Outcome | undefined {
  const onMenus = actions.filter(({ form }) => form.menu !== undefined);
  const offered = onMenus.filter((action) => viable(action, {}));
  const begun = match(words, offered, namesOf, SHORTEST);
  if (begun && begun.found.length > 1) {
    const labels = listed([...new Set(begun.found.map(({ form }) => form.label))], 'or');
    return refuse('ambiguous', `${quoted(words)} could be ${labels}. Type more of it, or use the menu.`);
  }
  const meant = begun ?? match(words, actions, namesOf, SHORTEST);
  return meant?.found.length === 1 ? run(desk, meant) : undefined;
}

export function typed(desk: Desk, text: string): Outcome {
  const words = text.split(/\s+/).filter(Boolean);
  const [first = 'menu', ...others] = words;
  if (plain(first) === 'menu') return touch(desk);
  if (['choose', 'answer'].includes(plain(first))) return answer(desk, others);

  const actions = desk.actions().filter(({ form }) => !isIndirect(form));
  const whole = matchWhole(DICE.test(first) ? ['dice', ...words] : words, actions, namesOf);
  const usable = whole?.rest.length === 0 && whole.found.some((action) => viable(action, {}));
  // An answer in full beats a command of the same name: asked for a roll, nobody means plain dice by "roll".
  const answered = answerByWords(desk, words, usable ? Number.POSITIVE_INFINITY : SHORTEST);
  if (answered) return answered;
  const menus = [...new Set(actions.flatMap(({ form }) => form.menu || []))];
  const menu = menus.find((path) => plain(path.split('/').at(-1) ?? '') === plain(text));
  if (menu && whole?.rest.length !== 0) return menuScreen(desk, menu);
  if (whole) return run(desk, whole);
  return (
    runBare(desk, actions, words, true) ??
    runBegun(desk, actions, words) ??
    runBare(desk, actions, words, false) ??
    refuse('unknown-words', `There is no command ${quoted(words)}. Type /7 help for those you can use now.`)
  );
}
