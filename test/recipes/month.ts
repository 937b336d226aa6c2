/** Forty players on the starter world for thirty evenings, through the requests that a HUD sends. */
import { seededDice } from '../../src/rules/combat/npcs/sparring.ts';
import { seeds } from '../support/luck.ts';
import { practiceSim } from '../support/sim.ts';

export const DAYS = Number(process.env.DAYS ?? 30);
const PLAYERS = 40;
const ROUNDS = 3;
const CLASSES = 'barbarian bard cleric commoner druid fighter paladin ranger shaman thief witch wizard'.split(' ');

const LUXURIES = ['fine-clothes', 'riding-horse', 'signet-ring'];

/** `kept` is what they make things of, and so do not sell. `goals` are bought in order, unless they have been made. */
const TRADES = [
  {
    gather: 'gather-herbs',
    makes: ['distil-a-draught', 'brew-a-draught', 'brew-an-antidote'],
    kept: ['bitterleaf', 'marsh-moss', 'nightcap'],
    goals: ['kettle', 'leather-armor', 'fine-sword', 'chain-mail', ...LUXURIES],
  },
  {
    gather: 'dig-ore',
    makes: ['forge-chain-mail', 'forge-a-fine-sword', 'smelt-iron'],
    kept: ['iron-ore', 'iron-bar'],
    goals: ['pickaxe', 'leather-armor', 'hammer', 'chain-mail', 'fine-sword', ...LUXURIES],
  },
  {
    gather: 'check-snares',
    makes: ['stitch-leather-armor', 'tan-hides', 'cook-stew'],
    kept: ['raw-hide', 'game-meat', 'tanned-leather'],
    goals: ['snares', 'kettle', 'leather-armor', 'hunting-bow', 'chain-mail', ...LUXURIES],
  },
];

/** Dearest first. */
const REMEDIES = ['strong-draught', 'healing-draught', 'hot-stew'];

class Resident {
  /** The days on which they reached a level, or first had one of their goals. */
  news = [];
  had = new Set(['level 1']);

  constructor(player, trade, regular, { recipes, shops }) {
    Object.assign(this, { player, trade, regular, recipes });
    this.wares = Object.fromEntries(shops.market.wares.map((ware) => [ware.item, ware]));
  }

  async look(day) {
    const sheet = await this.player.sheet();
    const gear = this.trade.goals.filter((item) => sheet.items[item]);
    for (const thing of [`level ${sheet.level}`, ...gear].filter((one) => !this.had.has(one))) {
      this.had.add(thing);
      this.news.push(day);
    }
    return sheet;
  }

  deal(way, item, count = 1) {
    return this.player.do(way, { shop: 'market', item, count });
  }

  async arrive() {
    await this.player.send('gain-xp');
    await this.player.do('make', { recipe: 'odd-jobs' });
    await this.player.send('level-up', { move: 'A move' });
  }

  /** One try at gathering, and the first thing that they can make and have a use for. */
  async work(day) {
    await this.player.send('make', { recipe: this.trade.gather });
    const { items } = await this.look(day);
    for (const recipe of this.trade.makes) {
      const { takes, gives } = this.recipes[recipe];
      const hasGoods = Object.entries(takes).every(([item, count]) => items[item] >= count);
      if (!hasGoods || Object.keys(gives).some((item) => this.had.has(item))) continue;
      if ((await this.player.send('make', { recipe })).ok) return;
    }
  }

  /** They use up a remedy of their own, or else buy the best that costs at most a quarter of their coins. */
  async mend(day) {
    const { items, coins, maxHp } = await this.look(day);
    await this.player.set({ hp: Math.ceil(maxHp / 2) });
    const item = REMEDIES.find((one) => items[one] || this.wares[one].price * 4 <= coins);
    if (item && !items[item]) await this.deal('buy', item);
    if (item) await this.player.do('use-item', { item });
    await this.player.set({ hp: maxHp });
  }

  /** They sell what they have no use for, keeping one of each remedy, and buy their next goal, or else a charm. */
  async leave(day) {
    const { items } = await this.look(day);
    for (const [item, count] of Object.entries(items)) {
      const spare =
        count - (this.trade.kept.includes(item) ? 8 : REMEDIES.includes(item) || this.had.has(item) ? 1 : 0);
      if (spare > 0 && this.wares[item]?.pays) await this.deal('sell', item, spare);
    }
    const goal = this.trade.goals.find((item) => !this.had.has(item));
    const item = goal ?? 'lucky-charm';
    if ((await this.look(day)).coins < this.wares[item].price) return;
    await this.deal('buy', item);
    if (!goal) await this.player.do('use-item', { item });
    await this.look(day);
  }
}

/** Half come six evenings in seven, and half two in seven. On one evening in two, a player is wounded. */
export async function month() {
  const [sim, dice] = [
    await practiceSim(),
    seededDice(process.env.LUCK ? Number.parseInt(seeds()().slice(0, 6), 16) : 1),
  ];
  await sim.must('POST', '/packs/starter');
  const { catalog } = await sim.get('/packs/export');
  const residents = [];
  for (let n = 0; n < PLAYERS; n++) {
    const player = await sim.player(`Player ${n + 1}`, { class: CLASSES[n % CLASSES.length] });
    // Each fetches their own news with their next request.
    player.away = true;
    residents.push(new Resident(player, TRADES[n % TRADES.length], n % 2 === 0, catalog));
  }
  const held = [0];
  for (let day = 0; day < DAYS; day++) {
    const here = residents.filter(({ regular }) => dice.draw(7) <= (regular ? 6 : 2));
    for (const one of here) await one.arrive();
    for (let round = 0; round < ROUNDS; round++) {
      for (const one of here) await one.work(day);
      sim.skip(30 * 60);
    }
    for (const one of here) {
      if (dice.draw(2) === 1) await one.mend(day);
      await one.leave(day);
    }
    held.push((await sim.get('/coin-flow')).held);
    sim.skip(24 * 3600 - ROUNDS * 30 * 60);
  }
  return { sim, held, regulars: residents.filter(({ regular }) => regular) };
}
