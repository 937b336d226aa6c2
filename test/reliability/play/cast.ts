/** Sets an evening's scene: the settings, the map, the house moves and who is there. */
import { BUILT_IN } from '../../../src/app/built-in.ts';
import { RULESETS } from '../../../src/games/rulesets.ts';
import { catalog, checkCatalogChange, writeToCatalog } from '../../../src/sim/content/catalog.ts';
import { saveContent } from '../../../src/sim/editing/saving.ts';
import { lookAt } from '../../../src/sim/unit/unit-of-work.ts';
import { STARTER_MOVES } from '../../mhirdrun/school.ts';
import { plausible, shapeOfSchema } from '../plausible.ts';
import { madeUpMove, SHOWPIECES } from './house-moves.ts';

const RECIPES = {
  scrounge: { name: 'Scrounge', table: [{ item: 'rope', count: '1d3' }, { item: null }], everyMinutes: 5 },
  braid: { name: 'Braid', takes: { rope: 2 }, coins: 1, gives: { locket: 1 }, minutes: 2, mostPerDay: 3 },
  busk: { name: 'Busk', pays: 2, check: { roll: '2d6', against: '7', botch: { gives: { rope: 1 } } } },
};

/** Inside the keep, by the empty barn, and out of everyone's reach. */
export const SPOTS = { keep: [128, 128, 20], barn: [146, 128, 20], far: [20, 20, 20] };

const box = ([x, y]) => ({ region: 'Vale', min: [x - 4, y - 4, 0], max: [x + 4, y + 4, 50] });

const settings = (whim) => ({
  requestsPerMinute: 0,
  turnSeconds: whim.oneOf([0, 60, 1200, 1200]),
  gatherSeconds: whim.oneOf([0, 0, 180]),
  maxSide: whim.oneOf([2, 5, 5]),
  restHours: whim.oneOf([0, 3]),
  levelCostBase: whim.oneOf([0, 7]),
  xpMinutes: whim.oneOf([0, 1, 1]),
  xpPerWeek: 3,
  requirePost: whim.odds(0.3),
  defyDangerInFights: whim.odds(0.5),
  joinTwoToOne: whim.odds(0.5),
  maxFear: whim.oneOf([2, 12]),
  maxHope: whim.oneOf([2, 5]),
});

/** Moves in every evening's catalog, which lead where few of the others do. */
const COMMON = {
  'house-moves': [
    { name: 'Hex', save: { stat: 'wis' }, hit: { effects: [{ type: 'lasting', name: 'hexed' }] } },
    { name: 'Grip', hit: { effects: [{ type: 'lasting', name: 'held', holds: true }] } },
    { name: 'Jab', hit: { effects: [{ type: 'damage', dice: '1d6' }] } },
    { name: 'Trip', kind: 'interrupt', answers: ['standard'], uses: 1, hit: { effects: [{ type: 'vulnerable' }] } },
  ],
  'custom-moves': [
    {
      name: 'Haggle',
      kind: 'no-roll',
      visibility: 'revealed',
      hit: { pick: 1, options: ['Pay', 'Leave'].map((label) => ({ id: label.toLowerCase(), label })) },
    },
    { name: 'Climb', stat: 'str', visibility: 'revealed', miss: { effects: [{ kind: 'damage', amount: '1d6' }] } },
  ],
};

function changeCatalog(sim, kind, id, given) {
  const item = BUILT_IN.games.catalogs.get(kind).schema.safeParse(given).data;
  // A menu offers every template and encounter, so these may name only what a save lets them.
  if (['npcs', 'encounters'].includes(kind)) saveContent(lookAt(sim), kind, id, given);
  else if (item && !checkCatalogChange(sim, kind, id, item)) writeToCatalog(sim, kind, id, item);
}

/** The worked examples, and whatever the checks let through of some made-up ones. */
function stock({ sim }, whim, game) {
  if (game === 'mhirdrun') {
    for (const [id, move] of Object.entries(SHOWPIECES)) changeCatalog(sim, 'house-moves', `show-${id}`, move);
    for (let count = 0; count < 12; count++) changeCatalog(sim, 'house-moves', `parts-${count}`, madeUpMove(whim));
  }
  for (const [kind, { ruleset, schema, examples = {} }] of BUILT_IN.games.catalogs) {
    if (ruleset !== game) continue;
    for (const [id, item] of Object.entries(examples)) changeCatalog(sim, kind, id, item);
    for (const [at, item] of (COMMON[kind] ?? []).entries()) changeCatalog(sim, kind, `common-${at}`, item);
    const names = { dice: ['1d4', '3', 'grit', 'half-grit', 'weapon'], answers: ['standard', 'attack', 'interrupt'] };
    for (let count = 0; count < 25; count++) {
      const item = plausible(whim, shapeOfSchema(schema), { ...names, id: ['one', 'two', 'three'] });
      changeCatalog(sim, kind, `made-up-${count}`, item);
    }
  }
}

