/** Sheets and scenes as today's rules expect them, whichever release stored them, and even if they are damaged. */

import type { BaseSheet } from '../rules/core/play.ts';
import type { Ruleset } from '../rules/core/ruleset.ts';
import { blankScene, type Scene } from '../rules/core/scene.ts';
import { readScene, readSheet } from '../rules/core/shape.ts';
import { parseLine } from '../store/parse-line.ts';
import type { Row } from '../store/tables.ts';
import type { StoredScene } from './performed.ts';
import type { Sim } from './sim.ts';

export function sheetOf(sim: Sim, character: Row<'characters'>): BaseSheet {
  return sim.documents.read(character.id, character.sheet, () => {
    const { sheet, lost } = readSheet(sim.games.of(character).stored.sheet, parseLine(character.sheet));
    if (lost.length > 0) sim.host.report(new Error(`The sheet of ${character.id} has no readable ${lost.join(', ')}`));
    return sheet;
  });
}

function readableScene(sim: Sim, row: Row<'scenes'>): Scene | undefined {
  try {
    return readScene(sim.games.of(row), JSON.parse(row.data), Math.max(1, row.version));
  } catch (cause) {
    sim.host.report(new Error(`${row.id} cannot be read, and is set aside`, { cause }));
    return undefined;
  }
}

/** A fight or table with no state is one that was closed because it could not be read. */
export function storedScene(sim: Sim, row: Row<'scenes'>): StoredScene {
  const scene = sim.documents.read(row.id, row.data, () => readableScene(sim, row));
  const readable = scene && (scene.state !== null || row.kind === 'aside');
  return readable ? { row, scene } : { row, scene: blankScene(row.id), unreadable: true };
}

export const membersOf = (ruleset: Ruleset, scene: Scene): Readonly<Record<string, boolean>> =>
  scene.state === null ? {} : ruleset.members(scene.state);
