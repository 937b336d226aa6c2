/** Where the attackers are more than twice the defenders, each defender may get away on their first turn with no roll. */

import { isFlight } from '../../../rules/combat/definition/move.ts';
import { everyone, type Fight, fighterOf, fightOf, standing } from '../../../rules/combat/state/fight.ts';
import { definitionOf, type Extension, type View } from '../../../rules/combat/state/game.ts';
import { phrases } from '../../../rules/core/phrase.ts';
import { who } from '../../../rules/core/text.ts';

const GATHER_LINES = phrases('gather', {
  overwhelming: (flight = 'Run Away') =>
    `Warning: the attackers are more than 2 to 1. As it stands, each defender may ${flight} without dice.`,
});
const TURN_LINES = phrases('turn', {
  freeRun: (flight = 'Run Away') =>
    `It is more than 2 to 1: on their first turn, each defender may ${flight} without dice.`,
});
const RUN_LINES = phrases('run-away', {
  free: (by: string) => `${who(by)} runs from odds of more than 2 to 1, and escapes without a roll.`,
});

/** The name of the game's own move for getting away, where it does not have Run Away. */
function ownFlight(view: View): string | undefined {
  const { extensions, moves } = definitionOf(view);
  return extensions['run-away'] ? undefined : Object.values(moves).find(isFlight)?.name;
}

const isOverwhelming = (fight: Fight): boolean =>
  !fight.encounter && everyone(fight, 'attackers').length > 2 * everyone(fight, 'defenders').length;

/** Whether to warn of it. Once the fight runs, that is for as long as a defender may still run without dice. */
const isOverTwoToOne = (fight: Fight): boolean =>
  fight.hasRun ? standing(fight).some(({ freeRun }) => freeRun) : isOverwhelming(fight);

export const twoToOne: Extension = {
  sidesChange(play, fight) {
    if (isOverwhelming(fight) && !fight.hasRun) play.say(GATHER_LINES.overwhelming(ownFlight(play)));
  },
  fightStarts(play, fight) {
    if (!isOverwhelming(fight)) return;
    for (const defender of everyone(fight, 'defenders')) defender.freeRun = true;
    play.say(TURN_LINES.freeRun(ownFlight(play)));
  },
  sureHit: (view, by, { flees }) =>
    flees && fightOf(view)?.turn?.of === by && fighterOf(view, by)?.freeRun ? RUN_LINES.free(by) : undefined,
  warning: (fight) => (isOverTwoToOne(fight) ? 'Over 2:1: defenders may run free' : undefined),
  show(fight, shown) {
    const warnings =
      fight.phase !== 'ended' && isOverTwoToOne(fight) ? ['More than two to one: the defenders may run free.'] : [];
    return { ...shown, twoToOne: isOverTwoToOne(fight), warnings: [...shown.warnings, ...warnings] };
  },
};
