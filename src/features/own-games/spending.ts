/** A player makes up for a change to the game: spends the points that it gave back, and fills a list that it left short. */
import { z } from 'zod';
import { pointsInWords } from '../../rules/combat/definition/sheet-in-words.ts';
import { poolsOf, spentFrom } from '../../rules/combat/definition/stats.ts';
import { picksFor, stepsFor, type Upgrade } from '../../rules/combat/sheets/prices.ts';
import type { CombatRuleset, World } from '../../rules/combat/state/game.ts';
import type { Sheet } from '../../rules/combat/state/sheet.ts';
import { invalid, isRefusal, refuse } from '../../shared/refusal.ts';
import { sheetLines } from '../../sim/commands/characters.ts';
import type { SimEvent } from '../../sim/feature.ts';
import { checkFree } from '../../sim/people/characters.ts';
import { saveSheet } from '../../sim/people/ledger.ts';
import { ownCommand, type Requester, tellCaller } from '../../sim/requester.ts';
import type { Work } from '../../sim/work.ts';

type Purchase = Upgrade & { value: string; note: string };

function purchasesOf({ work, character }: Requester): Purchase[] {
  const sheet = character && (work.sheet(character) as Sheet);
  if (!character || !sheet?.carried) return [];
  const ruleset = work.gameOf(character) as CombatRuleset;
  const [world, { refunds }] = [{ ...work.world, ruleset } as unknown as World, sheet.carried];
  const has = (pool: string): number => Math.max(0, refunds[pool] ?? 0);
  const noteOn = ({ pool, points }: Upgrade): string =>
    points > 0 ? `${points} of your ${pointsInWords(ruleset.game.definition, has(pool), pool)}` : 'free';
  return [...picksFor(world, sheet), ...stepsFor(world, sheet)]
    .filter(({ pool, points, isLacking }) => (points > 0 || isLacking) && points <= has(pool))
    .map((one) => ({ ...one, value: one.of, note: noteOn(one) }));
}

const NOTHING = refuse('not-enough', 'You have no points to spend, and nothing left to pick.');

export const spend = ownCommand({
  id: 'spend-points',
  label: 'Spend points',
  help: 'Spends points that you were given back when the rules changed, or picks what you now lack.',
  menu: 'Cog/Characters',
  fields: { on: { schema: z.string().max(130), ask: 'What do you take?', choices: purchasesOf } },
  check(requester, { on }) {
    const open = purchasesOf(requester);
    if (open.length === 0) return NOTHING;
    if (on !== undefined && !open.some(({ value }) => value === on))
      return invalid('on', `must be one of ${open.map(({ value }) => value).join(', ')}`);
    return checkFree(requester.work, requester.character);
  },
  run(requester, { on }) {
    const { work, character } = requester;
    const bought = purchasesOf(requester).find(({ value }) => value === on);
    const sheet = character && (work.sheet(character) as Sheet);
    if (!bought || !character || !sheet?.carried) return NOTHING;
    const edited = work.gameOf(character).sheet.edit(work.world, sheet, bought.fields);
    if (isRefusal(edited)) return edited;
    const { refunds, spentOn } = sheet.carried;
    const left = { ...refunds, [bought.pool]: (refunds[bought.pool] ?? 0) - bought.points };
    const carried = { ...sheet.carried, refunds: left, spentOn: bought.points > 0 ? [...spentOn, on] : spentOn };
    saveSheet(work.sim, character.id, sheet, { ...edited, carried } as Sheet, { reason: 'Spend points' });
    if (bought.needsApproval) work.emit({ type: 'character-made', character: character.id, anew: true });
    return tellCaller(requester, sheetLines(work, work.character(character.id) ?? character));
  },
});

/** Redo stats shares out all of the game's points anew, the refunded ones among them. */
export function afterRedoing(work: Work, event: SimEvent): void {
  const character = event.type === 'character-made' ? work.character(event.character) : undefined;
  const sheet = character && (work.sheet(character) as Sheet);
  if (!character || character.rolled || !sheet?.carried) return;
  const { definition } = (work.gameOf(character) as CombatRuleset).game;
  const left = Object.entries(sheet.carried.refunds).map(([pool, points]) => {
    const unspent = (poolsOf(definition)[pool]?.points ?? 0) - spentFrom(definition, sheet, pool);
    return [pool, points < 0 ? Math.min(0, unspent) : Math.max(0, Math.min(points, unspent))];
  });
  const carried = { ...sheet.carried, refunds: Object.fromEntries(left) };
  saveSheet(work.sim, character.id, sheet, { ...sheet, carried } as Sheet, { reason: 'Redo stats' });
}
