/**
 * Requests that arrive together share a transaction, and so an fsync. Each can be taken back alone,
 * and none is answered until the shared commit is on disk.
 */
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Sql, SqlValue, Sync } from '../../store/sql.ts';
import type { SqliteFile } from './sqlite.ts';

interface Group {
  ended: Promise<void>;
  end(): void;
  wrote: boolean;
}

/** A new connection takes one turn of the event loop to be accepted, and another to be read. */
const QUIET_TURNS = 2;
/** So that a steady stream of requests keeps none of them waiting. */
const MOST_GATHERED = 64;

let gathering: { count: number; done: Promise<void> } | undefined;

async function untilQuiet(): Promise<void> {
  for (let quiet = 0, count = 0; quiet < QUIET_TURNS && count < MOST_GATHERED; ) {
    await nextTurn();
    quiet = gathering?.count === count ? quiet + 1 : 0;
    count = gathering?.count ?? 0;
  }
  gathering = undefined;
}

/**
 * Resolves once every request that has arrived is read. They then share one commit, which writes the pages that they
 * have in common once.
 */
function allArrived(): Promise<void> {
  gathering ??= { count: 0, done: untilQuiet() };
  gathering.count++;
  return gathering.done;
}

export class GroupCommit implements Sql {
  readonly #file: SqliteFile;
  readonly #onLoss: () => void;
  #group: Group | undefined;
  #arriving = 0;
  #requests = 0;
  #depth = 0;
  #loss: { cause: unknown } | undefined;
  #loan: Promise<unknown> | undefined;
  #lent = false;

  /** `onLoss` is called when a group is rolled back, so that nothing remembered from it is believed. */
  constructor(file: SqliteFile, onLoss: () => void) {
    this.#file = file;
    this.#onLoss = onLoss;
  }

  all(query: string, parameters?: readonly SqlValue[]): unknown[] {
    return this.#file.all(query, parameters);
  }

  run(query: string, parameters?: readonly SqlValue[]): void {
    if (this.#group) this.#group.wrote = true;
    this.#file.run(query, parameters);
  }

  /** Outside any request, it commits by itself. */
  transaction<Result>(work: () => Sync<Result>): Result {
    if (this.#lent) throw new Error('Another connection is writing to this sim');
    if (this.#depth === 0 && this.#requests > 0) this.#group ??= this.#begin();
    this.#depth++;
    try {
      return this.#file.transaction(work);
    } catch (error) {
      if (!this.#file.database.inTransaction) this.#finish({ cause: error });
      throw error;
    } finally {
      this.#depth--;
    }
  }

  #begin(): Group {
    this.#file.run('BEGIN');
    let end = (): void => {};
    const ended = new Promise<void>((resolve) => {
      end = resolve;
    });
    const group = { ended, end, wrote: false };
    void this.#commitSoon(group);
    return group;
  }

  /** Those who came to this sim while a group was being played join it, once, rather than wait for an fsync of their own. */
  async #commitSoon(group: Group): Promise<void> {
    for (let turn = 0; turn < (group.wrote ? QUIET_TURNS : 1); turn++) await nextTurn();
    if (group.wrote && this.#arriving > 0) await allArrived().then(() => nextTurn());
    if (this.#group === group) this.#commit();
  }

  #finish(loss?: { cause: unknown }): void {
    if (loss && this.#group) {
      this.#loss = loss;
      this.#onLoss();
    }
    this.#group?.end();
    this.#group = undefined;
  }

  #commit(): void {
    if (!this.#group) return;
    try {
      this.#file.run('COMMIT');
      this.#finish();
    } catch (cause) {
      this.#finish({ cause });
      if (this.#file.database.inTransaction) this.#file.run('ROLLBACK');
    }
  }

  close(): void {
    this.#commit();
    this.#file.close();
  }

  /** Lets another connection write the file. New requests wait meanwhile, and nothing remembered is believed after. */
  lend<Result>(write: () => Promise<Result>): Promise<Result> {
    // Requests that are under way get a turn of the event loop to finish in.
    const written = allArrived()
      .then(() => {
        if (!this.#file.database.open) throw new Error('The sim was closed');
        this.#commit();
        this.#lent = true;
        return write();
      })
      .finally(() => {
        this.#lent = false;
        this.#loan = undefined;
        this.#onLoss();
      });
    this.#loan = written.catch(() => {});
    return written;
  }

  /** Gives a request's answer once all that it wrote or read is durable. Throws if a group was lost meanwhile. */
  async durably<Answer>(request: () => Answer | Promise<Answer>): Promise<Answer> {
    this.#arriving++;
    await allArrived();
    this.#arriving--;
    while (this.#loan) await this.#loan;
    const before = this.#loss;
    this.#requests++;
    try {
      const answer = await request();
      if (this.#group) await this.#group.ended;
      if (this.#loss !== before) throw new Error('A commit failed', this.#loss);
      return answer;
    } finally {
      this.#requests--;
    }
  }
}
