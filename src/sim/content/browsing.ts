/** A catalog as staff look through it. What is worked out here lasts until any catalog changes, which makes them all anew. */
import { referencesIn } from '../../shared/references.ts';
import { TextIndex } from '../../shared/text-index.ts';
import type { Sim } from '../sim.ts';
import type { Work } from '../work.ts';
import { type Content, contentOf, nameOf, schemaOf } from './names.ts';

export interface Listed {
  id: string;
  /** A class's description is its `about`. */
  item: Content & { text?: string; about?: string; kind?: string };
}

/** Those that are not retired, oldest first. */
export const onOffer = (sim: Sim, kind: string): Listed[] =>
  Object.entries(contentOf(sim, kind)).flatMap(([id, item]) => (item.retired ? [] : { id, item }));

const listings = new WeakMap<object, { byName: Listed[]; index?: TextIndex<Listed> }>();
const { compare } = new Intl.Collator('en', { numeric: true });

function textsOf(work: Work, kind: string, { id, item }: Listed): (string | undefined)[] {
  const schema = schemaOf(work.sim, kind);
  const referred = schema ? referencesIn(schema, item).filter((other) => work.sim.games.catalogs.has(other.kind)) : [];
  return [
    id,
    item.name,
    item.text,
    item.about,
    item.kind,
    ...referred.map((other) => nameOf(work, other.kind, other.id)),
  ];
}

/** Those on offer that have every word typed, in order of name. */
export function searchCatalog(work: Work, kind: string, typed: string): Listed[] {
  const items = contentOf(work.sim, kind);
  const listing = listings.get(items) ?? {
    byName: onOffer(work.sim, kind).sort((a, b) => compare(a.item.name, b.item.name)),
  };
  listings.set(items, listing);
  if (typed === '') return listing.byName;
  listing.index ??= new TextIndex(listing.byName, (one) => textsOf(work, kind, one));
  const { index, byName } = listing;
  const having = typed.split(/\s+/).map((word) => new Set(index.find(word)));
  return byName.filter((one) => having.every((found) => found.has(one)));
}
