/** What has been waiting for an object since its cursor. */
import { promptScreen } from '../hud/prompt.ts';
import type { Mail, Waiting } from '../hud/reply.ts';
import type { Screen } from '../hud/screen.ts';
import { touch } from '../hud/touch.ts';
import { LINES_A_PAGE, linesAfter } from '../store/lines.ts';
import type { Row } from '../store/tables.ts';
import { deskOf } from './desk.ts';
import { unheard } from './earshot.ts';
import { type Visit, visitOf } from './visit.ts';

/** Later than this, and perhaps somewhere else, a public line would only puzzle those who heard it. */
const SAY_WITHIN_MS = 5 * 60_000;

function popUp({ reading, news, caller }: Visit, { mode, text }: Row<'lines'>): Screen | undefined {
  const [character, subject] = text.split(' ');
  const desk = deskOf(visitOf(reading, news, caller, character));
  if (mode === 'menu')
    return desk.mark().stamp === subject && desk.mark().as === character && desk.prompts().every(({ waits }) => !waits)
      ? touch(desk)
      : undefined;
  const prompt = desk.prompts().find(({ id }) => id === subject);
  return prompt && promptScreen(desk, prompt);
}

/**
 * `unread` gives each recipient's cursor. A HUD that was `justAttached` may have forgotten what it has said, so it says
 * no earlier line aloud.
 */
export function mailFor(visit: Visit, unread: { recipient: string; cursor: number }[], justAttached = false): Mail {
  const { sim, now } = visit.reading;
  const rows: Row<'lines'>[] = [];
  for (const one of unread) rows.push(...linesAfter.all(sim.sql, one));
  rows.sort((a, b) => a.n - b.n);
  const isNew = ({ n }: Row<'lines'>): boolean => n > (visit.news.firstCursor ?? n);
  const waiting = rows.slice(0, LINES_A_PAGE).map((row): Waiting => {
    const { n: cursor, mode, text } = row;
    if (mode === 'menu' || mode === 'prompt') return { cursor, screen: () => popUp(visit, row) };
    if (mode === 'relay') return { cursor, mode: 'tell', text: unheard(text, visit.caller.position) ?? '' };
    const aloud = justAttached ? isNew(row) : now - row.at <= SAY_WITHIN_MS;
    return { cursor, mode: aloud ? mode : 'tell', text };
  });
  return { cursor: Math.min(...unread.map(({ cursor }) => cursor)), waiting, more: rows.length > LINES_A_PAGE };
}
