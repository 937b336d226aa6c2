/** The sims of one Node server, sound or damaged. What befalls one's file is kept from all the others. */
import { type Damage, simExists, standingNote } from '../../http/host.ts';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import { type Credentials, foundSim } from '../../sim/devices/keys.ts';
import { decisionsIn, type Standing, standingOf } from '../../sim/restore/standing.ts';
import { type Imported, type Provenance, takeIn } from '../../sim/restore/take-in.ts';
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
    const inner = open(file, { ...surroundings, report });
    // What damages a file is most often a power cut, which leaves no time to take notes.
    const noting = async (request: Request): Promise<Response> => {
      const response = await inner.handle(request);
      if (response.ok && this.#sims.get(id) === opened) this.noteStanding(id, 'if changed');
      return response;
    };
    const opened: OpenSim = { ...inner, handle: (request) => (isStaffWrite(request) ? noting : inner.handle)(request) };
    this.#sims.set(id, opened);
    return opened;
  }

  #load(files: SimFiles, id: string): void {
    let file: SqliteFile | undefined;
    try {
      file = files.open(id);
      const about = new Sim(file, this.#parts.surroundings).meta('about');
      if (!about) throw new Error('its file holds no sim');
      // Served, a copy would write over that sim's backups and post to its Discord channels.
      if (about.id !== id)
        throw new Error(`its file is a copy of "${about.id}", which belongs outside the sims folder`);
      this.#hold(id, file);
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
    try {
      this.#parts.notes.set(standingNote(id), standing, null);
      this.#noted.set(id, decisionsIn(standing));
    } catch (error) {
      this.#parts.log('warn', 'note-failed', { sim: id, reason: reasonOf(error) });
    }
  }

  #draft(id: string): SqliteFile {
    return this.#parts.files?.draft(id) ?? new SqliteFile(':memory:');
  }

  #adopt(id: string, draft: SqliteFile): void {
    const { files } = this.#parts;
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
    }
  }
}
