/** Bars that fill or drain by real time, and statuses that last for hours. What is due is counted when someone looks. */

import { MINUTE_MS } from '../../../shared/calendar.ts';
import { copy, same } from '../../core/patch.ts';
import type { Passing } from '../../core/ruleset.ts';
import type { Definition } from '../definition/definition.ts';
import { changeBar, markEmptyBars } from '../state/bars.ts';
import { barOf, dropStatuses, type Sheet, type Status } from '../state/sheet.ts';

/** A drain's progress is stored this seldom, so that most polls write nothing. A visit counts for so much less at most. */
const STORED_EVERY_MS = 10 * MINUTE_MS;

function runClock(definition: Definition, sheet: Sheet, key: string, { now, inSimSince, stillSince }: Passing): void {
  const { by = 0, minutes = 1 } = definition.bars[key]?.overTime ?? {};
  const { value, max } = barOf(sheet, key);
  // Time neither fells anyone nor brings them round.
  const room = sheet.condition !== 'well' ? 0 : by > 0 ? max - value : value - (key === 'hp' ? 1 : 0);
  const clock = sheet.barClocks[key];
  if (room <= 0) delete sheet.barClocks[key];
  else if (!clock || clock.at > now) sheet.barClocks[key] = { at: now, over: 0 };
  else {
    const from = by > 0 ? clock.at : Math.max(clock.at, inSimSince ?? now);
    const passed = clock.over + Math.max(0, (stillSince ?? now) - from);
    const steps = Math.floor(passed / (minutes * MINUTE_MS));
    if (steps === 0 && stillSince === undefined && (by > 0 || now - from < STORED_EVERY_MS)) return;
    const change = Math.min(steps * Math.abs(by), room);
    changeBar(definition, sheet, key, Math.sign(by) * change);
    if (change === room) delete sheet.barClocks[key];
    else sheet.barClocks[key] = { at: now, over: passed % (minutes * MINUTE_MS) };
  }
}

/** The very same sheet, where nothing is due. */
export function passTime(definition: Definition, before: Sheet, passing: Passing): Sheet {
  const bars = Object.entries(definition.bars).filter(([, bar]) => bar.overTime);
  const isUp = ({ endsAt }: Status): boolean => endsAt !== undefined && endsAt <= passing.now;
  if (bars.length === 0 && !Object.values(before.statuses).some(isUp)) return before;
  const sheet = copy(before);
  dropStatuses(sheet, isUp);
  for (const [key] of bars) runClock(definition, sheet, key, passing);
  markEmptyBars(definition, sheet);
  return same(before, sheet) ? before : sheet;
}
