import { findConstant, findFunction } from './library.ts';
import { findOperator, type Operator } from './operators.ts';
import type { Scope } from './scope.ts';
import { CompileError, type Expression, type Place, type Result, type Type } from './syntax.ts';
import { castable, fits, type Value } from './values.ts';

/** An expression whose types are checked, as JavaScript. */
export type Checked<T = Type> = { type: T; code: string };
type Of<Kind> = Expression & { kind: Kind };

/** Checks the types of expressions and translates them. The names that the code relies on are bound in compile.ts. */
export class Expressions {
  /** The operators that the code calls, as `o0`, `o1` and so on. */
  operators: Operator['apply'][] = [];

  check(node: Expression, scope: Scope): Checked<Result> {
    switch (node.kind) {
      case 'number':
        if (node.type === 'float') return literal('float', Math.fround(node.value));
        return literal('integer', node.value > 0xffffffff ? -1 : node.value | 0);
      case 'string':
        return literal('string', node.value);
      case 'list':
        return { type: 'list', code: `[${node.items.map((item) => this.#item(item, scope))}]` };
      case 'vector':
      case 'rotation':
        return { type: node.kind, code: `[${node.items.map((item) => this.as('float', item, scope, 'a component'))}]` };
      case 'place': {
        const constant = node.member ? undefined : findConstant(node.name, scope.mode);
        return constant ? literal(constant.type, constant.value) : place(node, scope);
      }
      case 'call':
        return this.#call(node, scope);
      case 'cast': {
        const operand = this.value(node.operand, scope);
        if (castable(operand.type, node.type)) return { type: node.type, code: convert(operand, node.type) };
        throw new CompileError(node.line, `type mismatch: ${operand.type} cannot be cast to ${node.type}`);
      }
      case 'unary':
        return this.#operate(node, undefined, this.value(node.operand, scope));
      case 'binary':
        return this.#operate(node, this.value(node.left, scope), this.value(node.right, scope));
      case 'assign':
        return this.#assign(node, scope);
      case 'step':
        return this.#step(node, scope);
    }
  }

  value(node: Expression, scope: Scope): Checked {
    const { type, code } = this.check(node, scope);
    if (type === 'void') throw new CompileError(node.line, 'type mismatch: this function returns nothing');
    return { type, code };
  }

  as(type: Type, node: Expression, scope: Scope, what: string): string {
    return coerce(this.value(node, scope), type, node.line, what);
  }

  test(node: Expression, scope: Scope): string {
    const { type, code } = this.value(node, scope);
    return type === 'integer' ? code : `isTrue('${type}',${code})`;
  }

  #item(node: Expression, scope: Scope): string {
    const { type, code } = this.value(node, scope);
    if (type === 'list') throw new CompileError(node.line, 'a list cannot hold a list');
    return `{type:'${type}',value:${code}}`;
  }

  #call({ name, args, line }: Of<'call'>, scope: Scope): Checked<Result> {
    const meaning = scope.find(name);
    const own = meaning?.kind === 'function' ? meaning : undefined;
    const signature = own?.signature ?? findFunction(name);
    if (!signature) throw new CompileError(line, `unknown function ${name}`);
    const [type, ...parameters] = signature;
    if (args.length !== parameters.length) {
      throw new CompileError(line, `${name} takes ${parameters.length} arguments, not ${args.length}`);
    }
    const codes = args.map((arg, i) => this.as(parameters[i] as Type, arg, scope, `argument ${i + 1} of ${name}`));
    if (own) return { type, code: `(yield* ${own.code}(${codes}))` };
    const call = `library.${name}(${['host', ...codes]})`;
    if (type === 'void') return { type, code: `((delay=${call})>0&&(yield delay))` };
    return { type, code: type === 'string' || type === 'list' ? `meter.weigh(${call})` : call };
  }

  #operate({ operator, line }: { operator: string; line: number }, left: Checked | undefined, right: Checked): Checked {
    const found = findOperator(left?.type ?? '', operator, right.type);
    if (!found) throw new CompileError(line, `type mismatch: ${left ? `${left.type} ` : ''}${operator} ${right.type}`);
    if (!this.operators.includes(found.apply)) this.operators.push(found.apply);
    return { type: found.result, code: `o${this.operators.indexOf(found.apply)}(${right.code},${left?.code ?? ''})` };
  }

  #assign(node: Of<'assign'>, scope: Scope): Checked {
    const target = place(node.place, scope);
    const right = this.value(node.value, scope);
    const value = node.operator ? this.#operate(node, target, right) : right;
    // The one narrowing that the grid's compiler lets through.
    const narrows = node.operator === '*' && target.type === 'integer' && value.type === 'float';
    const code = narrows ? convert(value, 'integer') : coerce(value, target.type, node.line, node.place.name);
    return { type: target.type, code: target.store(code) };
  }

  #step(node: Of<'step'>, scope: Scope): Checked {
    const target = place(node.place, scope);
    if (target.type !== 'integer' && target.type !== 'float') {
      throw new CompileError(node.line, `type mismatch: ${node.operator.repeat(2)} on a ${target.type}`);
    }
    const code = target.store(this.#operate(node, target, literal('integer', 1)).code);
    return { type: target.type, code: node.prefix ? code : `[${target.code},${code}][0]` };
  }
}

const literal = (type: Type, value: Value): Checked => ({
  type,
  code: typeof value === 'number' ? `(${value})` : JSON.stringify(value),
});

const convert = ({ type, code }: Checked, to: Type) => (type === to ? code : `cast('${type}','${to}',${code})`);

function coerce(value: Checked, type: Type, line: number, what: string): string {
  if (fits(value.type, type)) return convert(value, type);
  throw new CompileError(line, `type mismatch: ${what} must be ${type}, not ${value.type}`);
}

function place({ name, member, line }: Place, scope: Scope): Checked & { store: (value: string) => string } {
  const variable = scope.find(name);
  if (variable?.kind !== 'variable') throw new CompileError(line, `${name} is not a variable in this scope`);
  const { type, code } = variable;
  if (member === null) return { type, code, store: (value) => `(${code}=${value})` };
  const members = type === 'vector' ? 'xyz' : type === 'rotation' ? 'xyzs' : '';
  const index = [...members].indexOf(member);
  if (index < 0) throw new CompileError(line, `${name} has no component ${member}`);
  return {
    type: 'float',
    code: `${code}[${index}]`,
    store: (value) => `(${code}=${code}.with(${index},${value}))[${index}]`,
  };
}
