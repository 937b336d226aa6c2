/** The moves of a character's that can stop a fight to ask them something. */

import { BY_DAMAGE, type StandingQuestion } from '../../core/standing-answers.ts';
import { TIERS } from '../definition/checks.ts';
import { isAttack, type Move, type Option } from '../definition/move.ts';
import { isAmong, namesOf } from '../state/action.ts';
import { hasOwnMove, movesOf } from '../state/catalog.ts';
import { definitionOf, fromExtensions, type World } from '../state/game.ts';
import type { Sheet } from '../state/sheet.ts';
import { statusOptions } from '../state/troubles.ts';

/** Each once, though several outcomes offer it. */
export const optionsIn = (options: readonly Option[]): StandingQuestion['options'] =>
  options
    .filter((option, at) => options.findIndex(({ id }) => id === option.id) === at)
    .map(({ id, label, note }) => ({ id, label, ...(note && { note }) }));

const RETAKE: StandingQuestion = {
  move: 'saving-throw',
  name: 'Retaking a save',
  options: [
    { id: 'roll', label: 'Roll at once' },
    { id: 'decline', label: 'Decline' },
  ],
};

function whensOf({ kind, triggers = [] }: Move): StandingQuestion['whens'] {
  if (kind === 'interrupt') return BY_DAMAGE;
  return triggers.some(({ asks }) => asks) ? ['always', 'never'] : [];
}

export function standingQuestions(world: World, sheet: Sheet): StandingQuestion[] {
  const definition = definitionOf(world);
  const { moves, fight, statuses, saves } = definition;
  const pressed = Object.entries(moves).filter(
    ([id, { button }]) => (button || fight.attacks.includes(id)) && hasOwnMove(world, sheet, id),
  );
  const held = [...new Map([...pressed, ...movesOf(world, sheet)])];
  const changes = held.flatMap(([, one]) => one.changes ?? []);
  const own = held.map(([move, written]) => ({
    move,
    name: written.name,
    options: optionsIn([
      ...TIERS.flatMap((tier) => written[tier]?.options ?? []),
      ...changes
        .filter((one) => isAmong(namesOf({ ...written, id: move, attack: isAttack(written) }), one))
        .flatMap(({ options, asks }) => [...options, ...(asks?.options ?? [])]),
    ]),
    whens: whensOf(written),
  }));
  const tags = new Set(Object.values(statuses).flatMap(({ tag }) => tag ?? []));
  const suffered = [...tags].map((tag): StandingQuestion => {
    const names = Object.keys(statuses).filter((name) => statuses[name]?.tag === tag);
    return { move: tag, name: `Taking a ${tag}`, options: statusOptions(definition, names, tag) };
  });
  return [...own, ...fromExtensions(world, 'questions').flat(), ...suffered, ...(saves ? [RETAKE] : [])].filter(
    ({ options = [], whens = [] }) => options.length + whens.length > 0,
  );
}
