/** The starter pack's house moves. They are ours, and not Mhirdrun's. */
import { BARBARIAN_MOVES } from './barbarian.ts';
import { BARD_MOVES } from './bard.ts';
import { CLERIC_MOVES } from './cleric.ts';
import { COMMONER_MOVES } from './commoner.ts';
import { DRUID_MOVES } from './druid.ts';
import { FIGHTER_MOVES } from './fighter.ts';
import { GRANTED_MOVES } from './granted.ts';
import { PALADIN_MOVES } from './paladin.ts';
import { RANGER_MOVES } from './ranger.ts';
import { SHAMAN_MOVES } from './shaman.ts';
import { THIEF_MOVES } from './thief.ts';
import { WITCH_MOVES } from './witch.ts';
import { WIZARD_MOVES } from './wizard.ts';

export const STARTER_MOVES = {
  ...BARBARIAN_MOVES,
  ...BARD_MOVES,
  ...CLERIC_MOVES,
  ...COMMONER_MOVES,
  ...DRUID_MOVES,
  ...FIGHTER_MOVES,
  ...PALADIN_MOVES,
  ...RANGER_MOVES,
  ...SHAMAN_MOVES,
  ...THIEF_MOVES,
  ...WITCH_MOVES,
  ...WIZARD_MOVES,
  ...GRANTED_MOVES,
};
