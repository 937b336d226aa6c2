/** Scenes as the panel shows them. */

import type { Entry } from '../../rules/core/entry.ts';
import { worded } from '../../rules/core/phrase.ts';
import { wordPrompt } from '../../rules/core/prompt-words.ts';
import { findCommand } from '../../rules/core/referee.ts';
import type { Ruleset } from '../../rules/core/ruleset.ts';
import { type Pause, type PromptOption, STAFF } from '../../rules/core/scene.ts';
import type { SceneView } from '../../rules/core/scene-view.ts';
import { emptyView } from '../../rules/core/scene-view.ts';
import { engagedMembers } from '../../store/members.ts';
import type { StoredScene } from '../performed.ts';
import { membersOf } from '../stored.ts';
import type { Work } from '../work.ts';
import type { Unreturned } from './unreturned.ts';
import { unreturnedIn } from './unreturned.ts';

export interface ShownPrompt {
  id: string;
  scene: string;
  kind: string;
  /** Null where it is put to staff. */
  character: string | null;
  text: string;
  options: string[];
  choices: PromptOption[];
  pick: number;
  repeat: boolean;
  /** The answer may have a `text` for the player beside its picks. */
  remark: boolean;
  deadline: number | null;
}

interface SceneHeading {
  id: string;
  ruleset: string;
  zone: string | null;
  over: boolean;
  openedAt: number;
  movedAt: number;
  /** Rises with every command, so a client can tell when to fetch the log. */
  seq: number;
  pause: Pause | null;
  /** When each clock runs out. */
  clocks: Record<string, number | null>;
  prompts: ShownPrompt[];
  /** Everyone who has been in it, by id. */
  names: Record<string, string>;
  /** Its stored state cannot be read, so it shows none. It can only be ended or voided. */
  unreadable: boolean;
  /** The coins and items that its Void could not give back. */
  unreturned: Unreturned[];
}

export type ShownScene<View extends SceneView = SceneView> = SceneHeading & View;

export interface LogEntry {
  seq: number;
  at: number;
  by: string;
  command: string;
  reason: string | null;
  undoes: number[];
  dice: Entry['dice'];
  /** `to` names those who alone were told. */
  lines: { text: string; to: string[] | null }[];
}

function withNamesIn<Value>(work: Work, value: Value): Value {
  return JSON.parse(JSON.stringify(value), (_, inner: unknown) =>
    typeof inner === 'string' ? work.named(inner) : inner,
  ) as Value;
}

export const takesRemark = (work: Work, { row }: StoredScene, kind: string): boolean =>
  work.gameOf(row).remarkPrompts?.includes(kind) ?? false;

/** One row for each character who may answer. */
export function showPrompts(work: Work, stored: StoredScene): ShownPrompt[] {
  const { scene } = stored;
  return scene.prompts
    .map(wordPrompt)
    .reverse()
    .flatMap(({ id, kind, to, text, options, pick, repeat = false, at }) =>
      to.map((one) => {
        const character = one === STAFF ? null : one;
        return withNamesIn(work, {
          id,
          scene: scene.id,
          kind,
          character,
          text,
          options: options.map((option) => option.id),
          choices: options,
          pick,
          repeat,
          remark: takesRemark(work, stored, kind),
          deadline: at,
        });
      }),
    );
}

const nameOf = (work: Work, id: string): string => (id === STAFF ? 'Staff' : (work.character(id)?.name ?? 'someone'));

export function showScene(work: Work, stored: StoredScene): ShownScene {
  const { row, scene } = stored;
  const ruleset = work.gameOf(row);
  const { unreadable = false } = stored;
  const view = unreadable
    ? emptyView(ruleset.sceneKind, row.over === 1)
    : ruleset.show(work.view(ruleset, stored, { kind: 'staff' }));
  const members = unreadable ? engagedMembers(work.sim.sql, row.n) : Object.keys(membersOf(ruleset, scene));
  return {
    id: row.id,
    ruleset: row.ruleset,
    ...withNamesIn(work, view),
    zone: row.zone,
    over: row.over === 1,
    openedAt: row.openedAt,
    movedAt: row.movedAt,
    seq: row.seq,
    pause: scene.pause,
    clocks: Object.fromEntries(Object.entries(scene.clocks).map(([name, { at }]) => [name, at])),
    prompts: showPrompts(work, stored),
    names: Object.fromEntries(members.map((id) => [id, nameOf(work, id)])),
    unreadable,
    unreturned: view.kind === 'fight' && view.voided ? unreturnedIn(work, row.id) : [],
  };
}

export function showEntry(work: Work, ruleset: Ruleset, entry: Entry): LogEntry {
  const { seq, at, actor, dice, reason, undoes = [], events } = entry;
  const lines = events.flatMap((event) => {
    if (!('text' in event) || event.type === 'call') return [];
    return {
      text: work.named(worded(event.text)),
      to: event.type === 'tell' ? work.facts.addressees(event.to).map((id) => nameOf(work, id)) : null,
    };
  });
  const by = actor.character
    ? nameOf(work, actor.character)
    : { staff: 'Staff', clock: 'The clock', player: 'A player' }[actor.kind];
  const command = findCommand(ruleset, entry.command)?.label ?? entry.command;
  return { seq, at, by, command, reason: reason ?? null, undoes, dice, lines };
}
