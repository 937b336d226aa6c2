/** Every staff route and every in-world command, with bodies that are junk and bodies that are nearly right. */

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BUILT_IN } from '../../src/app/built-in.ts';
import { STAFF_ROUTES } from '../../src/app/routes.ts';
import { RULESETS } from '../../src/games/rulesets.ts';
import { signIn } from '../../src/http/server/routes.ts';
import { newSim } from '../../src/http/server/sims.ts';
import { argsSchema } from '../../src/rules/core/form.ts';
import { commandsOf } from '../../src/rules/core/referee.ts';
import { controlsOf } from '../../src/sim/commands/controls.ts';
import { requesterOf } from '../../src/sim/requester.ts';
import { settingsSchemaOf } from '../../src/sim/settings.ts';
import { SERVER_OWNER, stafferOf } from '../../src/sim/staff/roles.ts';
import { lookAt } from '../../src/sim/unit/unit-of-work.ts';
import { find } from '../../src/store/query.ts';
import { signedRequest, staffRequest } from '../support/client.ts';
import { BUSY, busySim, runs, whims } from './fuzz/busy-sim.ts';
import { MENTION, nastyText, spoiled } from './fuzz/nasty.ts';
import { plausible, shapeOfSchema } from './plausible.ts';
import { checkSim } from './play/invariants.ts';

const { names } = BUSY;
const OTHERS = [...names.characters, ...names.fights, ...names.tables, ...names.prompts];
const junk = fc.oneof(
  fc.json(),
  fc.string({ unit: 'binary' }),
  fc.dictionary(fc.string(), fc.jsonValue()).map(JSON.stringify),
);

const fitting = (whim, schema) => plausible(whim, shapeOfSchema(schema), names);
const nearly = (whim, body) => spoiled(whim, body, whim.oneOf([0, 0.15, 0.4]), OTHERS);

function someCommand(whim) {
  const { id, fields } = whim.oneOf(commandsOf(whim.oneOf(RULESETS)));
  return { ...fitting(whim, argsSchema(fields)), command: id };
}

/** The fields of routes that take more than their own schema names. */
function openFields(whim, path) {
  if (path.includes('/characters')) return fitting(whim, whim.oneOf(RULESETS).sheet.fields);
  if (path.endsWith('/settings'))
    return Object.fromEntries([whim.oneOf(Object.entries(fitting(whim, settingsSchemaOf(BUILT_IN))))]);
  if (/sittings.*hud$/.test(path)) return { seat: 0, request: someCommand(whim) };
  if (/\/(commands|hud)$/.test(path)) return someCommand(whim);
  const catalog = BUILT_IN.games.catalogs.get(path.split('/catalog/')[1]?.split('/')[0]);
  return catalog ? fitting(whim, catalog.schema) : {};
}

const inUrl = (text) => encodeURIComponent(String(text).toWellFormed());

function pathFor(whim, route) {
  const path = route.path.replace(/([\w-]+)\/:(\w+)|:(\w+)/g, (_, list, name) => {
    const known = names[name] ?? names[list] ?? ['sword', 'new-one'];
    return `${list ? `${list}/` : ''}${inUrl(whim.odds(0.8) ? whim.oneOf(known) : nastyText(whim))}`;
  });
  const query = Object.entries(route.query ? fitting(whim, route.query) : {}).map(
    ([name, value]) => `${name}=${inUrl(whim.odds(0.7) ? value : nastyText(whim))}`,
  );
  return [`/api/sims/test${path}`, query.length > 0 ? `?${query.join('&')}` : ''];
}

/** Whatever was accepted must not make the sim unreadable. */
async function checkStillWhole({ server, sim, send }) {
  // A cap that was lowered takes away nothing that is held.
  const { maxHope, maxFear } = sim.settings;
  sim.setMeta('settings', { ...sim.meta('settings'), maxHope: Math.max(maxHope, 5), maxFear: Math.max(maxFear, 12) });
  checkSim(sim);
  for (const path of ['/characters', '/fights', '/tables', '/queue', '/characters/export', '/activity', '/audit'])
    expect((await send(staffRequest(server.token, 'GET', `/api/sims/test${path}`))).status).toBe(200);
}

