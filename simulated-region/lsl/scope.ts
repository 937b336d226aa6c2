import { findConstant, findEvent, findFunction, OTHER_EVENTS, type Signature } from './library.ts';
import { CompileError, type Mode, type Type } from './syntax.ts';

export type Meaning =
  | { kind: 'variable'; type: Type; code: string }
  | { kind: 'function'; signature: Signature; code: string }
  | { kind: 'label'; code: string }
  | { kind: 'state' };

/** The names that a script has declared, innermost first. Variables, functions, labels and states share them. */
export class Scope {
  mode: Mode;
  #outer: Scope | undefined;
  #names = new Map<string, Meaning>();

  constructor(mode: Mode, outer?: Scope) {
    this.mode = mode;
    this.#outer = outer;
  }

  inner(): Scope {
    return new Scope(this.mode, this);
  }

  declare({ name, line }: { name: string; line: number }, meaning: Meaning): void {
    if (findConstant(name, this.mode) || findFunction(name) || findEvent(name) || OTHER_EVENTS.includes(name)) {
      throw new CompileError(line, `${name} is a name that LSL already uses`);
    }
    if (this.#names.has(name)) throw new CompileError(line, `${name} is already declared in this scope`);
    this.#names.set(name, meaning);
  }

  find(name: string): Meaning | undefined {
    return this.#names.get(name) ?? this.#outer?.find(name);
  }
}
