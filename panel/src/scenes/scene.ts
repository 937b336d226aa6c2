import type { FighterView, FightView, TableView } from '../../../src/rules/core/scene-view.ts';
import type { ShownScene } from '../../../src/sim/play/show-scene.ts';
import { fields, type Schema, text } from '../form/schema.ts';
import { listed } from '../ui/words.ts';

export type Kind = 'fights' | 'tables';

export type Fighter = FighterView;
export type Fight = ShownScene<FightView>;
export type GameTable = ShownScene<TableView>;

export const isFight = (scene: ShownScene): scene is Fight => scene.kind === 'fight';
export const isTable = (scene: ShownScene): scene is GameTable => scene.kind === 'table';

export const nameIn = ({ names }: Pick<ShownScene, 'names'>, character: string): string =>
  names[character] ?? 'Someone';

export function titleOf(scene: ShownScene): string {
  if (scene.unreadable) return `A ${scene.kind} that cannot be read`;
  if (isTable(scene)) return scene.name ?? `${nameIn(scene, scene.gm)}'s table`;

  const sides = [...new Set(scene.fighters.map(({ side }) => side))].map((side) => {
    const names = scene.fighters.filter((one) => one.side === side).map(({ character }) => nameIn(scene, character));
    return listed(names.length > 3 ? [...names.slice(0, 2), `${names.length - 2} more`] : names);
  });
  return sides.join(' v ');
}

export const REASON: Schema = text('Reason', 300, 'The players are told this, and it goes in the audit log.');

export const withReason = (asked: Record<string, Schema>, optional: string[] = []): Schema =>
  fields({ ...asked, reason: REASON }, optional);
