/** A fight as the Stone, a HUD and the staff panel show it. */
import type { Args } from '../../core/form.ts';
import { worded } from '../../core/phrase.ts';
import { soonest } from '../../core/scene.ts';
import type { FighterView, FightView, Section } from '../../core/scene-view.ts';
import { capitalized, duration, listed, who } from '../../core/text.ts';
import { troubles } from '../character/sheet.ts';
import { inHand, showInHand } from '../character/weapons.ts';
import type { View } from '../game.ts';
import { checkPosted } from '../moves/attack.ts';
import { answersInWords } from '../moves/fate.ts';
import { plightInWords } from '../spoils/bonds.ts';
import { isVoided } from './ending.ts';
import {
  everyone,
  type Fight,
  type Fighter,
  fighterOf,
  fightOf,
  idsOf,
  isAbsent,
  isNpc,
  isOverwhelming,
  SIDES,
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

/** Before the fight runs, by the sides as they stand; then for as long as a defender may still run free. */
const isOverTwoToOne = (fight: Fight): boolean =>
  fight.hasRun ? standing(fight).some(({ freeRun }) => freeRun) : isOverwhelming(fight);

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

function waitingFor({ scene, me }: View): string[] {
  const characters = scene.prompts.flatMap(({ waits, to }) => (waits ? to : []));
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

export function boardHeading(view: View, fight: Fight): string[] {
  const warning = isOverTwoToOne(fight) ? ['Over 2:1: defenders may run free'] : [];
  if (fight.turn) return [`Round ${fight.round}: ${who(fight.turn.of)}'s turn`, ...clock(view), ...warning];
  return [fight.locked ? 'Sides locked' : 'Gathering: touch to join', ...warning, ...clock(view)];
}

export function board(view: View): string {
  const fight = fightOf(view);
  if (!fight) return 'The fight is over.';
  const order = fight.order.map((id) => {
    const out = fighterOf(view, id)?.out ?? (isAbsent(fight, id) && 'absent');
    return `${id === fight.turn?.of ? '> ' : ''}${who(id)}${out ? ` (${out})` : ''}`;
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

export function situation(view: View): string[] {
  const [fight, fighter] = [fightOf(view), fighterOf(view, view.me)];
  if (!fight || !fighter) {
    const { restingSince, condition } = view.sheet(view.me);
    const plight = plightInWords(view, view.sheet(view.me));
    if (plight.length > 0) return [...(restingSince === null ? [] : ['Resting']), ...plight];
    if (restingSince !== null) return ['Resting'];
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
  const vitals = [
    `HP ${sheet.hp}/${sheet.maxHp}`,
    sheet.maxMana > 0 && `mana ${sheet.mana}/${sheet.maxMana}`,
    showInHand(view, sheet),
  ];
  const lines = [
    vitals.filter(Boolean).join(', '),
    troubles(sheet).join(', '),
    ...situation(view),
    ...(fighterOf(view, view.me) ? clock(view) : []),
  ];
  return lines.filter(Boolean).join('\n');
}
