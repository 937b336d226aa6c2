/** What a game adds to the scene that the staff routes show, which their types leave open. */
import type { Section } from '../../../src/rules/core/table/table.ts';
import type { WatchedFighter } from '../../../src/sim/people/player-view.ts';
import type { ShownScene } from '../../../src/sim/play/show-scene.ts';
import { fields, type Schema, text } from '../form/schema.ts';
import { listed } from '../ui/words.ts';

export type Kind = 'fights' | 'tables';

export interface Fighter extends WatchedFighter {
  /** What let them join late. */
  exception: string | null;
}

export interface Fight extends ShownScene {
  phase: 'gathering' | 'running' | 'ended';
  round: number;
  turn: string | null;
  order: string[];
  fighters: Fighter[];
  twoToOne: boolean;
  ending: string | null;
  fates: {
    character: string;
    storyteller: string | null;
    fate: string;
    note: string;
    questions: { question: string; yes: boolean }[];
  }[];
  voided: boolean;
}

export interface GameTable extends ShownScene {
  gm: string;
  seated: string[];
  sections: Section[];
}

export const isFight = (scene: ShownScene): scene is Fight => 'fighters' in scene;
export const isTable = (scene: ShownScene): scene is GameTable => 'sections' in scene;

export const nameIn = ({ names }: Pick<ShownScene, 'names'>, character: string): string =>
  names[character] ?? 'Someone';

export function titleOf(scene: ShownScene): string {
  if (isTable(scene)) return `${nameIn(scene, scene.gm)}'s table`;
  if (!isFight(scene)) return 'Taken back';
  const sides = [...new Set(scene.fighters.map(({ side }) => side))].map((side) => {
    const names = scene.fighters.filter((one) => one.side === side).map(({ character }) => nameIn(scene, character));
    return listed(names.length > 3 ? [...names.slice(0, 2), `${names.length - 2} more`] : names);
  });
  return sides.join(' v ');
}

export const REASON: Schema = text('Reason', 300, 'The players are told this, and it goes in the audit log.');

export const withReason = (asked: Record<string, Schema>, optional: string[] = []): Schema =>
  fields({ ...asked, reason: REASON }, optional);
