/**
 * Other people's words that name someone who was erased. Only staff can tell whether "Rose" is the person or the flower,
 * so these are listed for them to edit. The list keeps a hash of each text, and so no name.
 */
import { withNames } from '../../rules/core/text.ts';
import { type Refusal, refuse } from '../../shared/refusal.ts';
import { folded } from '../../shared/spelling.ts';
import { hashes } from '../crypto.ts';
import type { Work } from '../work.ts';
import { allPersonalData, type FreeText, noteErasing } from './personal-data.ts';

export interface Mention {
  id: string;
  /** The same words may stand in several places, as a ban's reason does in the audit log. */
  where: string[];
  text: string;
  editable: boolean;
}

const NO_SUCH = refuse('not-found', 'That mention has already been edited, or left as it is.');

/** Scripts that put no spaces between words have no edges to look for. */
const LETTER = /(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{N}]/u;

/** Whether a text has any of the names with no letter or digit on either side. */
export function wholeWords(names: readonly string[]): (text: string) => boolean {
  const escaped = names.filter(Boolean).map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  const pattern = new RegExp(`(?<!${LETTER.source})(?:${escaped.join('|')})(?!${LETTER.source})`, 'u');
  return (text) => escaped.length > 0 && pattern.test(withNames(text, () => ' '));
}

const idOf = (text: string): string => hashes.sha256(text).slice(0, 16);

const sources = (): FreeText[] => allPersonalData().flatMap(({ texts }) => texts ?? []);

const listed = (work: Work): string[] => work.sim.meta('mentions') ?? [];

export function noteMentions(work: Work, names: readonly string[]): void {
  const hasName = wholeWords(names.map(folded));
  const found = sources().flatMap((source) => source.all(work).filter((text) => hasName(folded(text))));
  work.sim.setMeta('mentions', [...new Set([...stillThere(work).keys(), ...found.map(idOf)])]);
}

function stillThere(work: Work): Map<string, { text: string; places: FreeText[] }> {
  const wanted = new Set(listed(work));
  const found = new Map<string, { text: string; places: FreeText[] }>();
  for (const source of wanted.size > 0 ? sources() : []) {
    for (const text of new Set(source.all(work))) {
      const id = idOf(text);
      if (wanted.has(id)) found.set(id, { text, places: [...(found.get(id)?.places ?? []), source] });
    }
  }
  return found;
}

export function mentionsToEdit(work: Work): Mention[] {
  return [...stillThere(work)].map(([id, { text, places }]) => ({
    id,
    where: places.map(({ where }) => where),
    text: work.named(places[0]?.shown?.(text) ?? text),
    editable: places.every(({ rewrite }) => rewrite),
  }));
}

export function leaveMention(work: Work, id: string): Refusal | undefined {
  if (!listed(work).includes(id)) return NO_SUCH;
  work.sim.setMeta(
    'mentions',
    listed(work).filter((other) => other !== id),
  );
  return undefined;
}

/** Staff edit the text as it is shown. The characters that it held by id go back to being ids. */
function withIdsAgain(work: Work, stored: string, edited: string): string {
  const mentions = stored.match(/⟦[^⟧]*⟧/g) ?? [];
  return mentions.reduce((text, mention) => text.replace(work.named(mention), () => mention), edited);
}

export function editMention(work: Work, id: string, edited: string): Refusal | undefined {
  const found = stillThere(work).get(id);
  if (!found) return NO_SUCH;
  const { text, places } = found;
  if (places.some(({ rewrite }) => !rewrite)) return refuse('edit-it-there', 'That is edited on its own page.');
  for (const source of places) source.rewrite?.(work, text, withIdsAgain(work, text, edited));
  noteErasing(work);
  return leaveMention(work, id);
}
