/** The sims of one Node server, sound or damaged. What befalls one's file is kept from all the others. */

import { type Damage, deletedNote, simDamaged, simExists, standingNote } from '../../http/host.ts';
import { json } from '../../http/json.ts';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import { lastChange } from '../../sim/copies.ts';
import { hasDecided } from '../../sim/decisions.ts';
import { type Credentials, foundSim } from '../../sim/devices/keys.ts';
import type { SimEvent } from '../../sim/feature.ts';
import { decisionsIn, type Standing, standingOf, standingsIn, wasPutBack } from '../../sim/restore/standing.ts';
import { type Imported, type Provenance, sealAnew, takeIn } from '../../sim/restore/take-in.ts';
import { type About, Sim, type Surroundings } from '../../sim/sim.ts';
import { importSim } from '../../store/import.ts';
import { migrate, NewerDataError } from '../../store/migrate.ts';
import { codeOf, Failure, reasonOf } from './failure.ts';
import { damageIn } from './integrity.ts';
import type { Log } from './log.ts';
import type { NoteFolder } from './notes.ts';
import type { OpenSim } from './open-sim.ts';
import { problemShownBy, type SimFiles } from './sim-files.ts';
import { SqliteFile } from './sqlite.ts';
import { makeWay } from './turns.ts';

interface Parts {
  /** With none, the sims live in memory. */
  files: SimFiles | undefined;
  notes: NoteFolder;
  surroundings: Surroundings;
  log: Log;
  open(file: SqliteFile, surroundings: Surroundings): OpenSim;
}

const isStaffWrite = ({ method, url }: Request): boolean => method !== 'GET' && url.includes('/api/sims/');

/** Its seed is then public. An aside's is too, but one ends at nearly every move outside a fight. */
const endsScene = (event: SimEvent): boolean =>
  event.type === 'played' && event.performed.after.row.over === 1 && event.performed.after.row.kind !== 'aside';

/** Holds the stamp of the sim's file while that is closed. */
const closedNote = (id: string): string => `closed-${id}`;

/** Between two checks of a file that failed requests ask for. */
const CHECK_AGAIN_MS = 60_000;

export class SimShelf {
  readonly #parts: Parts;
  readonly #sims = new Map<string, OpenSim>();
  readonly #problems = new Map<string, string>();
  readonly #importing = new Set<string>();
  /** What staff had decided when each sim's standing was last noted. */
  readonly #noted = new Map<string, string>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  #mark(id: string, problem: string): void {
    if (!this.#problems.has(id)) this.#parts.log('error', 'sim-damaged', { sim: id, problem });
    this.#problems.set(id, problem);
  }

