/** The rules and the dice, run in the reader's browser. They are large, so only the proof page loads them. */

import { worded } from '../../../src/rules/core/phrase.ts';
import { hashes } from '../api/hashes.ts';
import './no-eval.ts';
import { rulesetsFor } from '../../../src/games/rulesets.ts';
import type { Excerpt, Heard, SceneRecord } from '../../../src/rules/core/record.ts';
import { findCommand } from '../../../src/rules/core/referee.ts';
import type { Ruleset } from '../../../src/rules/core/ruleset.ts';
import { withNames } from '../../../src/rules/core/text.ts';
import type { Verdict } from '../../../src/rules/core/verdict.ts';
import { verifyRecord } from '../../../src/rules/core/verify.ts';
import type { LogEntry } from '../../../src/sim/play/show-scene.ts';

/** The story is read from the entries that were checked, so it cannot differ from them. */
function told(
  { names }: SceneRecord | Excerpt,
  rules: Ruleset | undefined,
  { seq, at, actor, command, reason, undoes = [], dice, events }: Heard,
): LogEntry {
  const nameOf = (id: string): string => names[id] ?? 'someone';
  return {
    seq,
    at,
    by: actor.character
      ? nameOf(actor.character)
      : { staff: 'Staff', clock: 'The clock', player: 'A player' }[actor.kind],
    command: (rules && findCommand(rules, command)?.label) ?? command,
    reason: reason ?? null,
    undoes,
    dice,
    lines: events.flatMap((event) =>
      event.type === 'say' || event.type === 'shout' ? { text: withNames(worded(event.text), nameOf), to: null } : [],
    ),
  };
}

export function checkRecord(record: SceneRecord | Excerpt): { verdict: Verdict; story: LogEntry[] } {
  const rulesets = rulesetsFor(record);
  const rules = rulesets.find(({ id }) => id === record.ruleset);
  const verdict = verifyRecord(record, rulesets, hashes);
  return { verdict, story: record.entries.slice(0, verdict.entries).map((entry) => told(record, rules, entry)) };
}
