/** Taking back: the last move with all that followed from it, or a whole scene. Neither rewinds the dice. */
import { isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import { commandName } from './command-names.ts';
import { coreCommand } from './core-command.ts';
import type { Entry } from './entry.ts';
import { copy, type Patch, same, setAt, valueAt } from './patch.ts';
import { type Phrase, phrases, worded } from './phrase.ts';
import { deadlinesOf } from './scene.ts';
import type { Stage } from './stage.ts';
import { who } from './text.ts';

/** The entries that still stand, newest first: back to the last move, or to the start. */
function standing(stage: Stage, reach: 'move' | 'scene'): Entry[] {
  const undone = new Set<number>();
  const entries: Entry[] = [];
  for (const entry of stage.source.history()) {
    for (const seq of entry.undoes ?? []) undone.add(seq);
    if (undone.has(entry.seq) || entry.undoes) continue;
    // A correction outlives an undo, but goes with the scene when that is voided.
    if (entry.undo === 'never' && reach === 'move') continue;
    entries.push(entry);
    if (reach === 'move' && entry.undo === 'move') return entries;
  }
  return reach === 'scene' ? entries : [];
}

const backwards = (entries: Entry[]): Patch[] => entries.flatMap((entry) => entry.patches.toReversed());

const opensScene = (entries: Entry[]): boolean => entries.at(-1)?.seq === 1;

/** Applies the patches' old values to `documents`, and returns those that something else has since changed. */
function restore(stage: Stage, documents: Record<string, unknown>, entries: Entry[]): Patch[] {
  const overtaken: Patch[] = [];
  for (const patch of backwards(entries)) {
    const [key = '', field] = patch.path;
    if (key === 'scene') {
      // Only the scene's own entries change it, so nothing can have overtaken these.
      if (!opensScene(entries) && field !== 'pause') setAt(documents, patch.path, patch.from);
      continue;
    }
    documents[key] ??= copy(stage.document(key));
    if (same(valueAt(documents, patch.path), patch.to)) setAt(documents, patch.path, patch.from);
    else overtaken.push(patch);
  }
  return overtaken;
}

/** An old value may not fit a newer one beside it, as HP that comes back does not fit a maximum lowered since. */
function keepInRange(stage: Stage): void {
  for (const key of Object.keys(stage.documents).filter((one) => one.startsWith('sheet:') && stage.documents[one])) {
    const sheet = stage.ruleset.sheet.edit(stage, stage.sheet(key.slice('sheet:'.length)), {});
    if (!isRefusal(sheet)) stage.documents[key] = sheet;
  }
}

function fieldName([key = '', ...field]: string[]): string {
  const [kind, id = ''] = key.split(':');
  return kind === 'sheet' ? `${who(id)}'s ${field.join(' ') || 'sheet'}` : 'the state of a place';
}

function abandon(stage: Stage): void {
  Object.assign(stage.scene, { steps: [], prompts: [], clocks: {}, pause: null });
  if (stage.scene.state !== null) stage.ruleset.abandon(stage);
}

function checkUndo(stage: Stage): Refusal | undefined {
  const { scene, ruleset, facts } = stage;
  if (stage.actor.kind !== 'staff' && !(scene.state !== null && ruleset.runs?.(stage))) {
    return refuse('not-gm', 'Only staff, or the GM of a table, can undo.');
  }
  const entries = standing(stage, 'move');
  if (entries.length === 0) return refuse('nothing-to-undo', 'There is no move left to take back.');
  const trial = { scene: copy(scene) };
  const [overtaken] = restore(stage, trial, entries);
  if (overtaken) {
    return refuse(
      'changed-since',
      `Something else has since changed ${fieldName(overtaken.path)}. Correct the sheets by hand instead.`,
    );
  }
  const { state } = trial.scene;
  const members = state === null || opensScene(entries) ? {} : ruleset.members(state);
  const busy = Object.keys(members).find((id) => members[id] && (facts.sceneOf(id)?.id ?? scene.id) !== scene.id);
  return busy ? refuse('in-another-scene', `${who(busy)} is now in another fight or at another table.`) : undefined;
}

const LINES = phrases('undo', {
  takenBack: (by: string | undefined, command: Phrase | undefined) =>
    `${by ? who(by) : 'The staff'}'s ${worded(command ?? 'move')} is taken back, with all that followed from it.`,
  voided: 'All of it is void: the sheets are as they were before it began.',
  left: (paths: string[][]) =>
    `Changed since by something else, and left as it is: ${[...new Set(paths.map(fieldName))].join(', ')}.`,
});

export const undo = coreCommand({
  id: 'undo',
  label: 'Undo',
  menu: 'GM',
  by: 'either',
  undo: 'never',
  check: checkUndo,
  play(stage) {
    const entries = standing(stage, 'move');
    const move = entries.at(-1);
    if (!move) return;
    restore(stage, stage.documents, entries);
    keepInRange(stage);
    stage.undoes = entries.map((entry) => entry.seq);
    const own = stage.ruleset.commands.some(({ id }) => id === move.command);
    stage.say(LINES.takenBack(move.actor.character, own ? commandName(stage.ruleset.id, move.command) : undefined));
    if (opensScene(entries)) abandon(stage);
    for (const prompt of stage.scene.prompts) prompt.id = stage.newPromptId();
    for (const deadline of deadlinesOf(stage.scene)) {
      if (deadline.seconds !== null) deadline.at = stage.after(deadline.seconds);
    }
    stage.newMoment();
  },
});

export const voidScene = coreCommand({
  id: 'void',
  label: 'Void',
  by: 'staff',
  undo: 'never',
  check: (stage) =>
    standing(stage, 'scene').length > 0 ? undefined : refuse('nothing-to-undo', 'It has already been voided.'),
  play(stage) {
    const entries = standing(stage, 'scene');
    const overtaken = restore(stage, stage.documents, entries).map(({ path }) => path);
    keepInRange(stage);
    stage.undoes = entries.map((entry) => entry.seq);
    stage.say(LINES.voided);
    if (overtaken.length > 0) stage.say(LINES.left(overtaken));
    abandon(stage);
    stage.newMoment();
  },
});
