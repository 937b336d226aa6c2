/** A fight as the staff routes and the panel show it. */

import type { Args } from '../../core/form.ts';
import { worded } from '../../core/phrase.ts';
import { soonest } from '../../core/scene.ts';
import type { FighterView, FightView } from '../../core/scene-view.ts';
import { capitalized, spaced } from '../../core/text.ts';
import { barsOn } from '../state/bars.ts';
import { everyone, type Fight, type Fighter, fighterOf, idsOf, isAbsent, isNpc, standing } from '../state/fight.ts';
import { definitionOf, fromExtensions, type View } from '../state/game.ts';
import { troubles } from '../state/sheet.ts';
import { notesOn } from './display.ts';
import { isVoided } from './ending.ts';

/** Anyone this near a fighter counts as watching. */
const WATCHING_METRES = 20;

function summary(view: View, fight: Fight, fighter: Fighter): string {
  const sheet = view.sheet(fighter.character);
  const notes = [
    ...barsOn(definitionOf(view), sheet).flatMap(({ key, name, value, max }) =>
      key === 'hp' || key === 'mana' ? [] : `${name} ${value}/${max}`,
    ),
    ...notesOn(view, sheet),
    ...troubles(sheet),
    isAbsent(fight, fighter.character) && 'absent',
    fighter.outOfReach && 'out of reach',
    fighter.clinging && 'hanging on',
    fight.phase === 'running' && !fighter.out && fighter.interruptRound === fight.round && 'Interrupt spent',
    fight.phase === 'gathering' && fighter.ready && 'ready',
  ];
  return notes.filter(Boolean).join(', ');
}

/** Those watching who are on neither side, and so should have left. */
function bystanders(view: View, fight: Fight): string[] {
  if (fight.phase !== 'running') return [];
  const near = idsOf(standing(fight)).flatMap((id) => view.lists.nearby(id, WATCHING_METRES));
  const watching = near.filter(({ id }) => !fighterOf(view, id));
  return [...new Set(watching.map(({ id }) => id))];
}

function badges({ fates }: Fight, { character, out }: Fighter): FighterView['badges'] {
  const fate = fates[character]?.fate;
  return [
    ...(out ? [{ text: capitalized(out), tone: 'bad' as const }] : []),
    ...(fate ? [{ text: fate === 'undecided' ? 'Fate undecided' : capitalized(fate), tone: 'warn' as const }] : []),
  ];
}

export function show(view: View): FightView & Args {
  const fight = view.scene.state;
  if (!fight) throw new Error(`Scene ${view.scene.id} is not a fight`);
  const { clocks, pause } = view.scene;
  const { phase, round, order, zone, initiator, controller, locked, ending } = fight;
  const shown: FightView = {
    kind: 'fight',
    locksAt: phase === 'gathering' && !pause ? (clocks.gathering?.at ?? null) : null,
    turnEndsAt: pause ? null : soonest([clocks.turn, clocks.absent]),
    warnings: [],
    sections: [],
    phase,
    round,
    turn: fight.turn?.of ?? null,
    order,
    zone,
    initiator,
    controller,
    locked,
    fighters: everyone(fight).map((fighter) => {
      const { character, side, out, exception } = fighter;
      const { hp, maxHp } =
        view.exists(character) && definitionOf(view).bars.hp ? view.sheet(character) : { hp: 0, maxHp: 0 };
      const state = view.exists(character) ? summary(view, fight, fighter) : '';
      return {
        character,
        side,
        out: out !== null,
        why: out,
        exception,
        npc: isNpc(view, character),
        hp,
        maxHp,
        summary: state,
        badges: badges(fight, fighter),
        note: exception && `joined as ${spaced(exception)}`,
      };
    }),

    ending: phase === 'ended' && ending ? worded(ending) : null,

    voided: isVoided(fight),
    bystanders: bystanders(view, fight),
  };
  return fromExtensions(view, 'show').reduce((sofar, add) => add(fight, sofar), shown);
}
