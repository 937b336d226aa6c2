/** The 2d6 of a move, whoever it is for: a player, their follower, or a custom move. */
import { z } from 'zod';
import { signed } from '../../dice/roll.ts';
import type { Choice } from '../core/form.ts';
import { type MoveRoll, rollMove, type Tier, tierOf, tierRange } from '../core/move-roll.ts';
import type { Step } from '../core/scene.ts';
import { type EdgeArgs, edgeFrom } from '../core/table/edge.ts';
import { keysOf } from '../core/table/keys.ts';
import { isGm, tableOf } from '../core/table/table.ts';
import { who } from '../core/text.ts';
import { afterRoll, type Result } from './burn-brightly.ts';
import { DEBILITIES, type Debility, type Play, type Sheet, STATS, type Stat, step } from './game.ts';
import { markXp } from './xp.ts';

const LAST_MOVE_TOTAL = 12;
const VERDICTS: Record<Tier, string> = { hit: 'A strong hit', partial: 'A weak hit', miss: 'A miss' };

export interface Roll extends MoveRoll {
  /** What gives it disadvantage, to be named in chat. */
  hindrance?: string | undefined;
}

function debilityOn({ debilities }: Sheet, stat: Stat | 'none'): Debility | undefined {
  return stat === 'none' ? undefined : debilities.find((debility) => DEBILITIES[debility].includes(stat));
}

export function statRoll(sheet: Sheet, stat: Stat | 'none', args: EdgeArgs & { bonus?: number | undefined }): Roll {
  const hindrance = debilityOn(sheet, stat);
  const modifiers = stat === 'none' ? [] : [{ name: STATS[stat], value: sheet.stats[stat] }];
  if (args.bonus) modifiers.push({ name: 'bonus', value: args.bonus });
  return { modifiers, hindrance, edge: edgeFrom(args, hindrance !== undefined) };
}

export const statOrNone = z.enum([...keysOf(STATS), 'none']);

export function statChoices(sheet?: Sheet): Choice[] {
  const note = (stat: Stat): string | undefined =>
    sheet && [signed(sheet.stats[stat]), debilityOn(sheet, stat)].filter(Boolean).join(', ');
  return [
    ...keysOf(STATS).map((value) => ({ value, label: STATS[value], note: note(value) })),
    { value: 'none', label: 'No stat' },
  ];
}

const passThrough = step<string>('last-door', (play, character) => {
  play.sheet(character).life = 'dead';
  play.say(`${who(character)} passes through the Last Door, and is dead.`);
});

/** Call before pushing a move's own steps: a character with one move left dies once they have run. */
export function spendLastMove(play: Play, character: string): boolean {
  const last = play.sheet(character).life === 'last-move';
  if (last) play.push(passThrough(character));
  return last;
}

/** `doing` starts the line: "Ann rolls". */
export function makeMove(
  play: Play,
  roller: string,
  doing: string,
  roll: Roll,
  outcome: (result: Result) => Step,
): void {
  if (spendLastMove(play, roller)) {
    const lead = `${doing}: a last move, which needs no dice and counts as ${LAST_MOVE_TOTAL}.`;
    play.push(outcome({ roller, total: LAST_MOVE_TOTAL, lead }));
    return;
  }
  const { total, shown } = rollMove(roll, play.dice.roll);
  const { edge = 'none', hindrance } = roll;
  const how = edge === 'none' ? '' : ` with ${edge}`;
  const why = hindrance ? ` (${hindrance}${edge === 'none' ? ', which advantage cancels' : ''})` : '';
  afterRoll(play, { roller, total, lead: `${doing}${how}${why}: ${shown.replace(`with ${edge} `, '')}.` }, outcome);
}

/** Marks the XP of a miss, and returns the line that tells how the roll came out. */
export function judge(play: Play, { roller, total, lead }: Result): string {
  const tier = tierOf(total);
  const line = `${lead} ${VERDICTS[tier]} (${tierRange(tier)}).`;
  if (tier !== 'miss') return line;
  if (!markXp(play, roller, 'A miss')) return `${line} No XP is marked at your own table.`;
  return `${line} ${who(roller)} marks XP, and has ${play.sheet(roller).xp}.`;
}

export function askHardMove(play: Play, roller: string): void {
  if (!isGm(play, roller)) play.tell(tableOf(play).gm, `${who(roller)} missed: make a hard move.`);
}

/** For a move that the table reads from its own books. */
export const plainOutcome = step<Result>('move-outcome', (play, result) => {
  play.say(judge(play, result));
  if (tierOf(result.total) === 'miss') askHardMove(play, result.roller);
});
