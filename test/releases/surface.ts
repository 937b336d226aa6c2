/** The names that stored data, scripts in-world and staff's own programs rely on. A release may only add to them. */

import { readdirSync, readFileSync } from 'node:fs';
import { MIGRATIONS } from '../../migrations/index.ts';
import { BUILT_IN } from '../../src/app/built-in.ts';
import { openApiDocument } from '../../src/app/openapi.ts';
import { RULESETS } from '../../src/games/rulesets.ts';
import { phraseKeys } from '../../src/rules/core/phrase.ts';
import { commandsOf } from '../../src/rules/core/referee.ts';
import { hashes } from '../../src/sim/crypto.ts';
import { settingsSchemaOf } from '../../src/sim/settings.ts';

export const FIXTURES = new URL('../fixtures/', import.meta.url);

const MIGRATION_FOLDER = new URL('../../migrations/', import.meta.url);

/** One that runs a function is known by its file, since a function's own text changes with the compiler. */
export function migrationHashes() {
  const files = readdirSync(MIGRATION_FOLDER)
    .filter((name) => /^\d/.test(name))
    .sort();
  const source = (at) => readFileSync(new URL(files[at], MIGRATION_FOLDER), 'utf8').replaceAll('\r\n', '\n');
  return MIGRATIONS.map((changes, at) =>
    hashes.sha256(changes.every((change) => typeof change === 'string') ? changes.join(';') : source(at)),
  );
}

export const surface = () =>
  [
    ...RULESETS.flatMap((ruleset) => [
      ...commandsOf(ruleset).map(({ id }) => `${ruleset.id} command ${id}`),
      ...[...ruleset.steps.keys(), ...(ruleset.stored.steps?.former ?? [])].map((kind) => `${ruleset.id} step ${kind}`),
    ]),
    ...Object.entries(openApiDocument().paths).flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => `route ${method.toUpperCase()} ${path}`),
    ),
    ...phraseKeys().map((key) => `phrase ${key}`),
    ...Object.keys(settingsSchemaOf(BUILT_IN).shape).map((name) => `setting ${name}`),
    ...[...BUILT_IN.games.catalogs.keys()].map((kind) => `catalog ${kind}`),
  ].sort();
