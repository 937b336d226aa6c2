/** The statuses that a game names. One from a move outside a fight stays for an hour, or that cost would mean nothing. */

import { signed } from '../../../dice/roll.ts';
import { phrases } from '../../core/phrase.ts';
import type { PromptOption } from '../../core/scene.ts';
import { picksTaken } from '../../core/standing-answers.ts';
import { listed, spaced, who } from '../../core/text.ts';
import type { Definition, StatusRules } from '../definition/definition.ts';
import { itemOf } from './catalog.ts';
import { fighterOf, fightOf } from './fight.ts';
import { definitionOf, type Play, step, type View } from './game.ts';
import { definedStatus, hasStatus, outlastsRest, putStatus, statusesOn } from './sheet.ts';

const STAYS_MS = 3600_000;

const LINES = phrases('status', {
  given: (on: string, name: string, note: string | undefined) => `${who(on)} is ${name}${note ? ` (${note})` : ''}.`,
  still: (on: string, name: string) => `${who(on)} is still ${name}.`,
  stacked: (on: string, name: string, count: number) => `${who(on)} is ${name} x${count}.`,
  ask: (tag: string) => `You take a ${tag}. Which one?`,
});

/** `-1 STR`. */
const statChanges = ({ stats }: Definition, rules: StatusRules | undefined): string =>
  listed(Object.entries(rules?.stats ?? {}).map(([stat, by]) => `${signed(by)} ${stats[stat]?.name ?? stat}`));

/** With no word in chat. */
export function setStatus(play: Play, on: string, name: string): void {
  const [sheet, fighter] = [play.sheet(on), fighterOf(play, on)];
  const rules = itemOf(definitionOf(play).statuses, name);
  if (!rules) return;
  const { rounds, hours, stacks } = rules;
  const count = (hasStatus(sheet, name) ? (sheet.statuses[name]?.count ?? 1) : 0) + 1;
  if (count === 1 || rounds || hours || stacks)
    putStatus(sheet, {
      ...definedStatus(name, rules),
      ...(hours && { endsAt: play.now + Math.round(hours * 3600_000) }),
      ...(stacks && { count: Math.min(count, stacks) }),
    });
  if (fightOf(play)) delete sheet.troubledAt[name];
  else sheet.troubledAt[name] = play.now;
  if (fighter) fighter.briefStatuses = fighter.briefStatuses.filter((other) => other !== name);
}

export function clearStatus(play: Play, on: string, name: string): void {
  const sheet = play.sheet(on);
  delete sheet.statuses[name];
  delete sheet.troubledAt[name];
}

export function giveStatus(play: Play, on: string, name: string): void {
  const definition = definitionOf(play);
  const note = statChanges(definition, itemOf(definition.statuses, name)) || undefined;
  const had = hasStatus(play.sheet(on), name);
  setStatus(play, on, name);
  const { count = 1 } = play.sheet(on).statuses[name] ?? {};
  if (count > 1) play.say(LINES.stacked(on, spaced(name), count));
  else play.say(had ? LINES.still(on, spaced(name)) : LINES.given(on, spaced(name), note));
}

/** Whether it is one of the game's statuses of this tag, which the character does not have or could have more of. */
export function lacks(view: View, on: string, name: string, tag: string | undefined): boolean {
  const rules = itemOf(definitionOf(view).statuses, name);
  if (!rules || (tag && rules.tag !== tag)) return false;
  const sheet = view.sheet(on);
  return !hasStatus(sheet, name) || (sheet.statuses[name]?.count ?? 1) < (rules.stacks ?? 1);
}

export const lackedBy = (view: View, on: string, tag: string | undefined): string[] =>
  Object.keys(definitionOf(view).statuses).filter((name) => lacks(view, on, name, tag));

/** How a status is known among the options of a prompt: `debility:weak`. */
export const statusOption = (name: string, tag: string | undefined): string => (tag ? `${tag}:${name}` : name);

export const statusPicked = step<string>('status-picked', (play, on, { picks: [pick] }) => {
  if (pick) giveStatus(play, on, pick.slice(pick.indexOf(':') + 1));
});

export const statusOptions = (definition: Definition, names: string[], tag: string | undefined): PromptOption[] =>
  names.map((name) => {
    const note = statChanges(definition, definition.statuses[name]);
    return { id: statusOption(name, tag), label: `Be ${spaced(name)}`, ...(note && { note }) };
  });

/** The sufferer picks one that has the tag. */
export const takeStatus = step<{ on: string; tag: string | undefined }>('take-status', (play, { on, tag }) => {
  const all = statusOptions(definitionOf(play), lackedBy(play, on, tag), tag);
  const [usual] = picksTaken(play, on, tag, { options: all, pick: 1 });
  const options = usual ? all.filter(({ id }) => id === usual) : all;
  play.offerChoice({
    kind: tag ?? 'status',
    to: [on],
    text: LINES.ask(tag ?? 'status'),
    // A fight that is being ended by force waits for nobody.
    options: fightOf(play)?.ending ? options.slice(0, 1) : options,
    picksFor: tag,
    seconds: play.settings.choiceSeconds,
    next: statusPicked(on),
  });
});

/** What they have, each with the seconds until they can be rid of it. */
export function troublesOf(view: View, character: string): { trouble: string; seconds: number }[] {
  const sheet = view.sheet(character);
  return statusesOn(sheet)
    .filter((one) => one.defined && !outlastsRest(one))
    .map(({ name }) => ({
      trouble: name,
      seconds: Math.max(0, (sheet.troubledAt[name] ?? Number.NEGATIVE_INFINITY) + STAYS_MS - view.now) / 1000,
    }));
}

/** Clears those that can be cleared now, and returns them. */
export function clearTroubles(play: Play, character: string): string[] {
  const cleared = troublesOf(play, character).flatMap(({ trouble, seconds }) => (seconds === 0 ? trouble : []));
  for (const name of cleared) clearStatus(play, character, name);
  return cleared;
}
