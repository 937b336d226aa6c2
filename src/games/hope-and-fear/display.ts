/** The table as the HUD, the Stone and the GM's page show it. */

import { type Gauge, type Glance, NOTHING_TO_SHOW } from '../../rules/core/glance.ts';
import type { Section } from '../../rules/core/scene-view.ts';
import { listed, who } from '../../rules/core/text.ts';
import { isGm, players, tableName, tableOf } from '../../rules/table/table.ts';
import type { Threat, View } from './game.ts';
import { showPool } from './pool.ts';
import { requestOf, showRequest } from './rolls.ts';
import { showCounters } from './sheet.ts';
import { showFeatures } from './threats.ts';

function pending(view: View, character: string): string[] {
  const request = requestOf(view, character);
  const helpers = tableOf(view).helpers[character];
  return [
    ...(request ? [`Asked for ${showRequest(request)}`] : []),
    ...(helpers ? [`Helped by ${listed(helpers.map(who))}`] : []),
  ];
}

export function status(view: View): string {
  const table = view.scene.state;
  const counters = view.me ? [showCounters(view, view.sheet(view.me))] : [];
  if (!table) return [...counters, 'Not at a table'].join('\n');
  if (isGm(view, view.me)) return `You are the GM\n${showPool(table)}`;
  return [...counters, `${tableName(table)}: ${showPool(table)}`, ...pending(view, view.me)].join('\n');
}

export function board(view: View): string {
  const table = view.scene.state;
  if (!table) return '';
  return [
    `Fear ${table.fear}/${view.settings.maxFear}`,
    `Tokens ${table.tokens}${table.trackerOut ? '' : ' (tracker away)'}`,
    tableName(table),
    ...players(view).map((player) => `${who(player)}: Hope ${view.sheet(player).hope}`),
  ].join('\n');
}

export function show(view: View): { fear: number; tokens: number; trackerOut: boolean; sections: Section[] } {
  const { fear, tokens, trackerOut, threats } = tableOf(view);
  const written = (kind: Threat['kind']): Section['items'] =>
    Object.values(threats)
      .filter((threat) => threat.kind === kind)
      .map((threat) => ({ name: threat.name, text: showFeatures(threat) }));
  const sheets = players(view).map((player) => {
    const sheet = view.sheet(player);
    const counters = `${showCounters(view, sheet)}, Evasion ${sheet.evasion}`;
    return { name: who(player), text: [counters, ...pending(view, player)].join('. ') };
  });
  const counters = [
    { name: 'Fear', text: `${fear} of ${view.settings.maxFear}` },
    { name: 'Tokens', text: `${tokens}` },
    { name: 'Action tracker', text: trackerOut ? 'Out' : 'Away' },
  ];
  const sections = [
    { title: 'Counters', items: counters },
    { title: 'Players', items: sheets },
    { title: 'Adversaries', items: written('adversary') },
    { title: 'Environments', items: written('environment') },
  ];
  return { fear, tokens, trackerOut, sections };
}

export function glance(view: View): Glance {
  const table = view.scene.state;
  if (table && isGm(view, view.me)) {
    const gauges: Gauge[] = [{ label: 'Fear', value: table.fear, most: view.settings.maxFear, kind: 'strain' }];
    return { ...NOTHING_TO_SHOW, gauges, notes: [showPool(table)], situation: 'You are the GM' };
  }
  const { hp, maxHp, hope, stress, maxStress } = view.sheet(view.me);
  return {
    ...NOTHING_TO_SHOW,
    gauges: [
      { label: 'HP', value: hp, most: maxHp, kind: 'health' },
      { label: 'Hope', value: hope, most: view.settings.maxHope, kind: 'power' },
      { label: 'Stress', value: stress, most: maxStress, kind: 'strain' },
    ],
    notes: table ? [showPool(table)] : [],
    situation: table ? (pending(view, view.me)[0] ?? `At ${tableName(table)}`) : 'Not at a table',
    acting: table !== null && requestOf(view, view.me) !== undefined,
  };
}
