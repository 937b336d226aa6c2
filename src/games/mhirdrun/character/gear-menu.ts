/** What players change on their own sheets, outside fights. */

import { justFought, outsideFights } from '../../../rules/combat/state/allowed.ts';
import { weaponOf } from '../../../rules/combat/state/catalog.ts';
import { command, type Extension } from '../../../rules/combat/state/game.ts';
import { phrases } from '../../../rules/core/phrase.ts';
import { who } from '../../../rules/core/text.ts';
import { id } from '../../../shared/input.ts';
import { refuse } from '../../../shared/refusal.ts';
import { OWN_SETTINGS } from '../basics/settings.ts';
import {
  checkGear,
  checkOwnsGear,
  checkWeapon,
  fillQuiver,
  MOST_WEAPONS,
  noteOwned,
  type Slot,
  showInHand,
  slotOf,
  weaponField,
  wear,
} from './gear.ts';
import { withGear } from './gear-sheet.ts';
import { checkRace, raceField, raceNamed } from './races.ts';

const MENU = 'Cog/Gear';

const LINES = phrases('gear', {
  carried: (weapon: string, held: boolean) =>
    `You now carry the ${weapon}.${held ? '' : ' Switch It Up takes it in hand.'}`,
  putOn: (name: string) => `You equip your ${name}. It stays on your sheet while you own it.`,
  left: (weapon: string) => `You no longer carry the ${weapon}.`,
  shieldTaken: 'You take up a shield: +1 armor, except while your weapon takes two hands.',
  shieldLeft: 'You leave your shield behind.',
  race: (by: string, race: string) => `${who(by)}'s race is now ${race}.`,
});

const carry = command({
  id: 'carry',
  label: 'Carry weapon',
  menu: MENU,
  fields: { weapon: weaponField },
  check(view, { weapon }) {
    const { weapons } = view.sheet(view.me);
    const refusal = outsideFights(view, 'Choosing weapons');
    if (refusal) return refusal;
    if (weapons.length >= MOST_WEAPONS) return refuse('hands-full', 'You carry three weapons. Leave one first.');
    if (weapon && weapons.includes(weapon)) return refuse('already-carried', 'You carry that one already.');
    return weapon
      ? (checkWeapon(view, weapon) ?? checkOwnsGear(view, `weapon:${weapon}`, weaponOf(view, weapon).name))
      : undefined;
  },
  play(play, { weapon }) {
    const sheet = play.sheet(play.me);
    if (sheet.weapons.length === 0) sheet.weapon = weapon;
    sheet.weapons.push(weapon);
    noteOwned(play, `weapon:${weapon}`);
    fillQuiver(play, sheet);
    play.tell(play.me, LINES.carried(weaponOf(play, weapon).name, sheet.weapon === weapon));
  },
});

const leaveWeapon = command({
  id: 'leave-weapon',
  label: 'Leave weapon',
  menu: MENU,
  fields: {
    weapon: {
      schema: id,
      ask: 'Which weapon do you leave behind?',
      choices: (view) => view.sheet(view.me).weapons.map((value) => ({ value, label: weaponOf(view, value).name })),
    },
  },
  check: (view, { weapon }) =>
    outsideFights(view, 'Choosing weapons') ??
    (weapon && !view.sheet(view.me).weapons.includes(weapon)
      ? refuse('not-carried', 'You do not carry that weapon.')
      : undefined),
  play(play, { weapon }) {
    const sheet = play.sheet(play.me);
    sheet.weapons = sheet.weapons.filter((other) => other !== weapon);
    if (sheet.weapon === weapon) sheet.weapon = null;
    delete sheet.worn[`weapon:${weapon}`];
    play.tell(play.me, LINES.left(weaponOf(play, weapon).name));
  },
});

const shieldCommand = (key: string, label: string, held: boolean) =>
  command({
    id: key,
    label,
    menu: MENU,
    check: (view) =>
      outsideFights(view, 'Choosing a shield') ??
      (view.sheet(view.me).shield === held
        ? refuse('no-change', held ? 'You hold a shield already.' : 'You hold no shield.')
        : undefined) ??
      (held ? checkOwnsGear(view, 'shield', 'shield') : undefined),
    play(play) {
      Object.assign(play.sheet(play.me), { shield: held, shieldDropped: false });
      if (held) noteOwned(play, 'shield');
      else delete play.sheet(play.me).worn.shield;
      play.tell(play.me, held ? LINES.shieldTaken : LINES.shieldLeft);
    },
  });

const setRace = command({
  id: 'set-race',
  label: 'Race',
  menu: MENU,
  fields: { race: raceField },
  // A race can bring house moves with it, so it is not for changing between fights.
  check: (view, { race }) =>
    outsideFights(view, 'Changing a sheet') ??
    (view.facts.isEstablished(view.me)
      ? refuse('has-race', 'This character has rolled or been approved, so only staff can change its race.')
      : undefined) ??
    justFought(view, view.sheet(view.me)) ??
    checkRace(view, race),
  play(play, { race: typed }) {
    const race = raceNamed(play, typed);
    play.sheet(play.me).race = race;
    play.tell(play.me, LINES.race(play.me, race));
  },
});

const commands = [
  carry,
  leaveWeapon,
  shieldCommand('take-shield', 'Take shield', true),
  shieldCommand('leave-shield', 'Leave shield', false),
  setRace,
];

export const gear: Extension = {
  commands: commands.map((one) => ({ ...one, inCharacter: false })),
  before: 'skip',
  settings: { ownedGear: OWN_SETTINGS.ownedGear },
  note: showInHand,
  gear: {
    fits: (item) => slotOf(item) !== undefined,
    check: (view, key, item) => checkGear(view, key, item, slotOf(item) as Slot),
    putOn(play, key, item) {
      wear(play, play.sheet(play.me), key, item, slotOf(item) as Slot);
      play.tell(play.me, LINES.putOn(item.name));
    },
  },
};

/** For a sim's own game. A shield comes only as an item there, since 1 armor may be all of a blow. */
export const weaponsAndGear: Extension = {
  ...gear,
  commands: gear.commands?.filter(({ id }) => id === carry.id || id === leaveWeapon.id) ?? [],
  sheet: withGear,
};
