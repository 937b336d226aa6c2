/**
 * What stands behind a dialog, sent as the reply's `token`. The script hands it back with the click, so the server keeps
 * nothing about open dialogs. Unlike a staff token it carries no authority: whatever it leads to is checked like any
 * other command.
 */

import { z } from 'zod';
import { outsideJson } from '../shared/outside-text.ts';

const schema = z.object({
  /** The turn it was made for. */
  stamp: z.string(),
  /** The character it was made for. */
  as: z.string().optional(),
  /** The scene of the Stone whose touch opened it. */
  stone: z.string().optional(),
  menu: z.string().optional(),
  /** A command being filled in, and its fields so far. Null is a field left out. */
  action: z.string().optional(),
  args: z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.null()])).optional(),
  /** The field that a button beside a question has opened. */
  field: z.string().optional(),
  prompt: z.string().optional(),
  picks: z.array(z.string()).optional(),
  /** It was pressed on the HUD's face, which then asks what follows, if it can. */
  face: z.boolean().optional(),
});

export type DialogState = z.output<typeof schema>;

export function writeToken(token: DialogState): string {
  return Buffer.from(JSON.stringify(token)).toString('base64url');
}

export function readToken(text: string): DialogState | undefined {
  try {
    return schema.safeParse(outsideJson(Buffer.from(text, 'base64url').toString())).data;
  } catch {
    return undefined;
  }
}

type Value = string | number | boolean | null;

/** What one button does. */
export type Pick =
  | { to: 'menu'; path: string }
  | { to: 'action'; id: string; args?: Record<string, string> | undefined }
  /** Leaves a question on the face unanswered. */
  | { to: 'face' }
  | { to: 'prompt' }
  | { to: 'back' }
  | { to: 'page'; page: number }
  | { to: 'value'; value: Value }
  /** Sets a field that stands beside the question, or with no value asks for it. */
  | { to: 'field'; name: string; value?: Value };

export function writePick(pick: Pick): string {
  if (pick.to === 'menu') return `/${pick.path}`;
  if (pick.to === 'action') return `!${pick.id}${pick.args ? `?${new URLSearchParams(pick.args)}` : ''}`;
  if (pick.to === 'face') return '.';
  if (pick.to === 'page') return `>${pick.page}`;
  if (pick.to === 'prompt') return '?';
  if (pick.to === 'back') return '<';
  if (pick.to === 'field')
    return `+${pick.name}${pick.value === undefined ? '' : writePick({ to: 'value', value: pick.value })}`;
  return typeof pick.value === 'string' ? `=${pick.value}` : `#${pick.value}`;
}

const LITERALS = new Map<string, boolean | null>([
  ['true', true],
  ['false', false],
  ['null', null],
]);

export function readPick(text: string): Pick | undefined {
  const rest = text.slice(1);
  switch (text.charAt(0)) {
    case '/':
      return { to: 'menu', path: rest };
    case '!': {
      const [id = '', args] = rest.split('?');
      return { to: 'action', id, ...(args && { args: Object.fromEntries(new URLSearchParams(args)) }) };
    }
    case '.':
      return { to: 'face' };
    case '?':
      return { to: 'prompt' };
    case '<':
      return { to: 'back' };
    case '>':
      return { to: 'page', page: Number.parseInt(rest, 10) || 0 };
    case '+': {
      const [name = ''] = rest.split(/[=#]/, 1);
      const set = readPick(rest.slice(name.length));
      return set?.to === 'value' ? { to: 'field', name, value: set.value } : { to: 'field', name };
    }
    case '=':
      return { to: 'value', value: rest };
    case '#':
      return { to: 'value', value: LITERALS.has(rest) ? (LITERALS.get(rest) ?? null) : Number(rest) };
    default:
      return undefined;
  }
}
