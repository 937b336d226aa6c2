/** The referee is a pure function: a scene, a command, dice and the time go in; patches and events, or a refusal, come out. */

import { type Refusal, refuse } from '../../shared/refusal.ts';
import { commandName } from './command-names.ts';
import { CORE_COMMANDS } from './commands.ts';
import type { Args } from './form.ts';
import { closeJournal, continueTable } from './full-journal.ts';
import { type Patch, patched } from './patch.ts';
import { isJournalled } from './pending.ts';
import { phrases, type Wording, worded } from './phrase.ts';
import type { GameEvent, View } from './play.ts';
import type { Command, Ruleset } from './ruleset.ts';
import { midMove, type Scene } from './scene.ts';
import { Stage, type Staging } from './stage.ts';
import { withLinks } from './text.ts';
import { closeUnreadable } from './unreadable.ts';

export interface Played {
  /** Every document and fact that the rules read, as it was. */
  reads: ReadonlyMap<string, unknown>;
  events: GameEvent[];
  patches: Patch[];
  /** The scene, and each other document that changed, as it is now. */
  changed: { scene: Scene } & Record<string, unknown>;
  undoes: number[] | undefined;
}

/** A ruleset's own commands, then those of the core that it does not replace. */
export function commandsOf(ruleset: Ruleset): Command[] {
  const own = new Set(ruleset.commands.map((command) => command.id));
  return [...ruleset.commands, ...CORE_COMMANDS.filter((command) => !own.has(command.id))];
}

/** A journal may hold these, though no scene offers them. */
const SERVER_COMMANDS = [closeUnreadable, closeJournal, continueTable];

export function findCommand(ruleset: Ruleset, id: string): Command | undefined {
  const named = (command: Command): boolean => command.id === id;
  return ruleset.commands.find(named) ?? CORE_COMMANDS.find(named) ?? SERVER_COMMANDS.find(named);
}

/** What a newly rezzed Stone sends, in a game that has Stones. */
export const placingCommand = ({ commands }: Ruleset): Command | undefined =>
  commands.find(({ sentBy }) => sentBy === 'stone');

/** What an actor may do now. Menus and refusals both come from here. */
export function refusalOf(view: View, command: Command, args: Args): Refusal | undefined {
  const by = command.by ?? 'player';
  if (by === 'staff' && view.actor.kind !== 'staff') return refuse('not-staff', 'Only staff can do that.');
  if (by === 'player' && !view.me)
    return refuse('no-character', 'That is done by a character. Say which one with "as".');
  return command.check?.(view, args);
}

function answerForServer(stage: Stage): boolean {
  for (const prompt of stage.scene.prompts) {
    const picks = stage.ruleset.autoAnswer?.(stage, prompt);
    if (!picks) continue;
    stage.close(prompt, prompt.to[0] ?? null, picks);
    return true;
  }
  return false;
}

/** Far above the steps of any real move: a ruleset that loops fails at once instead of hanging the server. */
const MOST_STEPS = 5000;

export function playOut(stage: Stage): void {
  for (let count = 0; count < MOST_STEPS; count++) {
    if (!midMove(stage.scene)) stage.ruleset.advance?.(stage);
    if (answerForServer(stage)) continue;
    const unattended = stage.scene.prompts.find((prompt) => stage.ruleset.absence?.lapses(stage, prompt));
    if (unattended) {
      stage.lapse(unattended);
      continue;
    }
    if (stage.scene.prompts.some((prompt) => prompt.waits)) return;
    const step = stage.scene.steps.pop();
    if (!step) return;
    stage.run(step);
  }
  throw new Error(`${stage.ruleset.id} ran ${MOST_STEPS} steps without a rest`);
}

const LINES = phrases('staff', {
  reason: (command: Wording, reason: string) => `Staff (${worded(command)}): ${withLinks(reason)}`,
});

export function referee(staging: Staging, command: Command, args: Args, reason?: string): Played | Refusal {
  const stage = new Stage(staging);
  const refusal = refusalOf(stage, command, args);
  if (refusal) return refusal;
  if (reason) stage.say(LINES.reason(commandName(stage.ruleset, command.id), reason));
  command.play(stage, args);
  playOut(stage);

  // What is stored is the old state with the patches applied, so that a replay arrives at the very same bytes.
  const patches: Patch[] = [];
  const changed: Played['changed'] = { scene: staging.scene };
  for (const key in stage.documents) {
    const before = key === 'scene' ? staging.scene : stage.reads.get(key);
    const after = patched(before, stage.documents[key], [key], patches);
    if (after !== before) changed[key] = after;
  }
  return { reads: stage.reads, events: stage.events, patches, changed, undoes: stage.undoes };
}

/** What the journal keeps of it. Opening a menu is no part of what happened. */
export function journalled({ patches, events }: Played): Pick<Played, 'patches' | 'events'> {
  return { patches: patches.filter(isJournalled), events: events.filter(({ type }) => type !== 'menu') };
}

/** An aside is over when its move is; a fight or table when its ruleset says so. */
export function sceneIsOver(ruleset: Ruleset, scene: Scene): boolean {
  return scene.state === null ? !midMove(scene) && scene.prompts.length === 0 : ruleset.isOver(scene.state);
}
