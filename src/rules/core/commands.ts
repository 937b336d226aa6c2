/** The commands that every ruleset has without writing them. */
import { z } from 'zod';
import { checked, id, notation } from '../../shared/input.ts';
import { isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import { choose } from './answering.ts';
import { pause, resume, timeout } from './clocks.ts';
import { coreCommand } from './core-command.ts';
import type { Args } from './form.ts';
import { diff, type Patch } from './patch.ts';
import { phrases, type Wording, worded } from './phrase.ts';
import type { BaseSheet } from './play.ts';
import type { Command } from './ruleset.ts';
import { STAFF } from './scene.ts';
import { isSecret } from './secrets.ts';
import { rollShown } from './shown-roll.ts';
import type { Stage } from './stage.ts';
import { listed, who } from './text.ts';
import { undo, voidScene } from './undo.ts';
import { closeUnreadable } from './unreadable.ts';

export const sheetChanges = (before: Args, after: Args): string[] => diff(before, after).map(showChange);

const LINES = phrases('core', {
  rollsForStaff: (by: string, shown: Wording, total: number) =>
    `${who(by)} rolls for staff alone: ${worded(shown)} = ${total}`,
  rolls: (by: string, shown: Wording, total: number) => `${who(by)} rolls ${worded(shown)} = ${total}`,
  corrected: (target: string, changes: Patch[]) =>
    `Staff change ${who(target)}'s ${changes.map(showChange).join('; ')}.`,
});

function plainRoll(command: Pick<Command, 'id' | 'label' | 'menu' | 'aliases'>, secret: boolean): Command {
  return coreCommand({
    ...command,
    fields: { notation: { schema: notation, ask: 'Which dice? For example 2d6+1, 3d6kh2 or d20.' } },
    // A scene of its own: it costs no turn, and a secret roll stays out of any fight's public record.
    scene: () => null,
    play(stage, args) {
      const { shown, total } = rollShown(args.notation, stage.dice.roll);
      if (secret) stage.tell([stage.me, STAFF], LINES.rollsForStaff(stage.me, shown, total));
      else stage.say(LINES.rolls(stage.me, shown, total));
    },
  });
}

function corrected(stage: Stage, target: string, input: Args): BaseSheet | Refusal {
  if (!stage.exists(target)) return refuse('not-found', `There is no ${stage.ruleset.name} character "${target}".`);
  const fields = checked(stage.ruleset.sheet.fields, input);
  return isRefusal(fields) ? fields : stage.ruleset.sheet.edit(stage, stage.sheet(target), fields);
}

function inWords(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) return listed(value.map(inWords)) || 'none';
  if (typeof value !== 'object' || value === null) return `${value ?? ''}` || 'none';
  return inWords(Object.entries(value).map(([key, inner]) => `${key} ${inWords(inner)}`));
}

/** `max hp from 18 to 20`. */
function showChange({ path, from, to }: Patch): string {
  const field = (path.at(-1) ?? '').replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return `${field} from ${inWords(from)} to ${inWords(to)}`;
}

export const correct = coreCommand({
  id: 'correct',
  label: 'Correction',
  sentBy: 'panel',
  by: 'staff',
  undo: 'never',
  fields: { target: { schema: id }, fields: { schema: z.record(z.string(), z.unknown()) } },
  check(stage, { target, fields }) {
    const sheet = target && fields ? corrected(stage, target, fields) : undefined;
    return isRefusal(sheet) ? sheet : undefined;
  },
  play(stage, { target, fields }) {
    const before = stage.ruleset.sheet.show(stage, stage.sheet(target));
    stage.documents[`sheet:${target}`] = corrected(stage, target, fields);
    const after = stage.ruleset.sheet.show(stage, stage.sheet(target));
    const changes = diff(before, after);
    const secret = changes.filter(({ path }) => isSecret(stage.ruleset.secrets ?? [], ['sheet', ...path]));
    const open = changes.filter((change) => !secret.includes(change));
    if (open.length > 0) stage.say(LINES.corrected(target, open));
    if (secret.length > 0) stage.tell(target, LINES.corrected(target, secret));
  },
});

export const CORE_COMMANDS: readonly Command[] = [
  resume,
  undo,
  plainRoll({ id: 'roll-dice', label: 'Roll dice', menu: 'Cog/Dice', aliases: ['roll', 'dice', 'r'] }, false),
  plainRoll({ id: 'roll-for-staff', label: 'Roll for staff', menu: 'Cog/Dice', aliases: ['secret'] }, true),
  choose,
  timeout,
  pause,
  voidScene,
  correct,
  closeUnreadable,
];
