/** The usual fields of a stored document, each with the default that an older document gets. */
import { z } from 'zod';

export const count = z.number().default(0);
export const flag = z.boolean().default(false);
export const texts = z.array(z.string()).default([]);
export const textOrNull = z.string().nullable().default(null);
export const timeOrNull = z.number().nullable().default(null);

/** By character, or by any other id. */
export const byId = <Value extends z.ZodType>(value: Value) => z.record(z.string(), value).default({});

export const withinMaxHp = <Sheet extends { hp: number; maxHp: number }>(sheet: Sheet): Sheet =>
  sheet.hp > sheet.maxHp ? { ...sheet, hp: sheet.maxHp } : sheet;
