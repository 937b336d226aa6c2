/** The commands that every ruleset has without writing them. */
import { z } from 'zod';
import { checked, id } from '../../shared/input.ts';
import { mapReferences } from '../../shared/references.ts';
import { isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import { choose } from './answering.ts';
import { pause, resume, timeout } from './clocks.ts';
import { coreCommand } from './core-command.ts';
import type { Args } from './form.ts';
import { diff, type Patch } from './patch.ts';
import { phrases } from './phrase.ts';
import { plainRolls } from './plain-roll.ts';
import type { BaseSheet, World } from './play.ts';
import type { Command, Ruleset } from './ruleset.ts';
import { isSecret, NO_SECRETS } from './secrets.ts';
import type { Stage } from './stage.ts';
import { listed, what, who } from './text.ts';
import { undo, voidScene } from './undo.ts';

/** A sheet as it is shown, with a mention in place of each id. */
function mentioning({ sheet: rules }: Ruleset, world: World, sheet: BaseSheet): Args {
  return mapReferences(rules.fields, rules.show(world, sheet), (id, kind) =>
    kind === 'characters' ? who(id) : what(kind, id),
  );
}

export const sheetChanges = (ruleset: Ruleset, world: World, before: BaseSheet, after: BaseSheet): string[] =>
  diff(mentioning(ruleset, world, before), mentioning(ruleset, world, after)).map(showChange);

const LINES = phrases('core', {
  corrected: (target: string, changes: Patch[]) =>
    `Staff change ${who(target)}'s ${changes.map(showChange).join('; ')}.`,
});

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
    const before = mentioning(stage.ruleset, stage, stage.sheet(target));
    stage.replaceSheet(target, corrected(stage, target, fields));
    const after = mentioning(stage.ruleset, stage, stage.sheet(target));
    const changes = diff(before, after);
    const secret = changes.filter(({ path }) => isSecret(stage.ruleset.secrets ?? NO_SECRETS, ['sheet', ...path]));
    const open = changes.filter((change) => !secret.includes(change));
    if (open.length > 0) stage.say(LINES.corrected(target, open));
    if (secret.length > 0) stage.tell(target, LINES.corrected(target, secret));
  },
});

export const CORE_COMMANDS: readonly Command[] = [
  resume,
  undo,
  ...plainRolls('2d6'),
  choose,
  timeout,
  pause,
  voidScene,
  correct,
];
