/** LSL for peggy. It builds the tree in syntax.ts; `options.fold` arranges a run of binary operators. */
export const GRAMMAR = String.raw`
{
  const node = (kind, fields) => ({ kind, line: location().start.line, ...fields });
}

Script = _ globals:(Function / @Declaration ";" _)* first:Default rest:State* {
  return { globals, states: [first, ...rest] };
}
Function = result:Type? routine:Routine { return { ...routine, result: result ?? 'void' }; }
Routine = name:Name "(" _ parameters:Parameter|.., "," _| ")" _ body:Block {
  return node('routine', { result: 'void', name, parameters, body });
}
Parameter = type:Type name:Name { return node('declare', { type, name, value: null }); }
Declaration = type:Type name:Name value:("=" _ @Expression)? { return node('declare', { type, name, value }); }
Default = "default" End "{" _ handlers:Routine+ "}" _ { return node('state', { name: 'default', handlers }); }
State = "state" End name:Name "{" _ handlers:Routine+ "}" _ { return node('state', { name, handlers }); }

Block = "{" _ body:Statement* "}" _ { return node('block', { body }); }
Statement
  = Block
  / ";" _ { return node('block', { body: [] }); }
  / @Declaration ";" _
  / "if" End test:Test yes:Statement no:("else" End @Statement)? { return node('if', { test, yes, no }); }
  / "while" End test:Test body:Statement { return node('while', { test, body }); }
  / "do" End body:Statement "while" End test:Test ";" _ { return node('do', { test, body }); }
  / "for" End "(" _ start:Expressions ";" _ test:Expression ";" _ next:Expressions ")" _ body:Statement {
      return node('for', { start, test, next, body });
    }
  / "return" End value:Expression? ";" _ { return node('return', { value }); }
  / "state" End name:(@"default" End / Name) ";" _ { return node('state', { name }); }
  / "jump" End name:Name ";" _ { return node('jump', { name }); }
  / "@" _ name:Name ";" _ { return node('label', { name }); }
  / value:Expression ";" _ { return node('expression', { value }); }
Test = "(" _ @Expression ")" _

Expressions = Expression|.., "," _|
Expression = head:Operand tail:(@Operator _ @Operand)* { return options.fold(head, tail); }
// A vector's last component ends at the first ">".
Component = head:Operand tail:(@$[-+*/%] _ @Operand)* { return options.fold(head, tail); }
Operator "operator" = $("&&" / "||" / "==" / "!=" / "<<" / ">>" / "<=" / ">=" / [-+*/%&|^<>])

Operand
  = place:Place operator:$[-+*/%]? "=" !"=" _ value:Expression { return node('assign', { operator, place, value }); }
  / sign:("++" / "--") _ place:Place { return node('step', { operator: sign[0], prefix: true, place }); }
  / operator:[-!~] _ operand:Operand { return node('unary', { operator, operand }); }
  / "(" _ type:Type ")" _ operand:(Negative / Primary) { return node('cast', { type, operand }); }
  / Primary
Negative = "-" _ operand:Number { return node('unary', { operator: '-', operand }); }
Primary
  = Number
  / String
  / "(" _ @Expression ")" _
  / "[" _ items:Expressions "]" _ { return node('list', { items }); }
  / "<" _ items:Component|3..4, "," _| ">" _ { return node(items.length === 3 ? 'vector' : 'rotation', { items }); }
  / name:Name "(" _ args:Expressions ")" _ { return node('call', { name, args }); }
  / place:Place sign:("++" / "--") _ { return node('step', { operator: sign[0], prefix: false, place }); }
  / Place
Place = name:Name member:("." _ @Name)? { return node('place', { name, member }); }

Number "number"
  = digits:$("0" "x"i [0-9a-f]i+) _ { return node('number', { type: 'integer', value: Number(digits) }); }
  / digits:$(([0-9]+ "." [0-9]* / "." [0-9]+) Exponent? / [0-9]+ Exponent) "f"i? _ {
      return node('number', { type: 'float', value: Number(digits) });
    }
  / digits:$[0-9]+ _ { return node('number', { type: 'integer', value: Number(digits) }); }
Exponent = "e"i [-+]? [0-9]+
String "string" = '"' parts:($[^"\\]+ / Escape)* '"' _ { return node('string', { value: parts.join('') }); }
Escape = "\\" letter:. { return letter === 'n' ? '\n' : letter === 't' ? '    ' : letter; }

Type "type" = name:TypeName End { return name === 'quaternion' ? 'rotation' : name; }
TypeName = "integer" / "float" / "string" / "key" / "vector" / "rotation" / "quaternion" / "list"
Keyword = TypeName / "default" / "state" / "event" / "jump" / "return" / "if" / "else" / "for" / "do" / "while" / "print"
Name "name" = !(Keyword End) @$([a-z_]i [a-z0-9_]i*) _
End = ![a-z0-9_]i _
_ "space" = ([ \t\r\n]+ / "//" [^\n]* / "/*" (!"*/" .)* "*/")*
`;
