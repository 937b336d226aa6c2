/**
 * The rules say a key with parameters, and the English is put in when the line is shown. Only the key and the
 * parameters are stored and hashed, so a line can be reworded and every record still replays.
 */
import { copy } from './patch.ts';

/** As it is stored: `['blow.takes', 'char-7', 4]`. */
export type Phrase = readonly [key: string, ...parameters: unknown[]];

/** A plain string is somebody's own words, or a line that the first release stored. */
export type Wording = Phrase | string;

export interface OptionWords {
  /** Short enough for a button. Left out, it is the option's id with a capital. */
  label?: string;
  /** What the option does, shown in the dialog. */
  note?: string | undefined;
}

/** A line, or a question together with the words for its options, by their ids. */
type Words = string | { text: string; options: Record<string, OptionWords> };
type Writer = Words | ((...parameters: never[]) => Words);

/** Plain JSON. A parameter that is absent is `undefined`, never null. */
type Parameter = string | number | boolean | object | undefined;

type Phrases<Writers> = {
  [Name in keyof Writers]: Writers[Name] extends (...parameters: infer Given) => Words
    ? Given extends Parameter[]
      ? (...parameters: Given) => Phrase
      : never
    : Phrase;
};

const writers = new Map<string, Writer>();

export const phraseKeys = (): string[] => [...writers.keys()];

/** The parameters are copied, so that the phrase does not follow later changes to the scene. */
function phraseOf(key: string, parameters: Parameter[]): Phrase {
  const given = parameters.slice(0, parameters.findLastIndex((one) => one !== undefined) + 1);
  return [key, ...given.map((one) => copy(one) ?? null)];
}

/**
 * Declares the phrases of one rule, each under the key `group.name`. Stored lines keep their keys, so reword a phrase
 * freely, but never rename or remove one that has been released, nor change the order of its parameters.
 */
export function phrases<Writers extends Record<string, Writer>>(group: string, declared: Writers): Phrases<Writers> {
  const entries = Object.entries(declared).map(([name, writer]) => {
    const key = `${group}.${name}`;
    if (writers.has(key)) throw new Error(`Two phrases are named ${key}`);
    writers.set(key, writer);
    return [name, typeof writer === 'function' ? (...parameters: Parameter[]) => phraseOf(key, parameters) : [key]];
  });
  return Object.fromEntries(entries);
}

/** A key from a later release, which has no words here, is shown as it is stored. */
export function wordsOf(wording: Wording): Words {
  if (typeof wording === 'string') return wording;
  const [key, ...parameters] = wording;
  const writer = writers.get(key) ?? JSON.stringify(wording);
  return typeof writer === 'function' ? writer(...(parameters.map((one) => one ?? undefined) as never[])) : writer;
}

/** The English. It still mentions characters by id. */
export function worded(wording: Wording): string {
  const words = wordsOf(wording);
  return typeof words === 'string' ? words : words.text;
}

const LINES = phrases('line', { joined: (...parts: Wording[]) => parts.map(worded).join(' ') });

/** Makes one line of several phrases. */
export const joined = LINES.joined;
