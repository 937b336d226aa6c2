import { beforeAll, expect, test } from 'vitest';
import { z } from 'zod';
import { replyShapes } from '../../scripts/reply-shapes.js';
import { openApiDocument } from '../../src/app/openapi.ts';
import { evening, startFight } from '../panel/evening.ts';
import { staffRequest } from '../support/client.ts';
import { simOn, testServer } from '../support/sim.ts';

let document;
let operations;
beforeAll(() => {
  document = openApiDocument(replyShapes());
  operations = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ ...operation, method: method.toUpperCase(), path })),
  );
});

const contentOf = ({ responses }) => (responses[200] ?? responses[201]).content;

/** Stricter than the document, which leaves room for fields to come: here a field that it does not name is a fault. */
function validatorOf(operation) {
  const closed = (_, part) => {
    if (part?.$ref) return { $ref: part.$ref.replace('components/schemas', '$defs') };
    const isOpen = part?.type === 'object' && part.required && !('additionalProperties' in part);
    return isOpen ? { ...part, additionalProperties: false } : part;
  };
  const whole = { ...contentOf(operation)['application/json'].schema, $defs: document.components.schemas };
  const { $defs, ...shape } = whole;
  return z.fromJSONSchema(JSON.parse(JSON.stringify({ anyOf: [shape], $defs }, closed)));
}

function operationFor({ method, url }) {
  const { pathname } = new URL(url);
  const fits = ({ path }) => new RegExp(`^${path.replace(/\{\w+\}/g, '[^/]+')}$`).test(pathname);
  const fitting = operations.filter((operation) => operation.method === method && fits(operation));
  return fitting.toSorted((a, b) => a.path.split('{').length - b.path.split('{').length)[0];
}

test('every route gives the shape of its reply', () => {
  const isVague = (content) => {
    const { schema } = content?.['application/json'] ?? {};
    return schema ? !(schema.$ref || schema.anyOf || Object.keys(schema.properties ?? {}).length > 0) : !content;
  };
  expect(operations.length).toBeGreaterThan(80);
  expect(operations.filter((one) => isVague(contentOf(one))).map(({ method, path }) => `${method} ${path}`)).toEqual(
    [],
  );
});

test("an evening's real replies fit their shapes, and so does every read of what it left", async () => {
  const real = await testServer();
  const misfits = new Set();
  const validators = new Map();
  async function fetch(request) {
    const response = await real.fetch(request);
    const operation = response.ok && operationFor(request);
    if (!operation || !contentOf(operation)?.['application/json']) return response;
    if (!validators.has(operation)) validators.set(operation, validatorOf(operation));
    const { error } = validators.get(operation).safeParse(await response.clone().json());
    if (error) misfits.add(`${operation.method} ${operation.path}: ${JSON.stringify(error.issues).slice(0, 600)}`);
    return response;
  }
  const { sim, players, fight, ended, table, links } = await evening({ ...real, fetch });
  const tokens = [real.token, ...Object.values(links).map((link) => link.split('/').at(-1))];
  const ids = [players[0].id, fight.id, ended.id, table.id, 'fighter'];
  for (const { path } of operations.filter(({ method }) => method === 'GET')) {
    const known = path.replace('{sim}', sim.id).replace('{avatar}', players[0].avatar).replace('{kind}', 'classes');
    for (const address of new Set(ids.map((id) => known.replace('{id}', id))))
      for (const token of tokens) await fetch(staffRequest(token, 'GET', address));
  }
  expect([...misfits]).toEqual([]);
  expect(validators.size).toBeGreaterThan(45);
});

test("the example of a command's answers runs, and leads to that move's own question", async () => {
  const examples = operations.flatMap(({ parameters = [] }) => parameters.filter(({ schema }) => schema.example));
  expect(new Set(examples.map(({ name }) => name))).toEqual(new Set(['answers']));
  const answers = examples[0].schema.example;
  const [[command, { move }]] = Object.entries(JSON.parse(answers));

  const sim = await simOn(await testServer());
  const { examples: moves } = (await sim.get('/schemas')).catalog.find(({ kind }) => kind === 'house-moves');
  await sim.must('PUT', `/catalog/house-moves/${move}`, moves[move]);
  const ann = await sim.player('Ann', { moves: [move], maxMana: 20, mana: 20, hp: 1 });
  const bo = await sim.player('Bo');
  await sim.dice(1, 1);
  const { id } = await startFight(sim, [bo, ann]);
  const questionsGiven = async (query) => {
    const { items } = await sim.get(`/fights/${id}/commands?${new URLSearchParams({ as: ann.id, ...query })}`);
    return items.find((offer) => offer.command === command).fields;
  };
  expect(await questionsGiven({ answers })).not.toEqual(await questionsGiven({}));
});
