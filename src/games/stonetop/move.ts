/** The 2d6 of a move, whoever it is for: a player, their follower, or a custom move. */
import { z } from 'zod';
import { type Edge, signed } from '../../dice/roll.ts';
import type { Choice } from '../../rules/core/form.ts';
import { type Modifier, type MoveRoll, rollMove, type Tier, tierOf, tierRange } from '../../rules/core/move-roll.ts';
import { type Phrase, phrases, type Wording, worded } from '../../rules/core/phrase.ts';
import type { Step } from '../../rules/core/scene.ts';
import { who } from '../../rules/core/text.ts';
import { type EdgeArgs, edgeFrom } from '../../rules/table/edge.ts';
import { keysOf } from '../../rules/table/keys.ts';
import { isGm, tableOf } from '../../rules/table/table.ts';
import { afterRoll, type Result } from './burn-brightly.ts';
import { type Play, type Sheet, step } from './game.ts';
import { DEBILITIES, type Debility, STATS, type Stat } from './stats.ts';
import { barToXp, markXp } from './xp.ts';

const LAST_MOVE_TOTAL = 12;
const VERDICTS: Record<Tier, string> = { hit: 'A strong hit', partial: 'A weak hit', miss: 'A miss' };

export interface Roll extends MoveRoll {
  /** What gives it disadvantage, to be named in chat. */
  hindrance?: string | undefined;
}

function debilityOn({ debilities }: Sheet, stat: Stat | 'none'): Debility | undefined {
  return stat === 'none' ? undefined : debilities.find((debility) => DEBILITIES[debility].includes(stat));
}

const LINES = phrases('st.move', {
  stat: (stat: Stat) => STATS[stat],
  bonus: 'bonus',
  rolled(doing: Phrase, dice: Phrase, edge: Edge, hindrance?: string) {
    const how = edge === 'none' ? '' : ` with ${edge}`;
    const why = hindrance ? ` (${hindrance}${edge === 'none' ? ', which advantage cancels' : ''})` : '';
    return `${worded(doing)}${how}${why}: ${worded(dice)}.`;
  },
  dies: (character: string) => `${who(character)} passes through the Last Door, and is dead.`,
  last: (doing: Wording) => `${worded(doing)}: a last move, which needs no dice and counts as ${LAST_MOVE_TOTAL}.`,
  verdict: (lead: Wording, tier: Tier) => `${worded(lead)} ${VERDICTS[tier]} (${tierRange(tier)}).`,
  reason: 'A miss',
  noXp: (line: Wording) => `${worded(line)} No XP is marked at your own table.`,
  unseen: (line: Wording) => `${worded(line)} No XP is marked while the GM is away from the table.`,
  marks: (line: Wording, roller: string, xp: number) => `${worded(line)} ${who(roller)} marks XP, and has ${xp}.`,
  hardMove: (roller: string) => `${who(roller)} missed: make a hard move.`,
});

export function statRoll(sheet: Sheet, stat: Stat | 'none', args: EdgeArgs & { bonus?: number | undefined }): Roll {
  const hindrance = debilityOn(sheet, stat);
  const modifiers: Modifier[] = stat === 'none' ? [] : [{ name: LINES.stat(stat), value: sheet.stats[stat] }];
  if (args.bonus) modifiers.push({ name: LINES.bonus, value: args.bonus });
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
  play.say(LINES.dies(character));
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
  doing: Phrase,
  roll: Roll,
  outcome: (result: Result) => Step,
): void {
  if (spendLastMove(play, roller)) {
    const lead = LINES.last(doing);
    play.push(outcome({ roller, total: LAST_MOVE_TOTAL, lead }));
    return;
  }
  const { total, shown } = rollMove(roll, play.dice.roll);
  const { edge = 'none', hindrance } = roll;
  afterRoll(play, { roller, total, lead: LINES.rolled(doing, shown, edge, hindrance) }, outcome, { isMove: true });
}

/** Marks the XP of a miss, and returns the line that tells how the roll came out. */
export function judge(play: Play, { roller, total, lead }: Result): Phrase {
  const tier = tierOf(total);
  const line = LINES.verdict(lead, tier);
  if (tier !== 'miss') return line;
  if (!markXp(play, roller, LINES.reason))
    return (barToXp(play, roller) === 'gm-away' ? LINES.unseen : LINES.noXp)(line);
  return LINES.marks(line, roller, play.sheet(roller).xp);
}

export function askHardMove(play: Play, roller: string): void {
  if (!isGm(play, roller)) play.tell(tableOf(play).gm, LINES.hardMove(roller));
}

/** For a move that the table reads from its own books. */
export const plainOutcome = step<Result>('move-outcome', (play, result) => {
  play.say(judge(play, result));
  if (tierOf(result.total) === 'miss') askHardMove(play, result.roller);
});