  #hold(id: string, file: SqliteFile): OpenSim {
    const { surroundings, open } = this.#parts;
    const report = (error: unknown): void => {
      if (/^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error))) this.#mark(id, problemShownBy(error));
      surroundings.report(error);
    };
    let seedPublished = false;
    const publish: Surroundings['publish'] = (_, events) => {
      seedPublished ||= events.some(endsScene);
    };
    const inner = open(file, { ...surroundings, report, publish });
    const handle = async (request: Request): Promise<Response> => {
      const response = await Promise.resolve(inner.handle(request)).catch((error) => {
        if (!this.#problems.has(id)) throw error;
        return json(simDamaged(id));
      });
      if (this.#sims.get(id) !== opened) return response;
      if (response.status === 500) return (await this.#isDamaged(id, inner.sim)) ? json(simDamaged(id)) : response;
      // What damages a file is most often a power cut, which leaves no time to take notes.
      if (hasDecided(inner.sim) || seedPublished) this.noteStanding(id);
      else if (response.ok && isStaffWrite(request)) this.noteStanding(id, 'if changed');
      seedPublished = false;
      return response;
    };
    const opened: OpenSim = { ...inner, handle };
    this.#sims.set(id, opened);
    return opened;
  }

  /** After a request has failed. SQLite names a broken page itself, but a garbled row is found only by looking. */
  async #isDamaged(id: string, { throttle }: Sim): Promise<boolean> {
    if (!this.#problems.has(id) && throttle.take('check', 1, CHECK_AGAIN_MS, this.#parts.surroundings.now()) === 0)
      await this.check(id);
    return this.#problems.has(id);
  }

  /** What was last noted of each sim that has had the id, latest first. */
  #standings(id: string): Standing[] {
    const { notes } = this.#parts;
    return standingsIn(notes.get(standingNote(id)), notes.get(deletedNote(id)));
  }

  /** An old file that was put back by hand is restored as a backup is. Undefined for any other. */
  #takeInIfPutBack(id: string, sim: Sim): Imported | undefined {
    const standings = this.#standings(id);
    const standing = standings.find(({ identity }) => identity === sim.identity);
    if (!standing || !wasPutBack(sim, standing)) return undefined;
    const imported = takeIn(sim, { exportedAt: lastChange(sim), address: null, standings, mending: true });
    this.#parts.log('warn', 'sim-put-back', { sim: id, notes: imported.notes.join(' ') });
    return imported;
  }

  /** A file that is damaged in part is still served as far as it can be. */
  #sealAnew(id: string, sim: Sim): void {
    try {
      sealAnew(sim);
    } catch (error) {
      this.#mark(id, problemShownBy(error));
    }
  }

  #load(files: SimFiles, id: string): void {
    let file: SqliteFile | undefined;
    try {
      const isAsClosed = this.#parts.notes.get(closedNote(id)) === files.stampOf(id);
      this.#parts.notes.remove(closedNote(id));
      file = files.open(id);
      const sim = new Sim(file, this.#parts.surroundings);
      const about = sim.meta('about');
      if (!about) throw new Error('its file holds no sim');
      // Served, a copy would write over that sim's backups and post to its Discord channels.
      if (about.id !== id)
        throw new Error(`its file is a copy of "${about.id}", which belongs outside the sims folder`);
      const imported = this.#takeInIfPutBack(id, sim);
      // A whole folder that is put back brings its notes with it, and a file that is carried off has none.
      if (!imported && !isAsClosed) this.#sealAnew(id, sim);
      const { env } = this.#hold(id, file);
      if (imported) this.noteStanding(id);
      if (sim.meta('erasing')) void env.compact?.();
    } catch (error) {
      file?.close();
      // A backup is no remedy for these two.
      if (error instanceof Failure) throw error;
      if (error instanceof NewerDataError) throw new Failure(`Cannot open ${files.pathOf(id)}: ${error.message}`);
      this.#mark(id, problemShownBy(error));
    }
  }

  /** Opens it if need be. Undefined where there is none, or it is too damaged to open. */
  get(id: string): OpenSim | undefined {
    const { files, notes } = this.#parts;
    if (!files || this.#sims.has(id) || this.#problems.has(id)) return this.#sims.get(id);
    if (files.has(id) || notes.isLasting(standingNote(id))) this.#load(files, id);
    return this.#sims.get(id);
  }

  problemOf(id: string): string | undefined {
    return this.#problems.get(id);
  }

  /** Newest first, with those that are damaged or whose file has gone. */
  ids(): string[] {
    const { files, notes } = this.#parts;
    const prefix = standingNote('');
    const noted = notes
      .names()
      .flatMap((name) => (name.startsWith(prefix) && notes.isLasting(name) ? name.slice(prefix.length) : []));
    return [...new Set([...(files?.ids() ?? []), ...this.#sims.keys(), ...noted])].reverse();
  }

  damaged(): Omit<Damage, 'lastBackup'>[] {
    return this.ids().flatMap((id) => {
      const serving = this.get(id) !== undefined;
      const problem = this.#problems.get(id);
      return problem ? { id, problem, serving } : [];
    });
  }

  async lastGoodBackup(id: string): Promise<string | null> {
    return (await this.#parts.files?.backups.lastGoodDay(id, this.#standings(id)[0]?.identity)) ?? null;
  }

  /** One that could not be opened is tried again, since its owner may have put the file right. */
  async check(id: string): Promise<void> {
    if (!this.#sims.has(id)) this.#problems.delete(id);
    const opened = this.get(id);
    const { files, surroundings } = this.#parts;
    // A check that cannot be made must not stop the backup that follows it.
    const problem = opened && files && (await damageIn(files.pathOf(id)).catch(surroundings.report));
    if (problem && this.#sims.get(id) === opened) this.#mark(id, problem);
  }

  /** Undefined where damage hides it. */
  standing(id: string): Standing | undefined {
    const sim = this.get(id)?.sim;
    try {
      return sim && standingOf(sim);
    } catch (error) {
      this.#mark(id, problemShownBy(error));
      return undefined;
    }
  }

  /** For the day when the sim's own file cannot say. */
  noteStanding(id: string, when?: 'if changed'): void {
    const standing = this.#parts.files && this.standing(id);
    if (!standing || (when && decisionsIn(standing) === this.#noted.get(id))) return;
    if (this.#note(id, standingNote(id), standing)) this.#noted.set(id, decisionsIn(standing));
  }

  #note(id: string, name: string, value: unknown): boolean {
    try {
      this.#parts.notes.set(name, value, null);
      return true;
    } catch (error) {
      this.#parts.log('warn', 'note-failed', { sim: id, reason: reasonOf(error) });
      return false;
    }
  }

  #draft(id: string): SqliteFile {
    return this.#parts.files?.draft(id) ?? new SqliteFile(':memory:');
  }

  #adopt(id: string, draft: SqliteFile): void {
    const { files, surroundings } = this.#parts;
    const [last] = this.#standings(id);
    if (last && last.identity !== new Sim(draft, surroundings).identity)
      files?.backups.setAside(id, surroundings.now());
    this.#remove(id);
    if (files) {
      draft.close();
      files.adoptDraft(id);
    }
    this.#hold(id, files?.open(id) ?? draft);
    this.noteStanding(id);
  }

  create(about: About): Credentials | undefined {
    const { id } = about;
    if (this.#importing.has(id) || this.get(id) || this.#problems.has(id)) return undefined;
    const draft = this.#draft(id);
    migrate(draft);
    this.#parts.files?.backups.setAside(id, this.#parts.surroundings.now());
    const enrollKey = foundSim(new Sim(draft, this.#parts.surroundings), about);
    this.#adopt(id, draft);
    return enrollKey;
  }

  /** It may take the place of a damaged sim. */
  async import(id: string, file: ReadableStream<Uint8Array>, provenance: Provenance): Promise<Imported | Refusal> {
    if (this.#importing.has(id) || (this.get(id) && !this.#problems.has(id))) return simExists(id);
    const draft = this.#draft(id);
    this.#importing.add(id);
    try {
      const about = await importSim(draft, file, undefined, makeWay);
      if (isRefusal(about)) return about;
      const imported = takeIn(new Sim(draft, this.#parts.surroundings), provenance);
      this.#adopt(id, draft);
      if (this.get(id)?.sim.meta('erasing')) await this.get(id)?.env.compact?.();
      return imported;
    } finally {
      this.#importing.delete(id);
      if (this.#parts.files || !this.#sims.has(id)) draft.close();
      this.#parts.files?.dropDraft(id);
    }
  }

  #close(id: string): void {
    this.#sims.get(id)?.live.hangUp();
    this.#sims.get(id)?.alarm?.stop();
    this.#sims.get(id)?.commits.close();
    this.#sims.delete(id);
    this.#noted.delete(id);
  }

  #remove(id: string): void {
    const { files, surroundings } = this.#parts;
    this.#close(id);
    if (this.#problems.delete(id)) files?.setAside(id, surroundings.now());
    else files?.erase(id);
  }

  delete(id: string): boolean {
    const sim = this.get(id)?.sim;
    if (!sim && !this.#problems.has(id)) return false;
    this.#parts.notes.remove(standingNote(id));
    if (sim) sim.deleted = true;
    this.#remove(id);
    return true;
  }

  hangUp(): void {
    for (const { live } of this.#sims.values()) live.hangUp();
  }

  close(): void {
    for (const id of this.#sims.keys()) {
      this.noteStanding(id);
      this.#close(id);
      const stamp = this.#parts.files?.stampOf(id);
      if (stamp) this.#note(id, closedNote(id), stamp);
    }
  }
}