/** Interrupts are rare, since a move that has been interrupted cannot be Defended against. */
function oddsOfKnowing(id, { kind }) {
  if (id.startsWith('show-')) return 0;
  if (id in STARTER_MOVES) return 0.03;
  if (kind === 'interrupt') return 0.15;
  return id.startsWith('common-') ? 0.8 : 0.35;
}

/** Frail, so that fights end and people fall. */
const SHEETS = {
  mhirdrun: (whim, sim) => ({
    maxHp: whim.between(2, 14),
    maxMana: 8,
    armor: whim.between(0, 1),
    shield: whim.odds(0.4),
    weapons: ['sword', 'bow'],
    weapon: whim.oneOf(['sword', 'sword', 'bow', null]),
    faction: whim.oneOf(['wardens', null, null, null]),
    guardOf: whim.odds(0.15) ? 'vale' : null,
    moves: Object.entries(catalog(sim, 'house-moves')).flatMap(([id, move]) =>
      whim.odds(oddsOfKnowing(id, move)) ? id : [],
    ),
  }),
  stonetop: (whim) => ({
    maxHp: whim.between(1, 6),
    ...whim.oneOf([{}, { hp: 1 }, { hp: 1 }, { hp: 1 }, { hp: 0 }, { hp: 0, lastMove: true }]),
    followers: whim.odds(0.5) ? [{ name: 'Dog', tags: ['keen'] }] : [],
  }),
  'hope-and-fear': (whim) => ({ hope: whim.between(0, 2), experiences: [{ name: 'Sailor', bonus: 2 }] }),
};

const ownSheet = (whim) => ({
  maxHp: whim.between(1, 3),
  stats: { attack: whim.between(0, 5), defense: whim.between(0, 5) },
});

function character({ sim }, whim, ruleset) {
  const { stats } = RULESETS.find(({ id }) => id === ruleset).sheet;
  return {
    ruleset,
    xp: whim.oneOf([0, 9, 30]),
    coins: whim.oneOf([0, 0, 40]),
    stats: Object.fromEntries(stats.map((stat) => [stat, whim.between(-1, 3)])),
    ...(SHEETS[ruleset] ?? ownSheet)(whim, sim),
  };
}

export async function setScene(evening, whim, game) {
  await evening.must('PATCH', '/settings', settings(whim));
  stock(evening, whim, game);
  if (game === 'mhirdrun') await evening.must('POST', '/packs/starter');
  const npcs = [{ name: 'Gate guard', damage: '1d6' }];
  await evening.must('PUT', '/domains/vale', { name: 'Vale' });
  await evening.must('PUT', '/factions/wardens', { name: 'Wardens' });
  await evening.must('PUT', '/zones/vale', { name: 'Vale', ...box([128, 128]), max: [200, 200, 50], domain: 'vale' });
  await evening.must('PUT', '/places/keep', { name: 'Keep', ...box(SPOTS.keep), faction: 'wardens', npcs });
  await evening.must('PUT', '/places/barn', {
    name: 'Barn',
    ...box(SPOTS.barn),
    strongbox: true,
    npcs: [{ name: 'Farmhand' }],
  });
  await evening.must('PUT', '/catalog/items/rope', { name: 'Rope', usedUp: true });
  await evening.must('PUT', '/catalog/items/locket', { name: 'Locket', keepsake: true });
  const wares = [{ item: 'rope', price: 3, pays: 2, limited: true }];
  await evening.must('PUT', '/catalog/shops/store', { name: 'Store', place: 'keep', wares });
  for (const [id, recipe] of Object.entries(RECIPES)) await evening.must('PUT', `/catalog/recipes/${id}`, recipe);
  if (whim.odds(0.6)) await evening.must('POST', '/transfers', { holder: 'place:barn', coins: 50, reason: 'Rent' });

  // The last plays another game, or the same, so that there is someone to name who does not belong.
  const games = [...Array(whim.between(3, 8)).fill(game), whim.oneOf(RULESETS).id];
  for (const [at, ruleset] of games.entries()) {
    const hud = {
      ...evening.device('hud', whim.uuid(), whim.odds(0.7) ? SPOTS.keep : SPOTS.barn),
      name: `Player${at}`,
    };
    evening.huds.push(hud);
    await evening.must('POST', '/characters', {
      avatar: hud.avatar,
      name: hud.name,
      ...character(evening, whim, ruleset),
    });
    evening.send(hud, { command: 'sync', posted: true });
  }
  await evening.must('POST', '/characters', { npc: true, name: 'Ogre', ...character(evening, whim, game) });
  evening.send(evening.huds[0], { command: 'pair', code: (await evening.must('POST', '/pairing')).code });
}
