/** What a unit of work can report. Chat lines and pokes follow from these, and so does all that hosts do after a commit. */
import type { Performed } from './performed.ts';

export type SimEvent =
  /** A scene accepted a command. */
  | { type: 'played'; performed: Performed }
  /** Someone wants staff. `text` may mention characters. */
  | { type: 'call'; text: string }
  /** A new character waits for staff. `text` mentions it. */
  | { type: 'approval'; text: string }
  | { type: 'announcement'; text: string };
