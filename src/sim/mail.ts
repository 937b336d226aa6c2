/** What has been waiting for an object since its cursor. */
import { touch } from '../hud/click.ts';
import { promptScreen } from '../hud/prompt.ts';
import type { Contents, Waiting } from '../hud/reply.ts';
import type { Screen } from '../hud/screen.ts';
import { linesAfter } from '../store/lines.ts';
import type { Row } from '../store/tables.ts';
import { deskOf } from './desk.ts';
import { type Visit, visitOf } from './visit.ts';

const PAGE = 20;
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

export function mailFor(
  visit: Visit,
  recipients: string[],
  cursor: number,
): Pick<Contents, 'cursor' | 'waiting' | 'more'> {
  const { sim, now } = visit.reading;
  const rows = recipients
    .flatMap((recipient) => linesAfter.all(sim.sql, { recipient, cursor, limit: PAGE + 1 }))
    .sort((a, b) => a.n - b.n);
  const waiting = rows.slice(0, PAGE).map((row): Waiting => {
    if (row.mode === 'menu' || row.mode === 'prompt') return { cursor: row.n, screen: () => popUp(visit, row) };
    return { cursor: row.n, mode: now - row.at > SAY_WITHIN_MS ? 'tell' : row.mode, text: row.text };
  });
  return { cursor, waiting, more: rows.length > PAGE };
}
