import type { Migration } from './migration.ts';

/** A HUD from Wear now keeps nothing, so the server keeps its wearer's choice. */
export const faceSizes: Migration = ["ALTER TABLE people ADD COLUMN faceSize TEXT NOT NULL DEFAULT 'medium'"];
