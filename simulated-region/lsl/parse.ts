import peggy from 'peggy';
import { GRAMMAR } from './grammar.ts';
import { CompileError, type Expression, type Tree } from './syntax.ts';

// Loosest first. Unlike C, && and || share a level.
const LEVELS = ['&& ||', '|', '^', '&', '== !=', '< <= > >=', '<< >>', '+ -', '* / %'];
const PRECEDENCE = new Map(LEVELS.flatMap((level, rank) => level.split(' ').map((operator) => [operator, rank])));

function fold(head: Expression, tail: [string, Expression][]): Expression {
  let at = 0;
  const climb = (first: Expression, loosest: number): Expression => {
    let left = first;
    for (let next = tail[at]; next; next = tail[at]) {
      const [operator, operand] = next;
      const rank = PRECEDENCE.get(operator) ?? 0;
      if (rank < loosest) break;
      at += 1;
      left = { kind: 'binary', line: left.line, operator, left, right: climb(operand, rank + 1) };
    }
    return left;
  };
  return climb(head, 0);
}

let parser: peggy.Parser | undefined;

export function parse(source: string): Tree {
  parser ??= peggy.generate(GRAMMAR);
  try {
    return parser.parse(source, { fold });
  } catch (error) {
    if (!(error instanceof parser.SyntaxError)) throw error;
    throw new CompileError(error.location.start.line, `syntax error. ${error.message}`);
  }
}
