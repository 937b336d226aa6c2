import { describe, expect, test } from 'vitest';
import { RULESETS } from '../../src/games/rulesets.ts';
import { commandsOf } from '../../src/rules/core/referee.ts';
import { evening, GAMES } from './evening.ts';

/** A command's shape is checked before its sender, so each required field needs a value that fits. */
const SAMPLES = ['sample', 1, true];

function fittingArgs({ fields = {} }) {
  const values = Object.entries(fields).map(([name, { schema }]) => {
    const candidates = [undefined, ...SAMPLES, ...(schema.options ?? [])];
    return [name, candidates.find((value) => schema.safeParse(value).success)];
  });
  return Object.fromEntries(values);
}

describe.each(GAMES)('the GM of %s', (ruleset) => {
  const commands = commandsOf(RULESETS.find(({ id }) => id === ruleset));
  const gmOnly = commands.filter(({ id, menu }) => menu?.startsWith('GM') || id === 'place-stone');

  test('has commands of their own', () => {
    expect(gmOnly.map(({ id }) => id)).toEqual(expect.arrayContaining(['undo', 'remove-player', 'close-table']));
  });

  test.each(gmOnly.map((command) => [command.id, command]))('%s is refused to a player', async (id, command) => {
    const { ann } = await evening(ruleset);
    const sender = command.menu === undefined ? await ann.stone() : ann;
    expect(await sender.send(id, fittingArgs(command))).toMatchObject({ status: 409, error: 'not-gm' });
  });

  test("a player is refused any change to another's sheet", async () => {
    const { ann, bo } = await evening(ruleset);
    const shared = commands.filter(
      ({ by, fields, menu }) => by === 'either' && fields?.target && !menu?.startsWith('GM'),
    );
    expect(shared.length).toBeGreaterThan(0);
    for (const command of shared) {
      expect(await ann.refused(command.id, { ...fittingArgs(command), target: bo.id })).toBe('not-gm');
    }
  });

  test('has a GM menu, which players lack', async () => {
    const { gm, ann } = await evening(ruleset);
    expect(await gm.menu()).toContain('GM');
    expect(await ann.menu()).not.toContain('GM');
  });

  test('staff can stand in for them', async () => {
    const { sim, ann, id, table } = await evening(ruleset);
    await sim.must('POST', `/tables/${id}/commands`, { command: 'remove-player', target: ann.id, reason: 'Asked to' });
    expect((await table()).seated).not.toContain(ann.id);
  });
});
