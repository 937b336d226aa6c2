/** Taking back: the last move with all that followed from it, or a whole scene. Neither rewinds the dice. */
import { referencesIn } from '../../shared/references.ts';
import { isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import { remembered } from '../../shared/remembered.ts';
import { plain } from '../../shared/spelling.ts';
import { commandName, ownName } from './command-names.ts';
import { coreCommand } from './core-command.ts';
import { isDamaged, MAY_REMAIN } from './damaged.ts';
import type { Entry } from './entry.ts';
import { copy, type Patch, same, setAt, valueAt } from './patch.ts';
import type { Pending } from './pending.ts';
import { isJournalled, pendingOf, resumed } from './pending.ts';
import { type Phrase, phrases, worded } from './phrase.ts';
import type { Scene } from './scene.ts';
import { blankScene, deadlinesOf, midMove, STAFF } from './scene.ts';
import { isSecret, NO_SECRETS } from './secrets.ts';
import { carried, readScene, readSheet, rewrittenSince } from './shape.ts';
import type { Stage } from './stage.ts';
import { listed, who } from './text.ts';

/** How many entries Undo looks back through, so that its cost does not grow with the journal. */
const REACH = 200;

const isVoid = ({ undoes, command, args }: Entry): boolean => Boolean(undoes && (command === 'void' || args.voided));

/** The entries that still stand among the latest `reach`, newest first. It reads no further than its caller does. */
function* standing(stage: Stage, reach = Number.POSITIVE_INFINITY): Generator<Entry> {
  const undone = new Set<number>();
  let read = 0;
  for (const entry of stage.source.history()) {
    // Nothing from before a void stands.
    if (isVoid(entry) || ++read > reach) return;
    for (const seq of entry.undoes ?? []) undone.add(seq);
    if (!undone.has(entry.seq) && !entry.undoes) yield entry;
  }
}

/** The last move and what followed from it, newest first. A correction outlives an undo, though not a void. */
const lastMove = remembered((stage: Stage): Entry[] => {
  const entries: Entry[] = [];
  for (const entry of standing(stage, REACH)) {
    if (entry.undo !== 'never') entries.push(entry);
    if (entry.undo === 'move') return entries;
  }
  return [];
});

/** A journal too long to look through is taken to hold something that stands, unless a void is among its latest entries. */
function isAllTakenBack(stage: Stage): boolean {
  if (!standing(stage, REACH).next().done) return false;
  let read = 0;
  for (const entry of stage.source.history()) if (isVoid(entry) || ++read > REACH) return isVoid(entry);
  return true;
}

const opensScene = (entries: Entry[]): boolean => entries.at(-1)?.seq === 1;

const patchesToday = ({ ruleset: { stored } }: Stage, { version, patches }: Entry): Patch[] =>
  patches.flatMap((patch) => carried(stored.sheet, version, patch));

/** Whether what the patch changed has had another shape since. */
function isOutdated({ ruleset: { stored } }: Stage, { version }: Entry, { path }: Patch): boolean {
  const [key = '', field = '', inner = ''] = path;
  if (key === 'scene') return field === 'state' && rewrittenSince(stored.state, version, inner);
  return key.startsWith('sheet:') && rewrittenSince(stored.sheet, version, field);
}

/** Applies the patches' old values to `documents`, and returns those that something else has since changed. */
function restore(stage: Stage, documents: Record<string, unknown>, entries: Entry[]): Patch[] {
  const overtaken: Patch[] = [];
  for (const entry of entries) {
    for (const patch of patchesToday(stage, entry).filter(isJournalled).reverse()) {
      const [key = '', field] = patch.path;
      if (key === 'scene') {
        // What a GM has written over it since stays. A fight's turns must go back whole, so there the old value wins.
        const rewritten = stage.ruleset.sceneKind === 'table' && !same(valueAt(documents, patch.path), patch.to);
        if (!opensScene(entries) && field !== 'pause' && !rewritten) setAt(documents, patch.path, patch.from);
        continue;
      }
      documents[key] ??= copy(stage.document(key));
      const stands = !isOutdated(stage, entry, patch) && same(valueAt(documents, patch.path), patch.to);
      if (stands) setAt(documents, patch.path, patch.from);
      else overtaken.push(patch);
    }
  }
  return overtaken;
}

/** The first release's entries note no `pending`, but their patches add up to it. */
function pendingBefore(stage: Stage, move: Entry): Pending | undefined {
  if (move.form) return move.pending;
  const then = { scene: blankScene(stage.scene.id) };
  for (const { seq, patches } of [...stage.source.history()].reverse()) {
    if (seq >= move.seq) break;
    for (const patch of patches) if (!isJournalled(patch)) setAt(then, patch.path, patch.to);
  }
  return pendingOf(then.scene);
}

/** Makes `scene`, whose state is already restored, wait for what it did before the move. Throws if that cannot be read. */
function resume(stage: Stage, scene: Scene, move: Entry): void {
  Object.assign(scene, copy(resumed(pendingBefore(stage, move))));
  const { ruleset } = stage;
  if (move.version !== ruleset.version) Object.assign(scene, readScene(ruleset, scene, move.version, ruleset.version));
}

const UPGRADED = refuse(
  'upgraded-since',
  'That move was made before Obelisk was upgraded, and what it changed is now stored in another way. Correct the sheets by hand instead.',
);

/** `scene` is a trial copy, with its state restored. */
function survivesUpgrade(stage: Stage, scene: Scene, entries: Entry[]): boolean {
  const move = entries.at(-1);
  if (!move || move.version === stage.ruleset.version || opensScene(entries)) return true;
  try {
    resume(stage, scene, move);
    return true;
  } catch {
    return false;
  }
}

/** Staff may have removed a weapon or a faction since. A field that would name it again stays as it is. */
function withoutRemoved(stage: Stage, character: string, key: string): object {
  const [sheet, now] = [stage.sheet(character), stage.reads.get(key) as Record<string, unknown>];
  const fields = stage.discreetly(`removed ${character}`, () =>
    referencesIn(stage.ruleset.sheet.fields, sheet)
      .filter(({ kind, id }) => kind !== 'characters' && !stage.facts.isKnown(kind, id))
      .map(({ field }) => field),
  );
  return { ...sheet, ...Object.fromEntries(fields.map((field) => [field, copy(now[field])])) };
}

/** An old value may lack a newer field, or not fit a newer one beside it, as HP that comes back does not fit a maximum lowered since. */
function keepInRange(stage: Stage): void {
  for (const key of Object.keys(stage.documents).filter((one) => one.startsWith('sheet:') && stage.documents[one])) {
    const character = key.slice('sheet:'.length);
    const restored = readSheet(stage.ruleset.stored.sheet, withoutRemoved(stage, character, key)).sheet;
    const sheet = stage.ruleset.sheet.edit(stage, restored, {});
    if (!isRefusal(sheet)) stage.replaceSheet(character, sheet);
  }
}

function fieldName([key = '', ...field]: string[]): string {
  const [kind, id = ''] = key.split(':');
  if (kind !== 'sheet') return 'the state of a place';
  // A field such as `foughtAt` is on no sheet that a player reads.
  return `${who(id)}'s ${field[0]?.endsWith('At') ? 'time limits' : plain(field.join(' ')) || 'sheet'}`;
}

export function abandon(stage: Stage): void {
  Object.assign(stage.scene, { steps: [], prompts: [], clocks: {}, pause: null });
  if (stage.scene.state !== null) stage.ruleset.abandon(stage);
}

function isOwnRoll({ ruleset, facts, me }: Stage, { actor, command, args, dice }: Entry): boolean {
  const forTarget = ruleset.commands.some(({ id, rollsForTarget }) => rollsForTarget && id === command);
  const roller = forTarget ? args.target : actor.character;
  return dice.length > 0 && typeof roller === 'string' && facts.samePerson(me, [roller]);
}

function checkUndo(stage: Stage): Refusal | undefined {
  const { scene, ruleset, facts } = stage;
  if (stage.actor.kind !== 'staff' && !(scene.state !== null && ruleset.runs?.(stage))) {
    return refuse('not-gm', 'Only staff, or the GM of a table, can undo.');
  }
  const entries = lastMove(stage);
  if (entries.length === 0) return refuse('nothing-to-undo', 'There is no move left to take back.');
  if (stage.actor.kind !== 'staff' && entries.some((entry) => isOwnRoll(stage, entry)))
    return refuse('own-roll', "Only staff undo a GM's own roll. You can call them from the cog.");
  if (entries.some(isDamaged))
    return refuse('set-aside', 'What was stored of that move cannot be read. Correct the sheets by hand instead.');
  if (entries.some((entry) => patchesToday(stage, entry).some((patch) => isOutdated(stage, entry, patch))))
    return UPGRADED;
  const trial = { scene: copy(scene) };
  const [overtaken] = restore(stage, trial, entries);
  if (overtaken) {
    return refuse(
      'changed-since',
      `Something else has since changed ${fieldName(overtaken.path)}. Correct the sheets by hand instead.`,
    );
  }
  if (!survivesUpgrade(stage, trial.scene, entries)) return UPGRADED;
  const { state } = trial.scene;
  const members = state === null || opensScene(entries) ? {} : ruleset.members(state);
  const busy = Object.keys(members).find((id) => members[id] && facts.isBusy(id, scene.id));
  return busy ? refuse('in-another-scene', `${who(busy)} is now in another fight or at another table.`) : undefined;
}

const moveName = (by: string | undefined, command: Phrase | undefined): string =>
  `${by ? who(by) : 'The staff'}'s ${worded(command ?? 'move')}`;

/** An entry that goes back with the move before it. An answer has no `command`, and its picks may be private. */
interface Part {
  by?: string;
  command?: Phrase;
  clock?: true;
}

function partsInWords(parts: Part[]): string {
  const names = parts.map(({ by, command, clock }) =>
    clock ? 'what the clock did' : `${by ? who(by) : 'the staff'}'s ${command ? worded(command) : 'answer'}`,
  );
  const times = (name: string): number => names.filter((other) => other === name).length;
  return listed([...new Set(names)].map((name) => (name.endsWith('answer') && times(name) > 1 ? `${name}s` : name)));
}

const LINES = phrases('undo', {
  takenBack: (by: string | undefined, command: Phrase | undefined, parts: Part[] = []) =>
    `${moveName(by, command)} is taken back, with all that followed from it${parts.length > 0 ? `: ${partsInWords(parts)}` : ''}.`,
  voided: 'All of it is void: the sheets are as they were before it began.',
  left: (paths: string[][]) =>
    `Changed since by something else, and left as it is: ${[...new Set(paths.map(fieldName))].join(', ')}.`,
});

function commandOf(stage: Stage, move: Entry): Phrase | undefined {
  const command = stage.ruleset.commands.find(({ id }) => id === move.command);
  const name = command?.called?.(stage, move.args, move.actor.character ?? '');
  if (typeof name === 'string') return ownName(name);
  return name ?? (command && commandName(stage.ruleset, move.command));
}

/** Oldest first. */
const partsOf = (stage: Stage, entries: Entry[]): Part[] =>
  entries
    .slice(0, -1)
    .reverse()
    .map((entry) =>
      entry.actor.kind === 'clock' ? { clock: true } : { by: entry.actor.character, command: commandOf(stage, entry) },
    );

export const entriesToUndo = (stage: Stage): number[] => lastMove(stage).map(({ seq }) => seq);

/** The move that Undo would reverse, such as "Ann's Volley". */
export function moveToUndo(stage: Stage): string | undefined {
  const move = lastMove(stage).at(-1);
  return move && moveName(move.actor.character, commandOf(stage, move));
}

/** Whom play waits for once `move` is taken back, with no prompt to tell them so. */
function whoActsAgain({ scene, ruleset }: Stage, move: Entry): string | undefined {
  if (scene.state === null || midMove(scene)) return undefined;
  const turn = ruleset.absence?.turnOf(scene.state);
  if (turn) return turn;
  const sender = move.actor.character;
  if (!sender || !ruleset.members(scene.state)[sender] || scene.prompts.some(({ to }) => to.includes(sender)))
    return undefined;
  return ruleset.commands.some(({ id, awaited }) => awaited && id === move.command) ? sender : undefined;
}

/** With its state restored. What no undo takes back, such as a correction, may have ended it since the move. */
function staysEnded(stage: Stage, move: Entry): boolean {
  const isOver = ({ state }: Scene): boolean => state !== null && stage.ruleset.isOver(state);
  if (!isOver(stage.scene)) return false;
  const outliving = [...standing(stage, REACH)].filter(({ seq, undo }) => seq > move.seq && undo === 'never');
  const trial = { scene: copy(stage.scene) };
  restore(stage, trial, outliving);
  return !isOver(trial.scene);
}

export const undo = coreCommand({
  id: 'undo',
  label: 'Undo',
  help: 'Takes back the last move whole, with its choices. It is for a GM or staff.',
  effect: 'Reverses the latest move, and every answer and Interrupt it led to. The log keeps it, marked as taken back.',
  timely: true,
  menu: 'GM',
  by: 'either',
  undo: 'never',
  check: checkUndo,
  play(stage) {
    const entries = lastMove(stage);
    const move = entries.at(-1);
    if (!move) return;
    const stateBefore = copy(stage.scene.state);
    restore(stage, stage.documents, entries);
    keepInRange(stage);
    if (stage.scene.state !== null) stage.ruleset.afterUndo?.(stage, stateBefore);
    stage.undoes = entriesToUndo(stage);
    stage.say(LINES.takenBack(move.actor.character, commandOf(stage, move), partsOf(stage, entries)));
    if (!opensScene(entries) && staysEnded(stage, move)) {
      stage.scene.state = stateBefore;
      return;
    }
    const open = stage.scene.prompts;
    if (opensScene(entries)) abandon(stage);
    else resume(stage, stage.scene, move);
    // A question that stayed open all along keeps its id, so that an answer being typed to it still counts.
    for (const prompt of stage.scene.prompts)
      if (!open.some(({ id, to }) => id === prompt.id && same(to, prompt.to))) prompt.id = stage.newPromptId();
    for (const deadline of deadlinesOf(stage.scene)) {
      if (deadline.seconds !== null) deadline.at = stage.after(deadline.seconds);
    }
    stage.newMoment();
    const next = whoActsAgain(stage, move);
    if (next) stage.openMenu(next);
  },
});

export const voidScene = coreCommand({
  id: 'void',
  label: 'Void',
  effect: 'Ends it, and puts every sheet back as it was before.',
  grave: true,
  by: 'staff',
  undo: 'never',
  check: (stage) => (isAllTakenBack(stage) ? refuse('nothing-to-undo', 'It has already been voided.') : undefined),
  play(stage) {
    const state = copy(stage.scene.state);
    const [undoes, overtaken]: [number[], string[][]] = [[], []];
    let damaged = false;
    // One at a time, since a long journal does not fit in memory.
    for (const entry of standing(stage)) {
      undoes.push(entry.seq);
      damaged ||= isDamaged(entry);
      for (const { path } of restore(stage, stage.documents, [entry])) overtaken.push(path);
    }
    // There was no state before the first entry, so the scene keeps the one that it ended with.
    if (undoes.at(-1) === 1) stage.scene.state = state;
    keepInRange(stage);
    stage.undoes = undoes;
    stage.say(LINES.voided);
    if (damaged) stage.say(MAY_REMAIN);
    const secret = overtaken.filter((path) => isSecret(stage.ruleset.secrets ?? NO_SECRETS, path));
    const open = overtaken.filter((path) => !secret.includes(path));
    if (open.length > 0) stage.say(LINES.left(open));
    if (secret.length > 0) stage.tell(STAFF, LINES.left(secret));
    abandon(stage);
    stage.newMoment();
  },
});
