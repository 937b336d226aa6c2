export type Type = 'integer' | 'float' | 'string' | 'key' | 'vector' | 'rotation' | 'list';
export type Result = Type | 'void';

/** The two grids differ in what compiles as well as in what runs. */
export type Mode = 'second-life' | 'opensim';

export type Place = { kind: 'place'; line: number; name: string; member: string | null };

export type Expression =
  | Place
  | ({ line: number } & (
      | { kind: 'number'; type: 'integer' | 'float'; value: number }
      | { kind: 'string'; value: string }
      | { kind: 'list' | 'vector' | 'rotation'; items: Expression[] }
      | { kind: 'call'; name: string; args: Expression[] }
      | { kind: 'cast'; type: Type; operand: Expression }
      | { kind: 'unary'; operator: string; operand: Expression }
      | { kind: 'binary'; operator: string; left: Expression; right: Expression }
      /** `operator` is the `+` of `+=`, and empty for a plain `=`. */
      | { kind: 'assign'; operator: string; place: Place; value: Expression }
      | { kind: 'step'; operator: string; prefix: boolean; place: Place }
    ));

export type Declaration = { kind: 'declare'; line: number; type: Type; name: string; value: Expression | null };
export type Block = { kind: 'block'; line: number; body: Statement[] };

export type Statement =
  | Declaration
  | Block
  | ({ line: number } & (
      | { kind: 'expression'; value: Expression }
      | { kind: 'return'; value: Expression | null }
      | { kind: 'if'; test: Expression; yes: Statement; no: Statement | null }
      | { kind: 'while' | 'do'; test: Expression; body: Statement }
      | { kind: 'for'; start: Expression[]; test: Expression; next: Expression[]; body: Statement }
      | { kind: 'label' | 'jump' | 'state'; name: string }
    ));

/** A function or an event handler. */
export type Routine = {
  kind: 'routine';
  line: number;
  result: Result;
  name: string;
  parameters: Declaration[];
  body: Block;
};

export type State = { line: number; name: string; handlers: Routine[] };
export type Tree = { globals: (Declaration | Routine)[]; states: State[] };

/** The script would not be saved. */
export class CompileError extends Error {
  override name = 'CompileError';
  line: number;

  constructor(line: number, message: string) {
    super(`line ${line}: ${message}`);
    this.line = line;
  }
}

/** The script stops, as it does on a division by zero. */
export class Crash extends Error {
  override name = 'Crash';
}
