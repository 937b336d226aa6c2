/** What a newcomer is told of each class. Staff's own `about` and `suggested` on a class come first. */
import { counted } from '../../../rules/core/text.ts';
import type { CharacterClass } from './classes.ts';

/** Kept out of the catalog, so that sims made before there were descriptions have them too. */
const STANDARD = new Map([
  ['barbarian', ['rage and muscle', 'str con dex wis cha']],
  ['bard', ['songs and charm', 'cha dex int wis con']],
  ['cleric', ['faith and healing', 'wis con str cha int']],
  ['commoner', ['ordinary folk', 'con wis str dex cha']],
  ['druid', ['magic of the wild', 'wis con dex int str']],
  ['fighter', ['master of arms', 'str con dex wis int']],
  ['paladin', ['a sworn champion', 'str cha con wis dex']],
  ['ranger', ['hunter and archer', 'dex wis con str int']],
  ['shaman', ['speaks with spirits', 'wis cha con int dex']],
  ['thief', ['stealth and blades', 'dex int cha con wis']],
  ['witch', ['hexes and brews', 'int wis cha dex con']],
  ['wizard', ['learned spells', 'int wis dex con cha']],
]);

const aboutOf = (key: string, { about }: CharacterClass): string | undefined => about || STANDARD.get(key)?.[0];

/** Short enough for twelve to share one dialog. */
export const classInBrief = (key: string, one: CharacterClass): string =>
  [aboutOf(key, one), `${one.hp} HP`].filter(Boolean).join(', ');

export function classInFull(key: string, one: CharacterClass): string {
  const figures = `${one.hp} HP plus twice CON, ${one.grit} damage${one.mana > 0 ? `, ${counted(one.mana, 'mana', 'mana')}` : ''}`;
  return `${[aboutOf(key, one), figures].filter(Boolean).join('; ')}.`;
}

export const suggestedStats = (key: string, { suggested }: CharacterClass): string[] | undefined =>
  suggested?.length ? suggested : STANDARD.get(key)?.[1]?.split(' ');
