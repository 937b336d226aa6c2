import { describe, expect, test } from 'vitest';
import { personalBars } from '../../migrations/0006-personal-bars.ts';
import { MIGRATIONS } from '../../migrations/index.ts';
import { SqliteFile } from '../../src/hosts/node/sqlite.ts';
import { migrate } from '../../src/store/migrate.ts';
import { arena, INN, MISS } from './arena.ts';

const BLESS = { name: 'Bless', target: 'ally', hit: { effects: [{ type: 'advantage' }] } };

async function endedRecord(sim) {
  const { id } = await sim.fight();
  await sim.command('end');
  return sim.get(`/fights/${id}/record`);
}

const readsOf = ({ entries }) => Object.assign({}, ...entries.map(({ reads }) => reads));

describe("a fight's record", () => {
  async function readsWith(otherMoves) {
    const sim = await arena();
    await sim.must('PUT', '/catalog/house-moves/bless', BLESS);
    for (let n = 1; n <= otherMoves; n++)
      await sim.must('PUT', `/catalog/house-moves/m${n}`, { ...BLESS, name: `M${n}` });
    const { ann, bo } = await sim.cast({ Ann: {}, Bo: {} });
    await sim.start([ann], [bo]);
    await bo.do('house-move', { move: 'bless', target: bo.id });
    await sim.hack(ann, bo, 3);
    return readsOf(await endedRecord(sim));
  }

  test('holds the one house move that was used, however many the sim has, and only the settings that were read', async () => {
    const [few, many] = [await readsWith(0), await readsWith(40)];
    expect(JSON.stringify(many).length).toBe(JSON.stringify(few).length);
    expect(Object.values(many).filter((read) => read?.hit)).toEqual([expect.objectContaining({ name: 'Bless' })]);
    expect(many).toHaveProperty(['setting turnSeconds']);
    expect(JSON.stringify(many)).not.toContain('timeZone');
  });

  test("names no resident, bystander or other character of a fighter's player, even for staff", async () => {
    const sim = await arena();
    const { ann, bo, host, lodger, watcher } = await sim.cast({ Ann: {}, Bo: {}, Host: {}, Lodger: {}, Watcher: {} });
    const spare = await sim.must('POST', '/characters', { avatar: ann.avatar, name: 'Spare' });
    await sim.must('POST', `/people/${ann.avatar}/alts`, { avatar: watcher.avatar });
    const people = { holders: [host.id], residents: [lodger.id, bo.id], npcs: [{ name: 'Tom', damage: '1d6' }] };
    await sim.must('PUT', '/places/inn', { ...INN, ...people });
    await sim.start([ann], [bo]);
    await ann.do('gain-xp');
    await sim.turnOf(bo);
    await sim.roll(bo, MISS, 'run-away');
    await bo.choose('drop-weapon');
    await sim.roll(ann, MISS, 'hack-and-slash', { target: bo.id });
    await sim.turnOf(ann);
    await sim.roll(bo, [2], 'call-guard', { target: ann.id });
    expect(sim.said('calls the guard')).toContain('Tom');
    expect((await sim.get(`/characters/${spare.id}`)).xp).toBe(1);

    const record = JSON.stringify(await endedRecord(sim));
    expect(new Set(record.match(/char-\d+/g))).toEqual(new Set([ann.id, bo.id]));
  });
});

describe('a bar from a place', () => {
  test("holds for the raider's linked alt, and for nobody else", async () => {
    const sim = await arena();
    const { ann, alt, bo } = await sim.cast({ Ann: {}, Alt: {}, Bo: {} });
    await sim.must('POST', `/people/${ann.avatar}/alts`, { avatar: alt.avatar });
    await sim.must('PUT', '/places/inn', { ...INN, npcs: [{ name: 'Tom' }] });
    await sim.roll(ann, MISS, 'rip-redshirt');
    expect(await alt.refused('rip-redshirt')).toBe('barred');
    await bo.do('rip-redshirt');
  });

  test('that the first release stored with the place is moved to its person', () => {
    const sql = new SqliteFile(':memory:');
    migrate(sql, MIGRATIONS.indexOf(personalBars));
    const raids = { npcsBackAt: 5, barred: { p1: 6 }, plundered: { p1: 7, p2: 8 } };
    sql.run("INSERT INTO shared VALUES ('shared:place-inn', ?)", [JSON.stringify(raids)]);
    migrate(sql);
    expect(Object.fromEntries(sql.all('SELECT * FROM shared').map(({ key, data }) => [key, JSON.parse(data)]))).toEqual(
      {
        'shared:place-inn': { npcsBackAt: 5 },
        'shared:of:p1:place-inn': { barred: 6, plundered: 7 },
        'shared:of:p2:place-inn': { plundered: 8 },
      },
    );
  });
});
