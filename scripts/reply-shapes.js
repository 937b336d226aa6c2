// The shape of each route's reply, as JSON Schema, read from the types of the handlers. So the reference cannot fall
// behind them, and a route declares nothing.
import { resolve } from 'node:path';
import { API, SymbolFlags, TypeFlags } from 'typescript/sync';

const SOURCE = resolve(import.meta.dirname, '../src/app/routes.ts');
const PROJECT = resolve(import.meta.dirname, '../tsconfig.json');

const PLAIN = [
  [TypeFlags.Any | TypeFlags.Unknown, {}],
  [TypeFlags.Null, { type: 'null' }],
  [TypeFlags.StringLike, { type: 'string' }],
  [TypeFlags.NumberLike, { type: 'number' }],
  [TypeFlags.BooleanLike, { type: 'boolean' }],
  [TypeFlags.NonPrimitive, { type: 'object' }],
];

/** JSON leaves these out. */
const isAbsent = ({ flags }) => (flags & (TypeFlags.Undefined | TypeFlags.Void | TypeFlags.Never)) !== 0;
const variantsOf = (type) => (type.isUnionType() ? type.getTypes() : [type]);
const isLibrarys = (symbol) => symbol.declarations.some(({ path }) => path.includes('/node_modules/'));

class Shapes {
  /** Our own named types, which replies refer to. */
  schemas = {};
  #names = new Map();
  #checker;

  constructor(checker) {
    this.#checker = checker;
  }

  of(type) {
    if (type.isUnionType()) return this.#union(type.getTypes().filter((one) => !isAbsent(one)));
    if (type.isLiteralType()) return { type: typeof type.value, const: type.value };
    const plain = PLAIN.find(([flags]) => type.flags & flags);
    if (plain) return plain[1];
    // An id is a string with a mark of its kind, which only the compiler sees.
    const marked = type.isIntersectionType() && type.getTypes().find((part) => !part.isObjectType());
    if (marked) return this.of(marked);
    if (this.#checker.isArrayLikeType(type)) return { type: 'array', items: this.of(type.getNumberIndexType()) };
    return this.#named(type);
  }

  #union(types) {
    const variants = types.map((type) => this.of(type));
    const values = variants.filter((one) => 'const' in one).map((one) => one.const);
    const both = values.includes(true) && values.includes(false);
    const fixed = both ? values.filter((value) => typeof value !== 'boolean') : values;
    const all = [
      ...(both ? [{ type: 'boolean' }] : []),
      ...(fixed.length > 0 ? [{ enum: fixed }] : []),
      ...variants.filter((one) => !('const' in one)),
    ];
    const distinct = [...new Map(all.map((one) => [JSON.stringify(one), one])).values()];
    return distinct.length === 1 ? distinct[0] : { anyOf: distinct };
  }

  #named(type) {
    const alias = type.getAliasSymbol();
    const symbol = alias ?? type.getSymbol();
    const generic = alias ? type.getAliasTypeArguments().length > 0 : !type.isClassOrInterface();
    if (!symbol || generic) return this.#object(type);
    if (isLibrarys(symbol)) return { type: 'object' };
    if (!this.#names.has(type.id)) {
      let name = symbol.name;
      for (let count = 2; name in this.schemas; count++) name = `${symbol.name}${count}`;
      this.#names.set(type.id, name);
      this.schemas[name] = {};
      this.schemas[name] = this.#object(type);
    }
    return { $ref: `#/components/schemas/${this.#names.get(type.id)}` };
  }

  #object(type) {
    const schema = { type: 'object', properties: {}, required: [] };
    for (const property of type.getProperties()) {
      const inner = this.#checker.getTypeOfSymbol(property);
      if (variantsOf(inner).every(isAbsent)) continue;
      const description = this.#checker.getDocumentationCommentOfSymbol(property);
      schema.properties[property.name] = { ...this.of(inner), ...(description && { description }) };
      const optional = property.flags & SymbolFlags.Optional || inner.flags & (TypeFlags.Any | TypeFlags.Unknown);
      if (!optional && !variantsOf(inner).some(isAbsent)) schema.required.push(property.name);
    }
    const others = type.getStringIndexType();
    return others ? { ...schema, additionalProperties: this.of(others) } : schema;
  }
}

/** `replies` is by name, such as `GET /api/sims/:sim/settings`. One that is a file is null. */
export function replyShapes() {
  const api = new API();
  try {
    const { checker } = api.createSnapshot({ openProjects: [PROJECT] }).getConfiguredProject(PROJECT);
    const table = checker.getMemberInModuleExports(checker.getSymbolOfSourceFile(SOURCE), 'Replies');
    const shapes = new Shapes(checker);
    const replies = checker
      .getDeclaredTypeOfSymbol(table)
      .getProperties()
      .map((route) => {
        const reply = checker.getTypeOfSymbol(route);
        return [route.name, reply.getSymbol()?.name === 'Response' ? null : shapes.of(reply)];
      });
    return { replies: Object.fromEntries(replies), schemas: shapes.schemas };
  } finally {
    api.close();
  }
}
