/**
 * The rules say one sentence at a time. In chat a move and all that follows from it are one line, and one effect on
 * several people is one sentence. It goes by the phrases' keys, which never change, and alters nothing that is stored.
 */

import { same } from '../../core/patch.ts';
import { type Phrase, type Wording, worded } from '../../core/phrase.ts';
import { listed, sentences, who } from '../../core/text.ts';

/** These start a line. Any other phrase follows on from the one before it. */
export const OPENS = [
  'move.attacks',
  'move.rolls',
  'house.uses',
  'other-move.uses',
  'interrupt.may',
  'call-guard.strikes',
  'attack.begins',
  'consent.challenges',
  'house.charges',
  'redirect.goes',
  'join.asks',
  'bind.asks',
  'order.rolls',
  'adjust.asks',
  'turn.first',
  'fight.over',
  'fight.boutOver',
];

/** Nothing follows on from these, and they follow on from nothing. */
export const ALONE = ['staff.reason', 'dm.narrates', 'dm.speaks'];

/** Each begins with a character and a verb, which is given here for one person and for several. */
export const SHARED: Record<string, [one: string, several: string]> = {
  'status.given': ['is', 'are'],
  'status.still': ['is', 'are'],
  'lasting.begins': ['is', 'are'],
  'lasting.beginsFor': ['is', 'are'],
  'lasting.ends': ['is', 'are'],
  'effect.bonus': ['gets', 'get'],
};

const NEXT_TURN = 'turn.starts';
const SAVING_THROW = ['save.roll'];

/** Past this many characters, what follows takes a new line, so that no sentence is broken between two messages. */
const LONGEST = 700;

/** The phrase that a sentence begins with. */
function leadOf(said: Wording): Phrase {
  if (typeof said === 'string') return [''];
  return said[0] === 'line.joined' ? leadOf(said[1] as Wording) : said;
}

interface Sentence {
  lead: Phrase;
  text: string;
  /** For an effect that can be shared: whom it is on, and what is said of them. */
  shared?: { on: string[]; rest: string };
}

function sentenceOf(said: Wording): Sentence {
  const [lead, text] = [leadOf(said), worded(said)];
  const [key, on] = lead;
  const start = SHARED[key] && `${who(`${on}`)} ${SHARED[key][0]} `;
  return start && text.startsWith(start)
    ? { lead, text, shared: { on: [`${on}`], rest: text.slice(start.length) } }
    : { lead, text };
}

/** A fixed amount of damage, all of which is taken, is said once. */
const repeats = (last: Sentence | undefined, { lead: [key, , taken] }: Sentence): boolean =>
  key === 'blow.takes' && last?.text === `Damage: ${taken}.`;

/** Only effects that come together are put together, so nothing is told out of its order. */
function merged(said: readonly Wording[]): Sentence[] {
  const all: Sentence[] = [];
  for (const next of said.map(sentenceOf)) {
    if (repeats(all.at(-1), next)) all.pop();
    const run = all.slice(all.findLastIndex(({ shared }) => !shared) + 1);
    const like = run.find(({ lead, shared }) => lead[0] === next.lead[0] && shared?.rest === next.shared?.rest);
    if (!like?.shared || !next.shared || like.shared.on.includes(`${next.lead[1]}`)) all.push(next);
    else {
      like.shared.on.push(...next.shared.on);
      like.text = `${listed(like.shared.on.map(who))} ${SHARED[next.lead[0]]?.[1]} ${next.shared.rest}`;
    }
  }
  return all;
}

/** A Saving Throw belongs to the move that called for it. */
const opens = ({ lead }: Sentence): boolean => OPENS.includes(lead[0]) && !same(lead[2], SAVING_THROW);

const isAlone = ({ lead: [key], text }: Sentence): boolean => ALONE.includes(key) || text.includes('\n');

/** Whose turn is next has its own line after a move, but ends the line of a pass, or of a move's last choice. */
export function passages(said: readonly Wording[]): string[] {
  const lines: { first: Sentence; text: string }[] = [];
  for (const next of merged(said)) {
    const line = lines.at(-1);
    const breaks =
      !line ||
      opens(next) ||
      isAlone(next) ||
      isAlone(line.first) ||
      (next.lead[0] === NEXT_TURN && (opens(line.first) || line.first.lead[0] === NEXT_TURN)) ||
      line.text.length + next.text.length > LONGEST;
    if (breaks) lines.push({ first: next, text: next.text });
    else line.text = sentences(line.text, next.text);
  }
  return lines.map(({ text }) => text);
}
