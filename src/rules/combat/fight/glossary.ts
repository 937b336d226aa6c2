/** What each status that a player may see on the face or in chat means. */

import type { Term } from '../../core/glance.ts';
import { who } from '../../core/text.ts';
import type { StatusRules } from '../definition/definition.ts';
import { rulesAlone } from '../definition/in-words.ts';
import { namerIn } from '../definition/sheet-in-words.ts';
import { findMove } from '../state/catalog.ts';
import { fightOf } from '../state/fight.ts';
import { definitionOf, nameOfStat, type View } from '../state/game.ts';
import { isBonus, type Status, spokenName, statusesOn } from '../state/sheet.ts';

const STATES: Record<string, string> = {
  helpless: 'Whoever is helpless can only run away, pass or yield, until they have rested.',
  unconscious: 'Whoever is unconscious can do nothing until they have rested.',
  dead: 'A dead character is played no more. Make another under Cog > Characters, or use Cog > Call staff to dispute it.',
  captive: 'A captive is bound, and cannot fight until they slip free, are released, or the time is up.',
  absent: 'They have left, or their HUD is silent, so their turns pass by themselves until they are back.',
  fallen: 'They came to 0 HP, and are out of the fight.',
  fled: 'They got away. If they stay near, an attack brings them back into the fight.',
  yielded: 'They gave up, and are out of the fight.',
  'out of reach': 'Only ranged attacks reach them, until their next turn.',
};

function meaningOf(view: View, { name, rules = {}, defined, holds, save, ally, by }: Omit<Status, 'at'>): string {
  const nameOf = namerIn(definitionOf(view), (key) => findMove(view, key)?.name ?? key);
  const parts = [
    rules.exposes && 'the next attack on them ignores their armor, and ends it',
    holds && `they can make no move while ${by ? who(by) : 'its caster'} holds them`,
    ally && `an ally with ${ally.hp} HP, which deals ${ally.dice} damage`,
    rulesAlone(rules, nameOf),
  ].filter(Boolean);
  return [
    parts.length > 0
      ? `While someone is ${spokenName({ name, defined })}: ${parts.join('; ')}.`
      : 'It changes no roll by itself.',
    save?.retake && `They roll ${nameOfStat(view, save.stat)} against it after each of their turns.`,
    defined && 'Recover clears it, outside a fight.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** Their own statuses come first, since another's of the same name may differ. */
export function glossary(view: View): Term[] {
  const borne = [view.me, ...Object.keys(fightOf(view)?.fighters ?? {})]
    .filter((one) => view.exists(one))
    .flatMap((one) => statusesOn(view.sheet(one)).filter((status) => !isBonus(status)));
  const defined = Object.entries<StatusRules>(definitionOf(view).statuses).map(([name, rules]) => ({
    name,
    rules,
    defined: true,
  }));
  return [
    ...[...borne, ...defined].map((status) => ({ name: spokenName(status), text: meaningOf(view, status) })),
    ...Object.entries(STATES).map(([name, text]) => ({ name, text })),
  ];
}
