/** The `Play` that rules are handed: working copies of what they read, and a list of what they said. */
import type { Dice } from '../../dice/stream.ts';
import type { PurseLeg } from '../../shared/counted.ts';
import { kept } from '../../shared/remembered.ts';
import type { Entry } from './entry.ts';
import { type Facts, factsThrough, settingsFrom } from './facts.ts';
import type { Lists } from './lists.ts';
import { copy } from './patch.ts';
import type { Phrase } from './phrase.ts';
import type { Actor, BaseSheet, GameEvent, Play, Question } from './play.ts';
import { labelsOf } from './prompt-words.ts';
import { firstLegal, isRealChoice } from './prompts.ts';
import type { Ruleset } from './ruleset.ts';
import type { Answer, Prompt, Scene, Step } from './scene.ts';

/** Where reads come from: the database in play, the record in a replay. Nothing it returns is changed. */
export interface Source {
  /** A sheet of the scene's ruleset (`sheet:ID`) or shared state (`shared:KEY`); null where there is none. */
  document(key: string): unknown;
  facts: Facts;
  /** Only in a replay: what was decided from secrets. */
  answer?(key: string): unknown;
  /** A replay has none. */
  lists?: Lists;
  /** The scene's entries, newest first. */
  history(): Iterable<Entry>;
}

export interface Staging {
  ruleset: Ruleset;
  scene: Scene;
  /** The number of the entry that playing would make. */
  seq: number;
  now: number;
  actor: Actor;
  source: Source;
  dice: Dice;
  /** Only a view is wanted, so nothing is copied, and no fact is noted for the journal. */
  looking?: boolean;
}

const NO_ANSWER: Answer = { by: null, picks: [], labels: [], text: '' };

function answerTo(prompt: Prompt, by: string | null, picks: string[], text = ''): Answer {
  return { by, picks, labels: labelsOf(prompt, picks), text };
}

export const sheetKey = (character: string): string => `sheet:${character}`;

export class Stage implements Play {
  readonly ruleset: Ruleset;
  readonly source: Source;
  readonly scene: Scene;
  readonly now: number;
  readonly actor: Actor;
  me: string;
  readonly dice: Dice;
  readonly facts: Facts;
  readonly settings: object;
  /** Every document and fact, as it was read. */
  readonly reads = new Map<string, unknown>();
  /** The working copies, under the keys that patches use. */
  readonly documents: Record<string, unknown>;
  readonly events: GameEvent[] = [];
  undoes: number[] | undefined;
  /** The sheets among them, by character. */
  readonly #sheets = new Map<string, unknown>();
  readonly #seq: number;
  readonly #looking: boolean;
  #prompts = 0;
  /** True inside `discreetly`, where the facts that are asked are not journalled. */
  #deciding = false;

