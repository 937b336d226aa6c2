/** A fight as the hover text of its Stone and of a HUD. */
import { soonest } from '../../../rules/core/scene.ts';
import { duration, listed, who } from '../../../rules/core/text.ts';
import { troubles } from '../character/sheet.ts';
import { showInHand } from '../character/weapons.ts';
import type { View } from '../game.ts';
import { checkPosted } from '../moves/attack.ts';
import { plightInWords } from '../spoils/bonds.ts';
import { everyone, type Fight, fighterOf, fightOf, idsOf, isAbsent, isOverTwoToOne, SIDES } from './fight.ts';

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
