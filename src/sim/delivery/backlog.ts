/** What has been waiting for an object since its cursor. */
import { promptScreen } from '../../hud/prompt.ts';
import type { Backlog, Waiting } from '../../hud/reply.ts';
import type { Screen } from '../../hud/screen.ts';
import { touch } from '../../hud/touch.ts';
import { LINES_A_PAGE, linesAfter } from '../../store/lines.ts';
import type { Row } from '../../store/tables.ts';
import { controlsOf } from '../commands/controls.ts';
import { type Requester, requesterOf } from '../commands/requester.ts';
import { unheard } from './earshot.ts';

/** Later than this, and perhaps somewhere else, a public line would only puzzle those who heard it. */
const SAY_WITHIN_MS = 5 * 60_000;

function popUp({ work, caller }: Requester, { mode, text }: Row<'lines'>): Screen | undefined {
  const [character, subject] = text.split(' ');
  const controls = controlsOf(requesterOf(work, caller, character));
  if (mode === 'menu')
    return controls.mark().stamp === subject &&
      controls.mark().as === character &&
      controls.prompts().every(({ waits }) => !waits)
      ? touch(controls)
      : undefined;
  const prompt = controls.prompts().find(({ id }) => id === subject);
  return prompt && promptScreen(controls, prompt);
}

/**
 * `unread` gives each recipient's cursor. A HUD that was `justAttached` may have forgotten what it has said, so it says
 * no earlier line aloud.
 */
export function backlogFor(
  requester: Requester,
  unread: { recipient: string; cursor: number }[],
  justAttached = false,
): Backlog {
  const { sim, now } = requester.work;
  const rows: Row<'lines'>[] = [];
  for (const { recipient, cursor } of unread) rows.push(...linesAfter(sim.sql, recipient, cursor));
  rows.sort((a, b) => a.n - b.n);
  const isNew = ({ n }: Row<'lines'>): boolean => n > (requester.work.outgoing.firstCursor ?? n);
  const waiting = rows.slice(0, LINES_A_PAGE).map((row): Waiting => {
    const { n: cursor, mode, text } = row;
    if (mode === 'menu' || mode === 'prompt') return { cursor, screen: () => popUp(requester, row) };
    if (mode === 'relay') return { cursor, mode: 'tell', text: unheard(text, requester.caller.position) ?? '' };
    const aloud = justAttached ? isNew(row) : now - row.at <= SAY_WITHIN_MS;
    return { cursor, mode: aloud ? mode : 'tell', text };
  });
  return { cursor: Math.min(...unread.map(({ cursor }) => cursor)), waiting, more: rows.length > LINES_A_PAGE };
}
