/**
 * Reads the words after a typed command as its fields. They are read in order, but people also type "5 crowns to bren",
 * "2 ropes" and "a flask on bo".
 */
import type { Args, Choice } from '../rules/core/form.ts';
import { LONG_STAT_NAMES } from '../rules/core/stat-names.ts';
import { listed } from '../rules/core/text.ts';
import { isRefusal, type Refusal, refuse } from '../shared/refusal.ts';
import type { Controls } from './action.ts';
import { type Action, type Asked, given, legalChoices, nextField, withChoice } from './action.ts';
import { besideFields } from './beside.ts';
import { checkTyped, typedValue } from './fill-in.ts';
import { type Match, match, matchWhole } from './matching.ts';
import { clip } from './text.ts';

const MOST_SUGGESTED = 6;
/** `dex+1`, typed with no space. */
const NAME_AND_MODIFIER = /^(\p{L}+)([-+−–]\d+)$/u;

export const quoted = (words: string[]): string => `"${clip(words.join(' '), 60)}"`;

function suggested(choices: Choice[]): string {
  const labels = choices.slice(0, MOST_SUGGESTED).map(({ label }) => label);
  return listed(choices.length > MOST_SUGGESTED ? [...labels, 'another'] : labels, 'or');
}

export function matchChoice(controls: Controls, asked: Asked, words: string[]): Match<Choice> | undefined {
  const { candidates = [] } = asked;
  // An id such as char-12 must be typed in full, or "ch" would name every character.
  const id = ({ value }: Choice): string[] => (value === undefined ? [] : [String(value)]);
  const wholeNames = (choice: Choice): string[] => id(choice).flatMap((key) => [key, LONG_STAT_NAMES.get(key) ?? key]);
  const names = (choice: Choice): string[] => [
    controls.named(choice.label),
    ...(choice.label.includes('⟦') ? [] : id(choice)),
  ];
  const [byId, byName] = [matchWhole(words, candidates, wholeNames), match(words, candidates, names)];
  const matched = byId && byId.rest.length <= (byName ?? byId).rest.length ? byId : byName;
  const [, name, modifier] = NAME_AND_MODIFIER.exec(words[0] ?? '') ?? [];
  return matched || !name || !modifier ? matched : matchChoice(controls, asked, [name, modifier, ...words.slice(1)]);
}

/** Reads the first words as a field that stands beside a question. Undefined if they are no choice of any. */
function readBeside(controls: Controls, action: Action, args: Args, words: string[]): Args | Refusal | undefined {
  const fields = besideFields(action, args).filter(({ name }) => !(name in args));
  const readings = fields.flatMap((asked) => {
    const { found: [choice, second] = [], whole, rest = [] } = matchChoice(controls, asked, words) ?? {};
    // Matching passes over punctuation, but "+5" is a modifier and "5" a difficulty.
    const rank = Number(choice?.label === words.slice(0, words.length - rest.length).join('')) + Number(whole);
    return choice && !second ? { args: withChoice(args, asked, choice), rest, rank } : [];
  });
  const [best] = readings.sort((a, b) => b.rank - a.rank);
  return best && readInOrder(controls, action, best.args, best.rest);
}

/** Menus do not ask how many of something that one has only one of, but people still type it. */
function unaskedCount({ form }: Action, args: Args, words: string[]): Asked | undefined {
  const field = 'count' in args || !isNumber(words.join(' ')) ? undefined : form.fields?.count;
  return field && { name: 'count', field, text: '', candidates: undefined };
}

