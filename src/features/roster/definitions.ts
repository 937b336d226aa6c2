/**
 * An exported roster carries the factions, classes and other things that its sheets refer to, each in the row that
 * first does. So a sim that lacks them can take it in.
 */
import { z } from 'zod';
import { factsThrough } from '../../rules/core/facts.ts';
import type { World } from '../../rules/core/play.ts';
import { id } from '../../shared/input.ts';
import { mapReferences, referencesIn } from '../../shared/references.ts';
import { invalid, isRefusal, type Refusal } from '../../shared/refusal.ts';
import { findContent, nounOf, resolveName, schemaOf } from '../../sim/content/names.ts';
import { retire } from '../../sim/editing/removing.ts';
import { readContent, storeContent } from '../../sim/editing/saving.ts';
import type { Work } from '../../sim/work.ts';
import { parseLine } from '../../store/parse-line.ts';

const MOST_MADE = 300;
/** Once a spreadsheet has sorted the rows, a move may come before the class that it refers to. */
const PASSES = 3;

const cellSchema = z.array(
  z.object({
    kind: z.string(),
    id,
    item: z.looseObject({ name: z.string(), retired: z.literal(true).optional() }),
  }),
);

type Definition = z.output<typeof cellSchema>[number];

/** What `value` refers to and is not yet `written`, each after those that it refers to itself. */
export function definitionsFor(work: Work, schema: z.ZodType, value: unknown, written: Set<string>): Definition[] {
  return referencesIn(schema, value).flatMap(({ kind, id }) => {
    const [own, item] = [schemaOf(work.sim, kind), findContent(work.sim, kind, id)];
    if (!own || !item || written.has(`${kind}:${id}`)) return [];
    written.add(`${kind}:${id}`);
    return [...definitionsFor(work, own, item, written), { kind, id, item: { ...item } }];
  });
}

/** The definitions of one file, as they are taken in. What the sim already has, by id or by name, is left as it is. */
export class Definitions {
  readonly made: Definition[] = [];
  readonly #work: Work;
  /** This sim's id for each thing that it has under another. */
  readonly #ids = new Map<string, string>();

  /** What the file says of the things that the sim already has, under the question that the rules ask. */
  readonly #passedOver = new Map<string, unknown>();

  constructor(work: Work) {
    this.#work = work;
  }

  /** `value` with this sim's ids for the file's. */
  translated<Value>(schema: z.ZodType, value: Value): Value {
    return this.#ids.size === 0
      ? value
      : mapReferences(schema, value, (id, kind) => this.#ids.get(`${kind}:${id}`) ?? id);
  }

  /** With the classes and the rest as the sim that exported the file had them. */
  get world(): World {
    const { world } = this.#work;
    const facts = factsThrough(world.facts, (question, ask) => this.#passedOver.get(question) ?? ask());
    return { ...world, facts };
  }

  #add(definition: Definition): Refusal | undefined {
    const {
      kind,
      id,
      item: { retired: _, ...item },
    } = definition;
    const schema = schemaOf(this.#work.sim, kind) as z.ZodType;
    const namesake = resolveName(this.#work, kind, item.name);
    const isKnownByName = !isRefusal(namesake) && !this.made.some((one) => one.kind === kind && one.id === namesake);
    const known = findContent(this.#work.sim, kind, id) ? id : isKnownByName && namesake;
    if (known) {
      if (known !== id) this.#ids.set(`${kind}:${id}`, known);
      this.#passedOver.set(`item ${kind} ${known}`, schema.safeParse(item).data);
      return undefined;
    }
    if (this.made.length >= MOST_MADE) return invalid('definitions', `a roster may add ${MOST_MADE} of them at most`);
    const read = readContent(this.#work, kind, id, this.translated(schema, item));
    const saved = isRefusal(read) ? read : storeContent(this.#work, kind, id, read);
    if (isRefusal(saved))
      return invalid('definitions', `the ${nounOf(kind)} "${id}" cannot be added (${saved.message})`);
    this.made.push(definition);
    return undefined;
  }

  /** Returns the first cell that is at fault, if any is. */
  addAll(cells: { row: number; cell: string }[]): { row: number; refusal: Refusal } | undefined {
    let left: { row: number; definition: Definition; refusal?: Refusal }[] = [];
    for (const { row, cell } of cells) {
      const read = cellSchema.safeParse(parseLine(cell)).data;
      if (!read?.every(({ kind }) => schemaOf(this.#work.sim, kind)))
        return { row, refusal: invalid('definitions', 'is not as it was exported. Empty the cell to do without') };
      for (const definition of read) left.push({ row, definition });
    }
    for (let pass = 0; pass < PASSES; pass++)
      left = left.map((one) => ({ ...one, refusal: this.#add(one.definition) })).filter(({ refusal }) => refusal);
    const [first] = left;
    return first?.refusal && { row: first.row, refusal: first.refusal };
  }

  /** Once the sheets have them, since nobody can be given what is retired. */
  retireAgain(): void {
    for (const definition of this.made) if (definition.item.retired) retire(this.#work, definition);
  }
}
