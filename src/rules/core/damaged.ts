/** An entry whose row cannot be read. It keeps its place in the journal, and is taken to have changed nothing. */
import { ENTRY_FORM, type Entry } from './entry.ts';
import { phrases } from './phrase.ts';

const COMMAND = 'damaged';

const LINES = phrases('damaged', {
  entry: 'What was stored of this entry cannot be read.',
  mayRemain: 'Part of the log could not be read, so what happened there may remain. Staff should check the sheets.',
});

export const MAY_REMAIN = LINES.mayRemain;

export function damagedEntry(seq: number, at: number, version: number): Entry {
  return {
    form: ENTRY_FORM,
    seq,
    at,
    version,
    actor: { kind: 'clock' },
    command: COMMAND,
    args: {},
    undo: 'move',
    reads: {},
    dice: [],
    events: [{ type: 'say', text: LINES.entry }],
    patches: [],
  };
}

export const isDamaged = ({ command }: Entry): boolean => command === COMMAND;
