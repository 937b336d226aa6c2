import { Expressions } from './expressions.ts';
import { type EventName, findEvent, type Library } from './library.ts';
import { estimateCode, type Meter } from './meter.ts';
import { parse } from './parse.ts';
import { Scope } from './scope.ts';
import { initialValue, translateRoutine } from './statements.ts';
import { CompileError, type Expression, type Mode, type State } from './syntax.ts';
import { cast, isTrue, type Value } from './values.ts';

/** Yields the seconds to sleep, and returns the state to change to, if any. */
export type Running = Generator<number, string | undefined>;

/** One copy of a script, with its own globals. */
export type Instance = {
  states: Map<string, Partial<Record<EventName, (...args: Value[]) => Running>>>;
  save(): Value[];
  load(globals: Value[]): void;
};

export type Program = {
  estimatedCodeBytes: number;
  start<Host>(library: Library<Host>, host: Host, meter: Meter): Instance;
};

/** Checks a script as the grid's compiler would, throwing a CompileError, and turns it into JavaScript. */
export function compile(source: string, mode: Mode): Program {
  const tree = parse(source);
  const scope = new Scope(mode);
  const expressions = new Expressions();
  const globals: string[] = [];
  const code: string[] = [];

  for (const node of tree.globals) {
    const name = `g_${node.name}`;
    if (node.kind === 'routine') {
      const parameters = node.parameters.map(({ type }) => type);
      scope.declare(node, { kind: 'function', signature: [node.result, ...parameters], code: name });
      continue;
    }
    if (node.value && !isSimple(node.value)) {
      throw new CompileError(node.line, `the global ${node.name} can only start as a literal or another global`);
    }
    code.push(`let ${name}=${initialValue(node, scope, expressions)};`);
    scope.declare(node, { kind: 'variable', type: node.type, code: name });
    globals.push(name);
  }
  for (const state of tree.states) scope.declare(state, { kind: 'state' });
  for (const node of tree.globals) {
    if (node.kind === 'routine')
      code.push(`const g_${node.name}=${translateRoutine(node, false, scope, expressions)};`);
  }
  const states = tree.states.map((state) => `['${state.name}',{${handlers(state, scope, expressions)}}]`);
  code.push(`return {states:new Map([${states}]),save:()=>[${globals}],load(saved){[${globals}]=saved;}};`);

  const operators = expressions.operators.map((_, index) => `o${index}`);
  const link = new Function('cast', 'isTrue', ...operators, `return (library,host,meter)=>{${code.join('\n')}}`);
  return { estimatedCodeBytes: estimateCode(tree), start: link(cast, isTrue, ...expressions.operators) };
}

function handlers(state: State, scope: Scope, expressions: Expressions): string[] {
  return state.handlers.map((handler, index) => {
    const { name, line } = handler;
    const expected = findEvent(name);
    if (!expected) throw new CompileError(line, `unknown event ${name}`);
    if (String(expected) !== String(handler.parameters.map(({ type }) => type))) {
      throw new CompileError(line, `${name} takes (${expected.join(', ')})`);
    }
    if (state.handlers.findIndex((other) => other.name === name) < index) {
      throw new CompileError(line, `state ${state.name} already handles ${name}`);
    }
    return `${name}:${translateRoutine(handler, true, scope, expressions)}`;
  });
}

function isSimple(node: Expression): boolean {
  if ('items' in node) return node.items.every(isSimple);
  if (node.kind === 'unary') return node.operator === '-' && node.operand.kind === 'number';
  return node.kind === 'number' || node.kind === 'string' || (node.kind === 'place' && !node.member);
}
