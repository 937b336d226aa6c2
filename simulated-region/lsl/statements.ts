import type { Expressions } from './expressions.ts';
import type { Scope } from './scope.ts';
import { type Block, CompileError, type Declaration, type Routine, type Statement } from './syntax.ts';
import { EMPTY } from './values.ts';

/** Checks a function or a handler, and translates it to a generator that yields the seconds it sleeps. */
export function translateRoutine(routine: Routine, isHandler: boolean, globals: Scope, expressions: Expressions) {
  const locals: string[] = [];
  let blocks = 0;

  function variable(declaration: Declaration, scope: Scope): string {
    const code = `v${locals.length}_${declaration.name}`;
    scope.declare(declaration, { kind: 'variable', type: declaration.type, code });
    locals.push(code);
    return code;
  }

  // A block with labels is a switch in a loop, so that a jump can go either way.
  function block({ body }: Block, outer: Scope): string {
    const scope = outer.inner();
    const name = `b${blocks++}`;
    for (const [at, node] of body.entries()) {
      if (node.kind === 'label') scope.declare(node, { kind: 'label', code: `{${name}=${at};continue ${name};}` });
    }
    const code = body.map((node, at) => (node.kind === 'label' ? `case ${at}:` : statement(node, scope))).join('\n');
    if (!body.some((node) => node.kind === 'label')) return `{${code}}`;
    return `{let ${name}=-1;${name}:for(;;){meter.turn();switch(${name}){case -1:${code}}break;}}`;
  }

  function branch(node: Statement, scope: Scope): string {
    if (node.kind === 'declare') throw new CompileError(node.line, 'a declaration here needs braces round it');
    return block({ kind: 'block', line: node.line, body: [node] }, scope);
  }

  const loop = (body: Statement, scope: Scope) => `{meter.turn();${branch(body, scope)}}`;

  function statement(node: Statement, scope: Scope): string {
    switch (node.kind) {
      case 'block':
        return block(node, scope);
      case 'declare': {
        const value = initialValue(node, scope, expressions);
        return `${variable(node, scope)}=${value};`;
      }
      case 'expression':
        return `${expressions.check(node.value, scope).code};`;
      case 'if': {
        const code = `if(${expressions.test(node.test, scope)})${branch(node.yes, scope)}`;
        return node.no ? `${code}else${branch(node.no, scope)}` : code;
      }
      case 'while':
        return `while(${expressions.test(node.test, scope)})${loop(node.body, scope)}`;
      case 'do':
        return `do${loop(node.body, scope)}while(${expressions.test(node.test, scope)});`;
      case 'for': {
        const [start, next] = [node.start, node.next].map((part) => part.map((e) => expressions.check(e, scope).code));
        return `for(${start};${expressions.test(node.test, scope)};${next})${loop(node.body, scope)}`;
      }
      case 'return':
        if (routine.result === 'void' && !node.value) return 'return;';
        if (routine.result === 'void') throw new CompileError(node.line, `${routine.name} cannot return a value`);
        if (!node.value) throw new CompileError(node.line, `${routine.name} must return ${routine.result}`);
        return `return ${expressions.as(routine.result, node.value, scope, `the result of ${routine.name}`)};`;
      case 'state':
        if (!isHandler) throw new CompileError(node.line, 'a function cannot change state');
        if (scope.find(node.name)?.kind !== 'state') throw new CompileError(node.line, `unknown state ${node.name}`);
        return `return '${node.name}';`;
      case 'jump': {
        const label = scope.find(node.name);
        if (label?.kind !== 'label') throw new CompileError(node.line, `unknown label ${node.name}`);
        return label.code;
      }
      case 'label':
        return '';
    }
  }

  const scope = globals.inner();
  const parameters = routine.parameters.map((parameter) => variable(parameter, scope));
  const body = block(routine.body, scope);
  if (routine.result !== 'void' && !returns(routine.body)) {
    throw new CompileError(routine.line, `not every path through ${routine.name} returns a value`);
  }
  return `function*(${parameters}){let ${['delay', ...locals.slice(parameters.length)]};${body}}`;
}

export const initialValue = ({ type, name, value }: Declaration, scope: Scope, expressions: Expressions): string =>
  value ? expressions.as(type, value, scope, name) : JSON.stringify(EMPTY[type]);

// The grid's compiler looks only at a block's last statement.
function returns(node: Statement | null | undefined): boolean {
  if (node?.kind === 'block') return returns(node.body.at(-1));
  if (node?.kind === 'if') return returns(node.yes) && returns(node.no);
  return node?.kind === 'return';
}
