/** A fighter on the HUD's face, and a fight over its Stone. */

import type { Gauge, Glance, Standing, Standings } from '../../../rules/core/glance.ts';
import { soonest } from '../../../rules/core/scene.ts';
import { who } from '../../../rules/core/text.ts';
import { troubles } from '../character/sheet.ts';
import { showInHand } from '../character/weapons.ts';
import type { View } from '../game.ts';
import { checkPosted } from '../moves/attack.ts';
import { restSeconds } from '../resolving/resting.ts';
import { bondsOf, plight } from '../spoils/bonds.ts';
import { boardHeading, situation } from './display.ts';
import { everyone, type Fight, type Fighter, fightOf, isAbsent, SIDES } from './fight.ts';

export function glance(view: View): Glance {
  const sheet = view.sheet(view.me);
  const fight = fightOf(view);
  const gauges: Gauge[] = [
    { label: 'HP', value: sheet.hp, most: sheet.maxHp, kind: 'health' },
    { label: 'Mana', value: sheet.mana, most: sheet.maxMana, kind: 'power' },
  ];
  const pressing = fight ? undefined : plight(view, sheet).at(-1);
  const { turn, absent, gathering } = view.scene.clocks;
  const restEnds = sheet.restingSince === null ? null : sheet.restingSince + restSeconds(view) * 1000;
  return {
    gauges: gauges.filter(({ most }) => most > 0),
    conditions: [...(bondsOf(view, sheet) ? ['captive'] : []), ...troubles(sheet)],
    notes: [showInHand(view, sheet)],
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
    health: sheet && { value: sheet.hp, most: sheet.maxHp },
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