  constructor({ ruleset, scene, seq, now, actor, source, dice, looking }: Staging) {
    this.ruleset = ruleset;
    this.source = source;
    this.scene = looking ? scene : copy(scene);
    this.documents = { scene: this.scene };
    this.#seq = seq;
    this.#looking = looking ?? false;
    this.now = now;
    this.actor = actor;
    this.me = actor.character ?? '';
    this.dice = dice;
    this.facts = looking
      ? source.facts
      : factsThrough(source.facts, (key, ask) => (this.#deciding ? ask() : kept(this.reads, key, ask)));
    this.settings = settingsFrom(this.facts);
  }

  document(key: string): unknown {
    const open = this.documents[key];
    if (open) return open;
    const read = (): unknown => this.source.document(key);
    const document = this.#looking ? read() : copy(kept(this.reads, key, read));
    this.documents[key] = document;
    return document;
  }

  readonly #openSheet = (character: string): unknown => this.document(sheetKey(character));

  replaceSheet(character: string, sheet: unknown): void {
    this.documents[sheetKey(character)] = sheet;
    this.#sheets.delete(character);
  }

  get lists(): Lists {
    const { lists } = this.source;
    if (!this.#looking || !lists) throw new Error('A command that is played asks facts: only menus may use lists');
    return lists;
  }

  exists(character: string): boolean {
    return kept(this.#sheets, character, this.#openSheet) !== null;
  }

  sheet(character: string): BaseSheet {
    const sheet = kept(this.#sheets, character, this.#openSheet);
    if (sheet === null) throw new Error(`${this.ruleset.id} has no character "${character}"`);
    return sheet as BaseSheet;
  }

  shared<Value extends object>(key: string): Partial<Value> {
    return this.document(`shared:${key}`) as Partial<Value>;
  }

  discreetly<Answer>(question: string, decide: () => Answer): Answer {
    if (this.#looking || this.#deciding) return decide();
    const key = `decided ${question}`;
    this.#deciding = true;
    try {
      return kept(this.reads, key, () => (this.source.answer ? this.source.answer(key) : decide())) as Answer;
    } finally {
      this.#deciding = false;
    }
  }

  say(text: Phrase): void {
    this.events.push({ type: 'say', text });
  }

  shout(text: Phrase): void {
    this.events.push({ type: 'shout', text });
  }

  tell(to: string | string[], text: Phrase): void {
    this.events.push({ type: 'tell', to: [to].flat(), text });
  }

  openMenu(character: string): void {
    this.events.push({ type: 'menu', character });
  }

  callStaff(character: string, text: Phrase): void {
    this.events.push({ type: 'call', character, text });
  }

  markXp(character: string, amount: number, reason: Phrase): void {
    this.sheet(character).xp += amount;
    this.events.push({ type: 'xp', character, amount, reason });
  }

  transfer(legs: PurseLeg[], reason: Phrase): void {
    this.events.push({ type: 'transfer', legs, reason });
  }

  push(...steps: Step[]): void {
    this.scene.steps.push(...steps.toReversed());
  }

  /** Made of the entry's number, which an undo never rewinds, so no id comes twice. */
  newPromptId(): string {
    return `${this.scene.id}-${this.#seq}-${++this.#prompts}`;
  }

  #shape(question: Question): Prompt {
    const { kind, to, text, seconds, next, options = [], repeat, decline, waits = true, offers, picksFor } = question;
    const picks = firstLegal({ options, pick: question.pick ?? 1, repeat });
    const fallback = question.fallback ?? picks;
    const at = seconds === null ? null : this.after(seconds);
    const pick = picks.length;
    return {
      id: '',
      kind,
      to,
      text,
      options,
      pick,
      repeat,
      decline,
      fallback,
      offers,
      picksFor,
      waits,
      seconds,
      at,
      next,
    };
  }

  #open(prompt: Prompt): void {
    prompt.id = this.newPromptId();
    this.scene.prompts.push(copy(prompt));
  }

  ask(question: Question): void {
    this.#open(this.#shape(question));
  }

  offerChoice(question: Question): void {
    const prompt = this.#shape(question);
    if (isRealChoice(prompt)) this.#open(prompt);
    else this.run(copy(prompt.next), answerTo(prompt, prompt.to[0] ?? null, firstLegal(prompt)));
  }

  /** Closes a prompt, and runs what waited for it. */
  close(prompt: Prompt, by: string | null, picks: string[], text?: string): void {
    this.withdraw((open) => open.id === prompt.id);
    this.run(prompt.next, answerTo(prompt, by, picks, text));
  }

  lapse(prompt: Prompt): void {
    this.close(prompt, null, prompt.fallback);
  }

  withdraw(matches: (prompt: Prompt) => boolean): void {
    this.scene.prompts = this.scene.prompts.filter((prompt) => !matches(prompt));
  }

  after(seconds: number): number {
    return (this.scene.pause?.since ?? this.now) + Math.round(seconds * 1000);
  }

  startClock(name: string, seconds: number, next: Step, options?: { first: boolean }): void {
    this.scene.clocks[name] = { seconds, at: this.after(seconds), next, ...options };
  }

  stopClock(...names: string[]): void {
    for (const name of names) delete this.scene.clocks[name];
  }

  actAs(character: string, act: () => void): void {
    const { me } = this;
    this.me = character;
    act();
    this.me = me;
  }

  newMoment(): void {
    this.scene.moment = this.#seq;
  }

  run(step: Step, answer: Answer = NO_ANSWER): void {
    const runner = this.ruleset.steps.get(step.kind);
    if (!runner) throw new Error(`${this.ruleset.id} has no step "${step.kind}"`);
    runner(this, step.data as never, answer);
  }
}
