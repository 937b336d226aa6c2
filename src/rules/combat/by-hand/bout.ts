/** A bout: a fight by consent, which costs nothing and shields nobody. */

import { id } from '../../../shared/input.ts';
import { isRefusal, type Refusal, refuse } from '../../../shared/refusal.ts';
import { nearbyChoices } from '../../core/character-choices.ts';
import { checkClock } from '../../core/clocks.ts';
import { copy, same } from '../../core/patch.ts';
import { phrases } from '../../core/phrase.ts';
import { who } from '../../core/text.ts';
import { askConsent, isAccepted, isStillSo } from '../fight/consent.ts';
import { forceEnd, keepAwake } from '../fight/ending.ts';
import { arrive } from '../fight/gathering.ts';
import { newFight } from '../fight/opening.ts';
import { checkAble, checkAtPeace } from '../state/allowed.ts';
import { checkUnbound } from '../state/bonds.ts';
import { everyone, fighterOf, fightOf } from '../state/fight.ts';
import { command, type Extension, step, type View } from '../state/game.ts';
import { takeOut } from '../state/leaving.ts';
import { breakRest } from '../state/resting.ts';
import type { Sheet } from '../state/sheet.ts';
import { checkOpenTo, NO_SUCH_TARGET } from '../state/targets.ts';

/** All of a sheet that a fight can change, but for a rest, which a bout breaks. */
const PUT_BACK = [
  ...(['hp', 'mana', 'bars', 'tempHp', 'condition', 'statuses', 'troubledAt', 'holding', 'sustains'] as const),
  ...(['weapon', 'shield', 'shieldDropped', 'ammo', 'quiver', 'used', 'readyAt'] as const),
  ...(['headStart', 'fled', 'escapingUntil', 'outOfReachUntil', 'foughtAt'] as const),
];

const partOf = (sheet: Partial<Sheet>, fields: readonly (keyof Sheet)[]): Partial<Sheet> =>
  copy(Object.fromEntries(fields.flatMap((field) => (sheet[field] === undefined ? [] : [[field, sheet[field]]]))));

const LINES = phrases('bout', {
  challenges: (by: string, target: string) => `${who(by)} challenges ${who(target)} to a bout.`,
  ask: (by: string) =>
    `${who(by)} challenges you to a bout. Nobody dies, nothing is won or lost, and your sheet is put back afterwards. Do you accept?`,
  accepts: (by: string) => `${who(by)} accepts the bout.`,
  beaten: (loser: string) => `${who(loser)} is beaten.`,
  putBack: 'Both are as they were before it.',
  attacked: 'one of its fighters is in real danger',
});

function checkBout(view: View, target: string | undefined): Refusal | undefined {
  const own = checkAtPeace(view, 'A bout') ?? checkUnbound(view, view.sheet(view.me));
  if (own || !target) return own;
  if (!view.exists(target)) return NO_SUCH_TARGET;
  if (view.facts.samePerson(view.me, [target])) return refuse('bad-target', 'A bout is with another player.');
  const isUnfit = checkAble(view, target) ?? checkUnbound(view, view.sheet(target)) ?? view.facts.owesAnswer(target);
  return (
    checkOpenTo(view, target) ?? (isUnfit ? refuse('bad-target', `${who(target)} cannot fight just now.`) : undefined)
  );
}

const answered = step<{ by: string; target: string }>('bout-answered', (play, { by, target }, answer) =>
  play.actAs(by, () => {
    if (!isAccepted(play, by, answer) || !isStillSo(play, [by, target], () => checkBout(play, target))) return;
    const fight = { ...newFight(play, by), bout: true, locked: true, hasShuffled: true, order: [target, by] };
    play.scene.state = fight;
    play.say(LINES.accepts(target));
    for (const one of [by, target]) {
      breakRest(play, one);
      play.sheet(one).beforeBout = partOf(play.sheet(one), PUT_BACK);
      arrive(play, fight, one, one === by ? 'attackers' : 'defenders', 'founder');
    }
    keepAwake(play);
  }),
);

const bout = command({
  id: 'bout',
  label: 'Bout',
  menu: 'By hand',
  aliases: ['spar'],
  mostPerHour: 30,
  help: 'Asks someone near you for a friendly fight. It ends at 0 HP, earns nothing, and both sheets are then put back.',
  fields: { target: { schema: id, ask: 'A bout with whom?', choices: nearbyChoices } },
  check(view, { target }) {
    const isAsked = target && view.facts.isAsked(target, 'consent', view.me);
    return (
      checkBout(view, target) ??
      (isAsked ? refuse('answer-first', `${who(target)} has yet to answer what you last asked.`) : undefined)
    );
  },
  play(play, { target }) {
    play.say(LINES.challenges(play.me, target));
    askConsent(play, [target], LINES.ask(play.me), answered({ by: play.me, target }));
  },
});

export const breakOff = command({
  id: 'break-off',
  label: 'Break off',
  sentBy: 'server',
  by: 'either',
  undo: 'part',
  check: checkClock,
  play(play) {
    const fight = fightOf(play);
    if (fight) forceEnd(play, fight, LINES.attacked);
  },
});

export const bouts: Extension = {
  commands: [bout, breakOff],
  before: 'yield',
  fallsAtOnce(play, victim) {
    const fighter = fightOf(play)?.bout && fighterOf(play, victim);
    if (!fighter) return false;
    play.say(LINES.beaten(victim));
    takeOut(play, fighter, 'fallen');
    return true;
  },
  fightEnds(play, fight) {
    if (!fight.bout) return;
    for (const { character } of everyone(fight).filter((one) => play.exists(one.character))) {
      const sheet = play.sheet(character);
      if (!sheet.beforeBout) continue;
      const { maxHp, maxMana, beforeBout } = sheet;
      Object.assign(sheet, { readyAt: undefined }, beforeBout, { beforeBout: undefined });
      Object.assign(sheet, { hp: Math.min(sheet.hp, maxHp), mana: Math.min(sheet.mana, maxMana) });
    }
    play.say(LINES.putBack);
  },
  // What staff correct during a bout is none of the bout's doing, and so stands.
  sheet: (rules) => ({
    ...rules,
    edit(world, sheet, fields) {
      const edited = rules.edit(world, sheet, fields);
      if (isRefusal(edited) || !sheet.beforeBout) return edited;
      const corrected = PUT_BACK.filter((field) => !same(sheet[field], edited[field]));
      return { ...edited, beforeBout: { ...sheet.beforeBout, ...partOf(edited, corrected) } };
    },
  }),
};