function readInOrder(controls: Controls, action: Action, args: Args, words: string[]): Args | Refusal {
  if (words.length === 0) return args;
  const refusal = action.check(given(args));
  if (refusal) return refusal;
  const { label } = action.form;
  const asked =
    nextField(action, args) ??
    besideFields(action, args).find(({ candidates }) => !candidates) ??
    unaskedCount(action, args, words);
  if (!asked)
    return (
      readBeside(controls, action, args, words) ??
      refuse('not-understood', `${label} does not take ${quoted(words)}, so nothing was played.`)
    );
  if (!asked.candidates || asked.field.orTyped) {
    const value = typedValue(asked, words.join(' '));
    return checkTyped(asked, value) ?? { ...args, [asked.name]: value };
  }

  const matched = matchChoice(controls, asked, words);
  const legal = legalChoices(action, args, { ...asked, candidates: matched?.found ?? asked.candidates });
  // One that is named but not allowed goes on, to be refused for its own reason.
  const [choice, second] = legal.length > 0 ? legal : (matched?.found.slice(0, 1) ?? []);
  if (matched && choice && !second) return readInOrder(controls, action, withChoice(args, asked, choice), matched.rest);
  if (matched)
    return refuse('ambiguous', `${quoted(words)} could be ${suggested(legal)}. Type more of it, or use the menu.`);

  // The words may be meant for a later field, past one that need not be answered.
  // A lone choice that is allowed but leads nowhere is taken too, so that they are refused for their own reason.
  const [lone, another] =
    legal.length > 0 ? legal : asked.candidates.filter((one) => !action.check(given(withChoice(args, asked, one))));
  const skip =
    legal.find(({ value }) => value === undefined) ??
    (asked.field.skipIfAlone && !another && !lone?.deliberate ? lone : undefined);
  const later =
    readBeside(controls, action, args, words) ??
    (skip && readInOrder(controls, action, withChoice(args, asked, skip), words));
  if (later && !isRefusal(later)) return later;
  // Nobody meant these words for a question with one answer, nor a number for the name of a thing.
  if (later && skip && (skip.value !== undefined || isNumber(words.join(' ')))) return later;
  const instead = legal.length > 0 ? `Try ${suggested(legal)}.` : 'It has none just now.';
  return refuse('not-understood', `${quoted(words)} is not a choice for ${label}. ${instead}`);
}

/** A name or a reason must be kept as it was typed. */
const takesText = ({ form }: Action, args: Args): boolean =>
  Object.entries(form.fields ?? {}).some(
    ([name, { choices, schema }]) => name in args && !choices && schema.safeParse('Some words').success,
  );

/** The first wording that can be read. If none can, the refusal is that of one that was at least understood. */
export function readFields(controls: Controls, action: Action, args: Args, words: string[]): Args | Refusal {
  let refusal: Refusal | undefined;
  for (const wording of wordings(words)) {
    const read = readInOrder(controls, action, args, wording);
    if (!isRefusal(read)) return refusal && takesText(action, read) ? refusal : read;
    if (!refusal || (refusal.error === 'not-understood' && read.error !== 'not-understood')) refusal = read;
  }
  return refusal ?? args;
}

const NUMBER = /^[-−+]?\d[\d,.]*$/;

const isNumber = (word: string | undefined): boolean => NUMBER.test(word ?? '');

/** Whom it is for comes first, articles go, and "x2" is 2. */
function tidied(words: string[]): string[] {
  const to = words.findIndex((word) => /^to$/i.test(word));
  return [...words.slice(to + 1), ...words.slice(0, Math.max(0, to))]
    .filter((word) => !/^(a|an|the|my|on|at)$/i.test(word))
    .map((word) => word.replace(/^[x×](?=\d+$)|(?<=^\d+)[x×]$/i, ''));
}

/** "2 ropes" is "rop 2": the start of a name will do, so a plural can lose too much. */
function countLast(words: string[]): string[] {
  const at = words.findLastIndex((word, index) => isNumber(word) && index < words.length - 1);
  if (at < 0) return words;
  const thing = words.slice(at + 1).map((word, index, all) => (index === all.length - 1 ? singular(word) : word));
  return [...words.slice(0, at), ...thing, ...words.slice(at, at + 1)];
}

const singular = (word: string): string => word.replace(/(?<=.{3})(ie|e)?s$/i, '');

/** The words as they were typed, and then each other way of reading them. */
function wordings(words: string[]): string[][] {
  const all = [words, tidied(words), countLast(tidied(words))].filter((one) => one === words || one.length > 0);
  return [...new Map(all.map((one) => [one.join(' '), one])).values()];
}
