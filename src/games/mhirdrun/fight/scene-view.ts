/** A fight as the staff routes and the panel show it. */
import type { Args } from '../../../rules/core/form.ts';
import { worded } from '../../../rules/core/phrase.ts';
import { soonest } from '../../../rules/core/scene.ts';
import type { FighterView, FightView, Section } from '../../../rules/core/scene-view.ts';
import { capitalized, who } from '../../../rules/core/text.ts';
import { troubles } from '../character/sheet.ts';
import { inHand } from '../character/weapons.ts';
import type { View } from '../game.ts';
import { answersInWords } from '../moves/six-questions.ts';
import { isVoided } from './ending.ts';
import {
  everyone,
  type Fight,
  type Fighter,
  fighterOf,
  idsOf,
  isAbsent,
  isNpc,
  isOverTwoToOne,
  standing,
} from './fight.ts';

/** Anyone this near a fighter counts as watching. */
const WATCHING_METRES = 20;

function summary(view: View, fight: Fight, fighter: Fighter): string {
  const sheet = view.sheet(fighter.character);
  const notes = [
    inHand(view, sheet)?.name ?? 'unarmed',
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

const spaced = (id: string): string => id.replaceAll('-', ' ');

function badges({ fates }: Fight, { character, out }: Fighter): FighterView['badges'] {
  const fate = fates[character]?.fate;
  return [
    ...(out ? [{ text: capitalized(out), tone: 'bad' as const }] : []),
    ...(fate ? [{ text: fate === 'undecided' ? 'Fate undecided' : capitalized(fate), tone: 'warn' as const }] : []),
  ];
}

/** What each storyteller answered to the six questions about a death. */
function answerSections({ fates }: Fight): Section[] {
  return Object.entries(fates)
    .map(([victim, fate]) => ({
      title: `${who(fate.storyteller ?? '')}'s answers about ${who(victim)}`,
      items: answersInWords(fate).map(({ question, yes }) => ({ name: yes ? 'Yes' : 'No', text: question })),
    }))
    .filter(({ items }) => items.length > 0);
}

export function show(view: View): FightView & Args {
  const fight = view.scene.state;
  if (!fight) throw new Error(`Scene ${view.scene.id} is not a fight`);
  const { clocks, pause } = view.scene;
  const { phase, round, order, zone, initiator, controller, locked, ending } = fight;
  return {
    kind: 'fight',
    locksAt: phase === 'gathering' && !pause ? (clocks.gathering?.at ?? null) : null,
    turnEndsAt: pause ? null : soonest([clocks.turn, clocks.absent]),
    warnings: phase !== 'ended' && isOverTwoToOne(fight) ? ['More than two to one: the defenders may run free.'] : [],
    sections: answerSections(fight),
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
      const { hp, maxHp } = view.exists(character) ? view.sheet(character) : { hp: 0, maxHp: 0 };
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
    twoToOne: isOverTwoToOne(fight),
    ending: phase === 'ended' && ending ? worded(ending) : null,
    fates: Object.entries(fight.fates).map(([character, fate]) => ({
      character,
      ...fate,
      questions: answersInWords(fate),
    })),
    voided: isVoided(fight),
    bystanders: bystanders(view, fight),
  };
}
