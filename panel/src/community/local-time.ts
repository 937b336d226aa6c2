/** Times as a browser's date field holds them: in the reader's own zone, with no offset. */
import type { Schema } from '../form/schema.ts';

export const timeField = (title: string, description = "In this computer's time zone."): Schema => ({
  type: 'string',
  format: 'local-time',
  title,
  description,
});

export const toLocal = (at: number): string =>
  new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

export const fromLocal = (text: string): number => new Date(text).getTime();
