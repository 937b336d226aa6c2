/** Mhirdrun's part of a sim's rulebook: its classes, house moves and weapons as staff have them now. */

import { moveArticle, shownToAll } from '../../../rules/combat/definition/chapters.ts';
import { catalogOf, isOnOffer, itemOf } from '../../../rules/combat/state/catalog.ts';
import { definitionOf, type World } from '../../../rules/combat/state/game.ts';
import { type Article, type Chapter, present } from '../../../rules/core/chapter.ts';
import type { Item } from '../../../rules/core/goods/items.ts';
import { capitalized, listed } from '../../../rules/core/text.ts';
import { nameKey } from '../../../shared/spelling.ts';
import { STAT_ARRAY, STATS } from '../basics/stats.ts';
import { type CharacterClass, classesOf, classInFull } from './classes.ts';
import { describeWeapon, weaponsOnOffer } from './gear.ts';
import { type HouseMove, houseMoves } from './house-moves.ts';
import type { Race } from './races.ts';

const shown = <Item extends { name: string; hidden?: boolean | undefined }>(
  all: Record<string, Item>,
): [string, Item][] =>
  Object.entries(all)
    .filter(([, item]) => isOnOffer(item) && !item.hidden)
    .sort(([, a], [, b]) => a.name.localeCompare(b.name));

export function mhirdrunChapters(world: World): Chapter[] {
  const classes = shown(classesOf(world));
  const kept = catalogOf<Race>(world, 'races');
  const races = shown(kept).filter(([, { staffOnly }]) => !staffOnly);
  // A move may name a race that staff keep no list of.
  const isKnown = (name: string): boolean =>
    Object.keys(kept).length === 0 || races.some(([, race]) => nameKey(race.name) === nameKey(name));
  const inSight = (move: HouseMove): boolean =>
    move.gained !== 'staff' &&
    (move.races.length === 0 || move.races.some(isKnown)) &&
    (move.classes.length === 0 || classes.some(([key]) => move.classes.includes(key)));
  const moves = shown(catalogOf<HouseMove>(world, 'house-moves')).filter(([, move]) => inSight(move));
  const nameOf = (_: string, id: string): string => moves.find(([key]) => key === id)?.[1].name ?? 'a secret move';
  const articles = (has: (move: HouseMove) => boolean): Article[] =>
    moves
      .filter(([, move]) => has(move))
      .sort(([, a], [, b]) => a.level - b.level)
      .map(([id, move]) => ({
        id,
        name: move.name,
        note: present([
          move.level > 1 && `Level ${move.level}`,
          move.gained === 'level-up' && 'Learned',
          ...move.races.filter(isKnown),
        ]).join(', '),
        text: move.text,
        rules: present([houseMoves.reading?.(move, nameOf)]),
      }));
  const classArticle = ([id, one]: [string, CharacterClass]): Article => ({
    id,
    name: one.name,
    note: one.prestige && `Prestige, from level ${one.prestige.level}`,
    rules: [capitalized(classInFull(id, one))],
    articles: articles((move) => move.classes.includes(id)),
  });
  const raceArticle = ([id, { name, about }]: [string, Race]): Article => ({
    id,
    name,
    text: about,
    rules: [],
    articles: articles((move) => move.races.some((race) => nameKey(race) === nameKey(name))),
  });
  const anyones = articles((move) => move.classes.length === 0 && (move.races.length === 0 || races.length === 0));
  const stats = listed(STATS.map((key) => key.toUpperCase()));
  return present<Chapter>([
    {
      id: 'characters',
      title: 'Your character',
      rules: [
        `You pick a class and a weapon, and may name a race. You place ${listed(STAT_ARRAY.map(String))} on ${stats}.`,
      ],
    },
    { id: 'classes', title: 'Classes', rules: [], articles: classes.map(classArticle) },
    races.length > 0 && { id: 'races', title: 'Races', rules: [], articles: races.map(raceArticle) },
    anyones.length > 0 && { id: 'house-moves', title: 'Moves of any class', rules: [], articles: anyones },
    ...weaponChapters(world),
  ]);
}

function weaponChapters(world: World): Chapter[] {
  const offered = weaponsOnOffer(world).sort((a, b) => a.name.localeCompare(b.name));
  const rows = offered.map((one) => [one.name, describeWeapon(one)]);
  const grids = [{ caption: 'Weapons', headings: ['Weapon', 'Traits'], rows }];
  return rows.length > 0 ? [{ id: 'weapons', title: 'Weapons', rules: [], grids }] : [];
}

/** For a sim's own game: its weapons, and the items on sale that play its moves. Any other item may be a secret. */
export function goodsChapters(world: World): Chapter[] {
  const definition = definitionOf(world);
  const known = shownToAll(definition);
  const shops = shown(catalogOf<{ name: string; wares: { item: string }[] }>(world, 'shops'));
  const sold = shops.flatMap(([, { wares }]) => wares.map(({ item }) => item));
  const articles = shown(catalogOf<Item>(world, 'items')).flatMap(([id, { name, text, ownMove = '' }]) => {
    const move = itemOf(definition.moves, ownMove);
    if (!move || move.hidden || !sold.includes(id)) return [];
    const [played] = moveArticle({ ...known, moves: { ...known.moves, [ownMove]: move } }, ownMove);
    return { id, name, text, rules: played?.rules ?? [] };
  });
  return [
    ...(definition.extensions.gear ? weaponChapters(world) : []),
    ...(articles.length > 0 ? [{ id: 'items', title: 'Items', rules: [], articles }] : []),
  ];
}
