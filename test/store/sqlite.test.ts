import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { SqliteFile } from '../../src/hosts/node/sqlite.ts';

function setUp() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'performance', 'clearTimeout'] });
  const folder = mkdtempSync(join(tmpdir(), 'obelisk-'));
  const file = new SqliteFile(join(folder, 'db'));
  onTestFinished(() => {
    file.close();
    vi.useRealTimers();
    rmSync(folder, { recursive: true });
  });
  file.run('CREATE TABLE moves (name TEXT)');
  return { file, pragma: vi.spyOn(file.database, 'exec') };
}

test('cached pages are given back after each spell of use, and what waits to be committed is kept', () => {
  const { file, pragma } = setUp();
  file.run('BEGIN');
  file.run("INSERT INTO moves VALUES ('a')");
  vi.runAllTimers();
  file.run('COMMIT');
  vi.runAllTimers();
  expect(pragma.mock.calls).toEqual([['PRAGMA shrink_memory'], ['PRAGMA shrink_memory']]);
  expect(file.all('SELECT name FROM moves')).toEqual([{ name: 'a' }]);
});

test('a statement is prepared once while it is in use, and dropped when it is not', () => {
  const { file } = setUp();
  const [often, seldom] = ['SELECT name FROM moves', 'SELECT count(*) FROM moves'];
  const prepare = vi.spyOn(file.database, 'prepare');
  file.all(seldom);
  for (let second = 0; second < 60; second += 5) {
    file.all(often);
    vi.advanceTimersByTime(5000);
  }
  file.all(seldom);
  expect(prepare.mock.calls.flat()).toEqual([seldom, often, seldom]);
});

test('giving them back does not stop the server when the file has been damaged meanwhile', () => {
  const { file, pragma } = setUp();
  file.run('CREATE TABLE more (name TEXT)');
  file.database.pragma('wal_checkpoint(TRUNCATE)');
  writeFileSync(file.database.name, 'Not a database. '.repeat(1000));
  for (const _ of ['with the pages', 'without them']) {
    vi.runAllTimers();
    expect(() => file.all('SELECT name FROM moves')).toThrow();
  }
  expect(pragma).toHaveBeenCalledTimes(2);
});