test.for(STAFF_ROUTES.map((route) => [`${route.method} ${route.path}`, route]))('%s', async ([, route]) => {
  const busy = await busySim();
  const token = BUSY.codes[route.access] ?? busy.server.token;
  const property = fc.asyncProperty(whims, junk, async (whim, garbage) => {
    const [path, query] = pathFor(whim, route);
    const good = route.body && { ...fitting(whim, route.body), ...openFields(whim, path) };
    const body = good && whim.odds(0.85) ? nearly(whim, good) : garbage;
    await busy.send(staffRequest(token, route.method, path + query, route.method === 'GET' ? undefined : body));
  });
  await fc.assert(property, runs(route.body ? 30 : 6));
  const forged = `/api/sims/test${route.path.replace(/:\w+/g, inUrl(MENTION))}?q=${inUrl(MENTION)}`;
  await busy.send(staffRequest(token, route.method, forged, route.method === 'GET' ? undefined : {}));
  if (route.method !== 'GET') await checkStillWhole(busy);
});

test.for([
  ['/api/sims', newSim],
  ['/api/sign-in', signIn],
  ['/api/sims/test/practice-sim', signIn],
])('POST %s', async ([path, schema]) => {
  const { server, send } = await busySim();
  const property = fc.asyncProperty(whims, junk, async (whim, garbage) => {
    await send(
      staffRequest(server.token, 'POST', path, whim.odds(0.8) ? nearly(whim, fitting(whim, schema)) : garbage),
    );
  });
  await fc.assert(property, runs(30));
});

/** The game's commands, and those of the HUD itself. */
function formsOf(sim, { avatar, key: { key } }) {
  const caller = { avatar, key: find(sim.sql, 'keys', { id: key }), staff: stafferOf(sim, SERVER_OWNER), address: '' };
  return controlsOf(requesterOf(lookAt(sim), caller))
    .actions()
    .map(({ form }) => form);
}

describe.for(RULESETS)('in-world, in $name', (ruleset) => {
  const players = BUSY.players[ruleset.id];
  const from = ({ server }, { key, avatar }, body, options) =>
    signedRequest({ sim: 'test', key, owner: avatar, body, now: server.clock.now, ...options });

  test('every command', async () => {
    const forms = [...commandsOf(ruleset), ...formsOf((await busySim()).sim, players[0])];
    let busy;
    for (const [at, { id, fields }] of [...new Map(forms.map((form) => [form.id, form])).values()].entries()) {
      if (at % 10 === 0) busy = await busySim();
      const property = fc.asyncProperty(whims, async (whim) => {
        const device = whim.odds(0.9) ? whim.oneOf(players) : BUSY.stone;
        const envelope = whim.odds(0.3) ? { cursor: '0', posted: true, version: 1, as: players[0].id } : {};
        const body = { ...envelope, actor: players[1].avatar, ...fitting(whim, argsSchema(fields)), command: id };
        await busy.send(from(busy, device, nearly(whim, body)));
      });
      await fc.assert(property, runs(8));
      if (at % 10 === 9) await checkStillWhole(busy);
    }
  });

  test('clicks with forged tokens, and typed words', async () => {
    const busy = await busySim();
    const forms = formsOf(busy.sim, players[0]);
    const property = fc.asyncProperty(whims, fc.string({ unit: 'binary' }), async (whim, garbage) => {
      const [device, { id, label, fields }] = [whim.oneOf(players), whim.oneOf(forms)];
      const args = fitting(whim, argsSchema(fields));
      const said = [label, ...Object.values(args), garbage, nastyText(whim)].filter(() => whim.odds(0.7));
      await busy.send(from(busy, device, { command: 'type', text: said.join(' ') }));

      const { token } = JSON.parse((await busy.send(from(busy, device, { command: 'menu' }))).text);
      const real = JSON.parse(Buffer.from(token ?? 'e30', 'base64url').toString());
      const forged = Buffer.from(nearly(whim, { ...real, ...(whim.odds(0.7) && { action: id, args }) })).toString(
        'base64url',
      );
      const pick = whim.oneOf([...'/!?>==#']) + whim.oneOf([id, garbage, nastyText(whim), whim.oneOf(OTHERS), '1e999']);
      const answer = whim.odds(0.7) ? { pick } : { text: whim.oneOf([garbage, nastyText(whim), '1e999']) };
      await busy.send(from(busy, device, { command: 'click', token: forged, ...answer }));
    });
    await fc.assert(property, runs(80));
    await checkStillWhole(busy);
  });

  test('junk, as a command and as an enrollment', async () => {
    const busy = await busySim();
    const property = fc.asyncProperty(whims, junk, async (whim, garbage) => {
      const body = whim.odds(0.7) ? garbage : nearly(whim, { kind: 'hud', command: 'sync' });
      await busy.send(from(busy, players[0], body));
      await busy.send(from(busy, players[0], body, { route: 'enroll', key: BUSY.enrollKey }));
    });
    await fc.assert(property, runs(30));
  });
});
