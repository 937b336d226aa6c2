import { DurableObject } from 'cloudflare:workers';
import type { Env } from './env.ts';

/** The ids that may be sims, since Durable Objects cannot be listed. Only each sim's own object knows for sure. */
export class SimList extends DurableObject<Env> {
  readonly #sql = this.ctx.storage.sql;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    this.#sql.exec('CREATE TABLE IF NOT EXISTS sims (id TEXT NOT NULL UNIQUE)');
  }

  add(id: string): void {
    this.#sql.exec('INSERT OR IGNORE INTO sims VALUES (?)', id);
  }

  remove(id: string): void {
    this.#sql.exec('DELETE FROM sims WHERE id = ?', id);
  }

  /** Newest first. */
  ids(): string[] {
    return [...this.#sql.exec<{ id: string }>('SELECT id FROM sims ORDER BY rowid DESC')].map(({ id }) => id);
  }
}
