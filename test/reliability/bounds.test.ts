/** Every input has a limit, and has it in its JSON Schema, from which the references are made. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { BUILT_IN } from '../../src/app/built-in.ts';
import { STAFF_ROUTES } from '../../src/app/routes.ts';
import { rulesetFrom } from '../../src/games/own-games.ts';
import { RULESETS } from '../../src/games/rulesets.ts';
import { SERVER_ROUTES } from '../../src/http/server/routes.ts';
import { definitionSchema } from '../../src/rules/combat/definition/definition.ts';
import { argsSchema } from '../../src/rules/core/form.ts';
import { commandsOf } from '../../src/rules/core/referee.ts';
import { withoutRefs } from '../../src/shared/json-schema.ts';
import { requestBody } from '../../src/sim/commands/dispatch.ts';
import { settingsSchemaOf } from '../../src/sim/settings.ts';

const hasRange = ({ exclusiveMinimum, minimum = exclusiveMinimum, maximum }) =>
  [minimum, maximum].every((end) => Math.abs(end) < Number.MAX_SAFE_INTEGER);

const IS_BOUNDED = {
  string: ({ maxLength, pattern = '*' }) => maxLength || !/[*+]/.test(pattern),
  array: ({ maxItems }) => maxItems,
  integer: hasRange,
  number: hasRange,
  // Keys that refer to a catalog must name its items, which are limited.
  object: ({ propertyNames: key, maxProperties }) => !key || maxProperties || key.enum || key.refers,
};

function unboundedIn(name, schema) {
  const seen = new Set();
  function walk(part, path) {
    const forms = part.anyOf ?? part.oneOf ?? [];
    // A formula's length is checked as it is read.
    if (seen.has(part) || part.enum || 'const' in part || forms[0]?.format === 'formula') return [];
    seen.add(part);
    const inner = { ...part.properties, key: part.propertyNames, each: part.items || part.additionalProperties };
    return [
      ...([part.type].flat().every((type) => !IS_BOUNDED[type] || IS_BOUNDED[type](part)) ? [] : [path]),
      ...[...forms, ...(part.prefixItems ?? [])].flatMap((form) => walk(form, path)),
      ...Object.entries(inner).flatMap(([field, one]) => (one ? walk(one, `${path}.${field}`) : [])),
    ];
  }
  return walk(withoutRefs(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any', reused: 'ref' })), name);
}

test('no route, command, sheet, setting, catalog or game takes text, a list or a number without a limit', () => {
  const own = rulesetFrom('own', JSON.parse(readFileSync('packs/games/opposed.json', 'utf8')));
  const schemas = [
    ...[...STAFF_ROUTES, ...SERVER_ROUTES].flatMap(({ method, path, body, query }) =>
      [body, query].filter(Boolean).map((schema) => [`${method} ${path}`, schema]),
    ),
    ['in-world', requestBody],
    ['game', definitionSchema],
    ['settings', settingsSchemaOf(BUILT_IN)],
    ...[...BUILT_IN.games.catalogs].map(([kind, { schema }]) => [kind, schema]),
    ...[...RULESETS, own].flatMap((ruleset) => [
      ['sheet', ruleset.sheet.fields],
      ...commandsOf(ruleset)
        .filter(({ sentBy }) => sentBy !== 'server')
        .map(({ id, fields }) => [id, argsSchema(fields)]),
    ]),
  ];
  const found = new Set(schemas.flatMap(([name, schema]) => unboundedIn(name, schema)));
  expect([...found].sort()).toEqual([
    // These are handed on to the schemas of a catalog, of the settings and of a sheet, which are checked above.
    'PATCH /settings',
    'PATCH /settings.key',
    'PUT /catalog/:kind/:id',
    'PUT /catalog/:kind/:id.key',
    // A corner of a box may be any finite number.
    'PUT /places/:id.min',
    'PUT /zones/:id.min',
    'correct.fields',
    'correct.fields.key',
  ]);
});
