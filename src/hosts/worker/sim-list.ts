import { DurableObject } from 'cloudflare:workers';
import { discardRest } from '../../store/export-file.ts';
import type { Env } from './env.ts';
import { appOf } from './front.ts';

/**
 * What belongs to no one sim: the server's notes, and the ids that may be sims, since Durable Objects cannot be listed.
 * Only each sim's own object knows for sure.
 */
export class SimList extends DurableObject<Env> {
  readonly #sql = this.ctx.storage.sql;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    this.#sql.exec('CREATE TABLE IF NOT EXISTS sims (id TEXT NOT NULL UNIQUE)');
    this.#sql.exec('CREATE TABLE IF NOT EXISTS notes (name TEXT PRIMARY KEY, json TEXT NOT NULL, until REAL NOT NULL)');
  }

  /** Serves an import, which the Worker passes on unread. */
  override async fetch(request: Request): Promise<Response> {
    const response = await appOf(this.env).fetch(request);
    // The runtime fails a request whose body is still being passed on when its answer has gone.
    if (request.body && !request.body.locked) await discardRest(request.body);
    return response;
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

  note(name: string): string | undefined {
    const query = 'SELECT json FROM notes WHERE name = ? AND until > ?';
    return this.#sql.exec<{ json: string }>(query, name, Date.now()).toArray()[0]?.json;
  }

  async keepNote(name: string, json: string, until: number): Promise<void> {
    this.#sql.exec('REPLACE INTO notes VALUES (?, ?, ?)', name, json, until);
    await this.alarm();
  }

  override async alarm(): Promise<void> {
    this.#sql.exec('DELETE FROM notes WHERE until <= ?', Date.now());
    const { next } = this.#sql.exec<{ next: number | null }>('SELECT min(until) AS next FROM notes').one();
    if (next !== null) await this.ctx.storage.setAlarm(next);
  }
}
