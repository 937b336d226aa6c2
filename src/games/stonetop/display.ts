/** The table as the HUD and the GM's page show it. */

import type { Glance } from '../../rules/core/glance.ts';
import { NOTHING_TO_SHOW } from '../../rules/core/glance.ts';
import { worded } from '../../rules/core/phrase.ts';
import type { Section } from '../../rules/core/scene-view.ts';
import { capitalized, counted, who } from '../../rules/core/text.ts';
import { isGm, players, tableName, tableOf } from '../../rules/table/table.ts';
import { showMove, VISIBILITIES } from './custom-move.ts';
import type { Note, View } from './game.ts';
import { allMoves } from './move-book.ts';
import { showHealth, showProgress, troubles, xpToLevel } from './sheet.ts';

export function status(view: View): string {
  const table = view.scene.state;
  if (table && isGm(view, view.me)) return `You are the GM\n${counted(players(view).length, 'player')} at your table`;
  const own = view.me ? [showHealth(view.sheet(view.me)), showProgress(view.sheet(view.me))] : [];
  return [...own, table ? `At ${tableName(table)}` : 'Not at a table'].join('\n');
}

export function board(view: View): string {
  const table = view.scene.state;
  if (!table) return '';
  return [tableName(table), ...players(view).map((one) => `${who(one)}: ${showHealth(view.sheet(one))}`)].join('\n');
}

export function show(view: View): { fear: number; tokens: number; sections: Section[] } {
  const sheets = players(view).map((player) => {
    const sheet = view.sheet(player);
    return { name: who(player), text: `${showHealth(sheet)}. Armor ${sheet.armor}. ${showProgress(sheet)}.` };
  });
  const moves = VISIBILITIES.map((visibility) => ({
    title: `${capitalized(visibility)} moves`,
    items: allMoves(view)
      .filter((move) => move.visibility === visibility)
      .map((move) => ({ name: move.name, text: showMove(move).map(worded).join(' ') })),
  }));
  const notes = (kind: Note['kind']): Section['items'] =>
    tableOf(view)
      .notes.filter((note) => note.kind === kind)
      .map(({ from, text }) => ({ name: who(from), text }))
      .reverse();
  const sections = [
    { title: 'Players', items: sheets },
    ...moves,
    { title: 'Praise', items: notes('praise') },
    { title: 'Wishes', items: notes('wish') },
  ];
  return { fear: 0, tokens: 0, sections };
}

export function glance(view: View): Glance {
  const table = view.scene.state;
  if (table && isGm(view, view.me))
    return { ...NOTHING_TO_SHOW, situation: `You are the GM of ${counted(players(view).length, 'player')}` };
  const sheet = view.sheet(view.me);
  return {
    ...NOTHING_TO_SHOW,
    gauges: [
      { label: 'HP', value: sheet.hp, most: sheet.maxHp, kind: 'health' },
      { label: 'XP', value: sheet.xp, most: xpToLevel(sheet), kind: 'power' },
    ],
    conditions: troubles(sheet),
    notes: [`Level ${sheet.level}`],
    situation: table ? `At ${tableName(table)}` : 'Not at a table',
  };
}
