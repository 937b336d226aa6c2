/** A menu lists what may be done now. On a turn, a move that may not keeps its place, in brackets. */

import type { Controls } from './action.ts';
import { type Action, legalChoices, nextField, oddsOf, viable, WAITING, whyNot, withChoice } from './action.ts';
import type { Button, Screen } from './screen.ts';

const COG = 'Cog';

const backTo = (path: string): Button => ({ label: 'Back', pick: { to: 'menu', path } });

function under(path: string, { form: { menu } }: Action): boolean {
  return menu !== undefined && (path === '' || menu === path || menu.startsWith(`${path}/`));
}

function isUnlisted({ form, context }: Action): boolean {
  return form.unlisted?.(context({})) ?? false;
}

/** A move with only one target is rolled at a press, so the menu itself gives the target and the odds. */
function foregone(action: Action): string | undefined {
  const asked = Object.values(action.form.fields ?? {})[0]?.skipIfAlone ? nextField(action, {}) : undefined;
  const [choice, second] = asked && action.form.odds ? legalChoices(action, {}, asked) : [];
  const odds = asked && choice && !second && !choice.deliberate && oddsOf(action, withChoice({}, asked, choice));
  return odds ? `${asked.field.friendly ? 'on' : 'against'} ${choice.label}, ${odds}` : undefined;
}

/** By command: why it cannot be played. A dialog cannot dim a button, and without it the next would slide under the finger. */
function barredKeys(controls: Controls): Map<string, string> {
  const barred = new Map<string, string>();
  for (const { command, args } of controls.keys()) {
    const action = args ? undefined : controls.action(command);
    const error = action && whyNot(action, {});
    if (error && WAITING.includes(error)) return new Map();
    if (error) barred.set(command, error.replaceAll('-', ' '));
  }
  return barred;
}

/** The keys that fill in a field of their command, as a caster's spells do. */
function filledKeys(controls: Controls): Button[] {
  return controls.keys().flatMap(({ command, args, label, note }): Button[] => {
    const action = args && controls.action(command);
    if (!action || !args || !label) return [];
    const [error, pick] = [whyNot(action, args), { to: 'action', id: command, args } as const];
    if (!error) return [{ label, note, pick }];
    return WAITING.includes(error) ? [] : [{ label: `(${label})`, note: error.replaceAll('-', ' '), pick }];
  });
}

export function menuScreen(controls: Controls, path: string, page = 0): Screen {
  const buttons = path ? [] : filledKeys(controls);
  const submenus = new Map<string, Button>();
  const barred = path ? undefined : barredKeys(controls);
  for (const action of controls.actions().filter((candidate) => under(path, candidate))) {
    const { id, label, menu = '' } = action.form;
    const [name = ''] = menu.slice(path.length).split('/').filter(Boolean);
    const why = name ? undefined : barred?.get(id);
    if (why) buttons.push({ label: `(${label})`, note: why, pick: { to: 'action', id } });
    if (why || submenus.has(name) || !viable(action, {}) || isUnlisted(action)) continue;
    if (name) submenus.set(name, { label: name, pick: { to: 'menu', path: path ? `${path}/${name}` : name } });
    else buttons.push({ label, note: foregone(action), pick: { to: 'action', id } });
  }
  const parent = path.split('/').slice(0, -1).join('/');
  if (path && buttons.length + submenus.size === 0) return menuScreen(controls, parent);

  if (!path && controls.prompts().length > 0) buttons.unshift({ label: 'Answer', pick: { to: 'prompt' } });
  buttons.push(...[...submenus.values()].sort((a, b) => Number(a.label === COG) - Number(b.label === COG)));
  if (buttons.length === 0)
    return { tell: 'There is nothing for you to do here now. Touch your HUD for your own menu.' };
  const text = path ? path.replaceAll('/', ' > ') : controls.heading();
  return {
    dialog: { text, buttons, foot: path ? [backTo(parent)] : [], page, token: { menu: path, ...controls.mark() } },
  };
}
