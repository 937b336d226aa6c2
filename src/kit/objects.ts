/** The objects that a sim needs in-world: what each is made of, and what it holds. */

import { GIVER_PARTS, GUARD_PARTS, HUD_PARTS, STONE_PARTS, TITLER_PARTS } from './looks.ts';
import type { Part } from './part.ts';

export interface KitObject {
  name: string;
  /** `link` stands for obelisk-link.lsl. */
  jobs: string[];
  parts: Part[];
  holds: KitObject[];
  /** Where it is worn, as LSL numbers the points, or 0. */
  attachment: number;
  phantom: boolean;
}

const TOP_LEFT = 34;
const SKULL = 2;

function object(parts: Part[], jobs: string[], more: Partial<KitObject> = {}): KitObject {
  return { name: parts[0]?.name ?? '', jobs, parts, holds: [], attachment: 0, phantom: false, ...more };
}

const stone = object(STONE_PARTS, ['link', 'show', 'stone'], { phantom: true });
const hud = object(HUD_PARTS, ['link', 'show', 'hud'], { holds: [stone], attachment: TOP_LEFT });
const titler = object(TITLER_PARTS, ['titler'], { attachment: SKULL });
const giver = object(GIVER_PARTS, ['giver'], { holds: [hud, titler] });
const guard = object(GUARD_PARTS, ['link', 'show', 'guard']);

/** The giver is first, because the builder's own box becomes it. */
export const KIT = { giver, stone, hud, titler, guard };

export const fileOf = (job: string): string => `obelisk-${job}.lsl`;
