import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { GroupCommit } from '../../src/hosts/node/group-commit.ts';
import { SqliteFile } from '../../src/hosts/node/sqlite.ts';

function setUp() {
  const folder = mkdtempSync(join(tmpdir(), 'obelisk-'));
  const [file, reader] = [new SqliteFile(join(folder, 'db')), new SqliteFile(join(folder, 'db'))];
  file.run('CREATE TABLE moves (name TEXT PRIMARY KEY, after TEXT REFERENCES moves DEFERRABLE INITIALLY DEFERRED)');
  const onLoss = vi.fn();
  const commits = new GroupCommit(file, onLoss);
  onTestFinished(() => {
    commits.close();
    reader.close();
    rmSync(folder, { recursive: true });
  });
  const write = (name, after = null) => commits.run('INSERT INTO moves VALUES (?, ?)', [name, after]);
  const request = (work) => commits.durably(() => commits.transaction(work));
  const onDisk = () => reader.all('SELECT name FROM moves').map(({ name }) => name);
  return { file, commits, onLoss, write, request, onDisk };
}

const outcomes = async (...requests) => (await Promise.allSettled(requests)).map(({ status }) => status);

test('requests of one turn are committed together, and none is answered before that', async () => {
  const { file, write, request, onDisk } = setUp();
  expect(file.database.pragma('synchronous', { simple: true })).toBe(2);
  const seen = [request(() => write('a')).then(onDisk), request(() => write('b')).then(onDisk)];
  expect(onDisk()).toEqual([]);
  expect(await Promise.all(seen)).toEqual([
    ['a', 'b'],
    ['a', 'b'],
  ]);
});

test('a request that arrives while a group is played joins its commit, and later ones get the next', async () => {
  const { write, request, onDisk } = setUp();
  const answers = [];
  const chain = (n) =>
    answers.push(request(() => [write(`move ${n}`), n < 5 && setImmediate(() => chain(n + 1))]).then(onDisk));
  chain(0);
  expect(await answers[0]).toEqual(['move 0', 'move 1']);
  await vi.waitFor(() => expect(onDisk()).toHaveLength(6));
});

test("a commit does not wait for another sim's stream of requests", async () => {
  const [ours, theirs] = [setUp(), setUp()];
  const others = [];
  const stream = () => others.push(theirs.request(() => {})) < 40 && setImmediate(stream);
  await ours.request(() => [ours.write('a'), stream()]);
  expect(others.length).toBeLessThan(5);
  await vi.waitFor(() => expect(others).toHaveLength(40));
  await Promise.all(others);
});

test("one request's failure takes back its own writes alone", async () => {
  const { write, request, onDisk, onLoss } = setUp();
  const failing = () => [write('b'), write('a')];
  expect(
    await outcomes(
      request(() => write('a')),
      request(failing),
      request(() => write('c')),
    ),
  ).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect(onDisk()).toEqual(['a', 'c']);
  expect(onLoss).not.toHaveBeenCalled();
});

test('failures leave what their neighbours kept, and bring back nothing that those took back', async () => {
  const { commits, write, request, onDisk, onLoss } = setUp();
  const inPart = (kept, takenBack) => () => {
    expect(() => commits.transaction(() => [write(takenBack), write(takenBack)])).toThrow();
    commits.transaction(() => write(kept));
  };
  const failing = (name) => () => [commits.transaction(() => write(name)), write(name)];
  const works = [inPart('a', 'v'), failing('w'), inPart('b', 'x'), failing('y'), failing('z'), () => write('c')];
  expect((await outcomes(...works.map(request))).map((status) => status === 'fulfilled')).toEqual([
    true,
    false,
    true,
    false,
    false,
    true,
  ]);
  await outcomes(
    request(failing('d')),
    request(() => write('e')),
  );
  expect(onDisk()).toEqual(['a', 'b', 'c', 'e']);
  expect(onLoss).not.toHaveBeenCalled();
});

test('when the commit fails, nobody in the group is told that it worked, and the next group is sound', async () => {
  const { write, request, onDisk, onLoss } = setUp();
  expect(
    await outcomes(
      request(() => write('a')),
      request(() => write('b', 'nothing')),
    ),
  ).toEqual(['rejected', 'rejected']);
  expect(onLoss).toHaveBeenCalledOnce();
  await request(() => write('c'));
  expect(onDisk()).toEqual(['c']);
});

test('when SQLite rolls the whole group back, a request that caught the error cannot write on', async () => {
  const { commits, write, request, onDisk } = setUp();
  const stubborn = () => {
    expect(() => commits.transaction(() => commits.run("INSERT OR ROLLBACK INTO moves VALUES ('a', NULL)"))).toThrow();
    write('half');
  };
  expect(
    await outcomes(
      request(() => write('a')),
      request(stubborn),
    ),
  ).toEqual(['rejected', 'rejected']);
  expect(onDisk()).toEqual([]);
});

test('a request that only reads waits for what it has seen to be on disk', async () => {
  const { commits, write, request, onDisk } = setUp();
  const read = () => commits.all('SELECT name FROM moves').map(({ name }) => name);
  const [, seen] = await Promise.all([request(() => write('a')), request(read).then((names) => [names, onDisk()])]);
  expect(seen).toEqual([['a'], ['a']]);
});

test('a transaction inside another takes back its own writes alone, whichever of them wrote first', () => {
  const { commits, write, onDisk } = setUp();
  const failing = (work) =>
    expect(() =>
      commits.transaction(() => {
        work();
        throw new Error('Taken back');
      }),
    ).toThrow('Taken back');
  commits.transaction(() => {
    failing(() => write('a'));
    write('b');
    failing(() => {});
    failing(() => write('c'));
  });
  failing(() => commits.transaction(() => write('d')));
  expect(onDisk()).toEqual(['b']);
});
