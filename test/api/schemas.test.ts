import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { BUILT_IN } from '../../src/app/built-in.ts';
import { withoutRefs } from '../../src/shared/json-schema.ts';
import { practiceSim } from '../support/sim.ts';

test('the schemas are small, and with their references followed they say all that they would written out', async () => {
  const schemas = await (await practiceSim()).get('/schemas');
  expect(JSON.stringify(schemas).length).toBeLessThan(200_000);
  for (const { kind, schema } of schemas.catalog) {
    const whole = z.toJSONSchema(BUILT_IN.games.catalogs.get(kind).schema, { io: 'input', unrepresentable: 'any' });
    expect(isDeepStrictEqual(withoutRefs(schema), { ...whole }), kind).toBe(true);
  }
});
