/** A fight as players see it: the hover text of its Stone and of a HUD, the HUD's face, and the Stone's signs. */

import type { Gauge, Glance, Standing, Standings } from '../../core/glance.ts';
import { SIDE_MARKS } from '../../core/glance.ts';
import { soonest } from '../../core/scene.ts';
import { capitalized, duration, listed, who } from '../../core/text.ts';
import { barsInWords, barsOn } from '../state/bars.ts';
import { bondsOf, plight, plightInWords } from '../state/bonds.ts';
import { everyone, type Fight, type Fighter, fighterOf, fightOf, idsOf, isAbsent, SIDES } from '../state/fight.ts';
import { definitionOf, fromExtensions, type View } from '../state/game.ts';
import { restSeconds } from '../state/resting.ts';
import { type Sheet, troubles } from '../state/sheet.ts';
import { checkPosted } from './opening.ts';

export const notesOn = (view: View, sheet: Sheet): string[] =>
  fromExtensions(view, 'note').map((note) => note(view, sheet));

function waitingFor({ scene, me }: View): string[] {
  const characters: string[] = [];
  for (const { waits, to } of scene.prompts) if (waits) characters.push(...to);
  return characters.length > 0 ? [`Waiting for ${listed(characters.map((id) => (id === me ? 'YOU' : who(id))))}`] : [];
}

/** How long the present wait has left: for an answer, a turn, or the sides to gather. */
function clock({ scene, now }: View): string[] {
  if (scene.pause) return ['Clocks paused'];
  const asked = scene.prompts.filter(({ waits }) => waits);
  const { turn, absent, gathering } = scene.clocks;
  const at = soonest(asked.length > 0 ? asked : [turn, absent, gathering]);
  return at === null ? [] : [`${duration(Math.max(1, at - now) / 1000)} left`];
}

function boardHeading(view: View, fight: Fight): string[] {
  const warning = fromExtensions(view, 'warning').flatMap((warn) => warn(fight) ?? []);
  if (fight.turn) return [`Round ${fight.round}: ${who(fight.turn.of)}'s turn`, ...clock(view), ...warning];
  return [fight.locked ? 'Sides locked' : 'Gathering: touch to join', ...warning, ...clock(view)];
}

export function board(view: View): string {
  const fight = fightOf(view);
  if (!fight) return 'The fight is over.';
  const order = fight.order.map((id) => {
    const out = fighterOf(view, id)?.out ?? (isAbsent(fight, id) && 'absent');
    const mark = SIDE_MARKS[fighterOf(view, id)?.side === 'attackers' ? 0 : 1];
    return `${id === fight.turn?.of ? '> ' : ''}${mark} ${who(id)}${out ? ` (${out})` : ''}`;
  });
  if (fight.turn) return [...boardHeading(view, fight), ...order].join('\n');
  const sides = SIDES.map(
    (side) => `${side === 'attackers' ? '' : 'v '}${idsOf(everyone(fight, side)).map(who).join(', ')}`,
  );
  return [
    ...boardHeading(view, fight),
    ...(order.length > 0 ? order : sides),
    `Controller: ${who(fight.controller)}`,
  ].join('\n');
}

function situation(view: View): string[] {
  const [fight, fighter] = [fightOf(view), fighterOf(view, view.me)];
  if (!fight || !fighter) {
    const { restingSince, condition } = view.sheet(view.me);
    const plight = plightInWords(view, view.sheet(view.me));
    if (plight.length > 0) return [...(restingSince === null ? [] : ['Resting']), ...plight];
    if (restingSince !== null) return ['Resting'];
    if (condition === 'dead') return ['Make a new character under the cog'];
    return condition === 'well' && checkPosted(view) ? ['Post in local chat before you attack'] : [];
  }
  const whose = fight.turn?.of === view.me ? 'YOUR TURN' : `${who(fight.turn?.of ?? '')}'s turn`;
  const awaited = !fight.locked && fighter.came === 'founder' && !fighter.ready && view.me !== fight.controller;
  const next = awaited ? '\nPress Ready once your side has joined' : '';
  const gathering = `${fight.locked ? 'Sides locked' : 'Sides gathering'}: you are with the ${fighter.side}${next}`;
  return [fight.turn ? `Round ${fight.round}: ${whose}` : gathering, ...waitingFor(view)];
}

export function status(view: View): string {
  if (!view.me || !view.exists(view.me)) return board(view);
  const sheet = view.sheet(view.me);
  const vitals = [...barsInWords(definitionOf(view), sheet), ...notesOn(view, sheet)];
  const lines = [
    vitals.filter(Boolean).join(', '),
    troubles(sheet).join(', '),
    ...situation(view),
    ...(fighterOf(view, view.me) ? clock(view) : []),
  ];
  return lines.filter(Boolean).join('\n');
}

export function glance(view: View): Glance {
  const sheet = view.sheet(view.me);
  const fight = fightOf(view);
  const definition = definitionOf(view);
  const kindOf = (key: string): Gauge['kind'] =>
    key === 'hp' ? 'health' : definition.bars[key]?.starts === 'empty' ? 'strain' : 'power';
  const bars = barsOn(definition, sheet);
  const pressing = fight ? undefined : plight(view, sheet).at(-1);
  const { turn, absent, gathering } = view.scene.clocks;
  const restEnds = sheet.restingSince === null ? null : sheet.restingSince + restSeconds(view) * 1000;
  return {
    gauges: bars.map(({ key, name, value, max }) => ({
      label: capitalized(name),
      value,
      most: max,
      kind: kindOf(key),
    })),
    conditions: [...(bondsOf(view, sheet) ? ['captive'] : []), ...troubles(sheet)],
    notes: [...(sheet.tempHp ? [`+${sheet.tempHp} temporary HP`] : []), ...notesOn(view, sheet)],
    // The last line is the most pressing: a wait comes after the turn that it holds up.
    situation: pressing?.text ?? situation(view).join('\n').split('\n').at(-1) ?? '',
    acting: fight?.turn?.of === view.me,
    until: pressing?.until ?? (fight ? soonest([turn, absent, gathering]) : restEnds),
    awaitsPost: !fight && checkPosted(view) !== undefined,
  };
}

function standingOf(view: View, fight: Fight, { character, out }: Fighter): Standing {
  const sheet = view.exists(character) ? view.sheet(character) : undefined;
  return {
    character,
    place: fight.order.indexOf(character) + 1 || undefined,
    turn: fight.turn?.of === character,
    health: sheet && definitionOf(view).bars.hp && { value: sheet.hp, most: sheet.maxHp },
    note: out ?? (isAbsent(fight, character) ? 'absent' : undefined),
  };
}

export function standings(view: View): Standings {
  const fight = fightOf(view);
  if (!fight) return { heading: 'The fight is over.', sides: [] };
  return {
    heading: [...boardHeading(view, fight), ...(fight.turn ? [] : [`Controller: ${who(fight.controller)}`])].join('\n'),
    sides: SIDES.map((side) =>
      everyone(fight, side)
        .map((fighter) => standingOf(view, fight, fighter))
        .sort((a, b) => (a.place ?? 0) - (b.place ?? 0)),
    ),
  };
}
