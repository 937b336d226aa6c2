import { ABANDON } from './abandon.ts';
import type { Avatar } from './avatar.ts';
import { FUNCTIONS } from './functions.ts';
import { compile, type Instance, type Program, type Running } from './lsl/compile.ts';
import type { EventArguments, EventName } from './lsl/library.ts';
import { Meter } from './lsl/meter.ts';
import { Crash, type Mode } from './lsl/syntax.ts';
import type { Value } from './lsl/values.ts';
import type { Region } from './region.ts';
import type { NextOwner, Thing } from './thing.ts';

export type Listen = { channel: number; name: string; speaker: string; text: string };
export type Toucher = { key: string; link: number };
type ScriptEvent = { name: EventName; args: Value[]; touchers?: Toucher[] | undefined };

const MOST_EVENTS = 64;
const EVENT_MILLISECONDS = 1;
/** In milliseconds: a frame, and OpenSim's `MinTimerInterval`. */
const SHORTEST_TIMER = { 'second-life': 20, opensim: 100 };

const programs: Record<Mode, Map<string, Program>> = { 'second-life': new Map(), opensim: new Map() };

/** A script in a prim: its state, its queue of events, its timer and its listens. */
export class Script {
  name: string;
  /** What it was called when it was saved or rezzed. OpenSim does not tell it of a new name. */
  readonly firstName: string;
  readonly thing: Thing;
  readonly region: Region;
  readonly mode: Mode;
  listens = new Map<number, Listen>();
  lastListen = 0;
  touchers: Toucher[] = [];
  timeZero: number;
  startParameter = 0;
  next: NextOwner = { copy: true, modify: false };
  permissions: { from: Avatar; mask: number } | undefined;
  /** It hears of nothing until it has been compiled. */
  compiling = false;
  #running = true;
  #program: Program;
  #meter: Meter;
  #instance: Instance;
  #state = 'default';
  #queue: ScriptEvent[] = [];
  #current: { event: ScriptEvent; running: Running } | undefined;
  #wake: object | undefined;
  #timer: { milliseconds: number } | undefined;
  #crashed = false;

  /** A copy of another script carries on from where that one is. */
  constructor(thing: Thing, name: string, from: string | Script) {
    this.name = name;
    this.firstName = name;
    this.thing = thing;
    this.region = thing.region;
    this.mode = thing.region.mode;
    this.timeZero = this.region.now();
    if (typeof from === 'string') {
      this.#program = programs[this.mode].get(from) ?? compile(from, this.mode);
      programs[this.mode].set(from, this.#program);
    } else this.#program = from.#program;
    this.#meter = new Meter(this.#program.estimatedCodeBytes);
    this.#instance = this.#program.start(FUNCTIONS, this, this.#meter);
    if (typeof from === 'string') {
      this.post('state_entry', []);
      return;
    }
    this.#instance.load(from.#instance.save());
    this.#state = from.#state;
    this.#running = from.#running;
    this.next = from.next;
    this.#queue = [...from.#queue];
    this.#timer = from.#timer;
    this.listens = new Map(from.listens);
    this.lastListen = from.lastListen;
  }

  /** The most memory that it has used, by the rules of thumb in lsl/meter.ts. */
  get estimatedPeakBytes(): number {
    return this.#meter.estimatedPeakBytes;
  }

  post<Name extends EventName>(name: Name, args: EventArguments<Name>, touchers?: Toucher[]): void {
    if (!this.#running || this.compiling) return;
    if (this.#crashed || this.#queue.length >= MOST_EVENTS || !this.#instance.states.get(this.#state)?.[name]) return;
    this.#queue.push({ name, args: args as Value[], touchers });
    if (!this.#wake) this.#runAfter(EVENT_MILLISECONDS);
  }

  /** A script that is not running hears of nothing. It finishes the event that it is in, unless that sleeps. */
  setRunning(running: boolean): void {
    this.#running = running;
    this.#queue = [];
  }

  reset(): void {
    this.startParameter = 0;
    this.permissions = undefined;
    this.#instance = this.#program.start(FUNCTIONS, this, this.#meter);
    this.#crashed = false;
    this.#current = undefined;
    this.#wake = undefined;
    this.#timer = undefined;
    this.timeZero = this.region.now();
    this.#enter('default');
  }

  setTimer(milliseconds: number): void {
    const timer = milliseconds > 0 ? { milliseconds: Math.max(milliseconds, SHORTEST_TIMER[this.mode]) } : undefined;
    this.#timer = timer;
    if (!timer) return;
    const ring = () => {
      if (this.#timer !== timer || !this.thing.inWorld) return;
      if (!this.#queue.some(({ name }) => name === 'timer')) this.post('timer', []);
      this.region.clock.after(timer.milliseconds, ring);
    };
    this.region.clock.after(timer.milliseconds, ring);
  }

  /** In an inventory a script is frozen. This thaws it. */
  resume(): void {
    this.setTimer(this.#timer?.milliseconds ?? 0);
    this.#runAfter(EVENT_MILLISECONDS);
  }

  /** Handles what is queued at once, as far as it can without sleeping: the moment that a detaching object gets. */
  hurry(): void {
    for (let left = this.#queue.length; left > 0 && !this.#current; left--) this.#run();
  }

  /** An error that the grid shows as a script warning. The script goes on. */
  complain(message: string): undefined {
    this.region.scriptError(`${this.thing.name}, ${this.name}: ${message}`);
  }

  #enter(state: string): void {
    this.#state = state;
    this.#queue = [];
    this.listens.clear();
    this.post('state_entry', []);
  }

  #runAfter(milliseconds: number): void {
    const wake = {};
    this.#wake = wake;
    this.region.clock.after(milliseconds, () => {
      if (this.#wake === wake && this.#running && !this.compiling && this.thing.mayRun) this.#run();
    });
  }

  #run(): void {
    try {
      this.#current ??= this.#begin();
      const step = this.#current?.running.next();
      if (step && !step.done) {
        this.#runAfter(step.value * 1000);
        return;
      }
      this.#meter.endEvent(this.#instance.save(), this.#current?.event.args ?? []);
      if (step?.value && step.value !== this.#state) this.#enter(step.value);
    } catch (error) {
      if (error instanceof Crash) {
        this.#crashed = true;
        this.#queue = [];
        this.complain(error.message);
      } else if (error !== ABANDON) throw error;
    }
    this.#current = undefined;
    this.#wake = undefined;
    if (this.#queue.length > 0) this.#runAfter(EVENT_MILLISECONDS);
  }

  #begin() {
    const event = this.#queue.shift();
    const handler = event && this.#instance.states.get(this.#state)?.[event.name];
    this.touchers = event?.touchers ?? [];
    return event && handler ? { event, running: handler(...event.args) } : undefined;
  }
}
