/** What has been waiting for an object since its cursor. */
import { promptScreen } from '../../hud/prompt.ts';
import type { Backlog, Waiting } from '../../hud/reply.ts';
import type { Screen } from '../../hud/screen.ts';
import { touch } from '../../hud/touch.ts';
import { isRefusal } from '../../shared/refusal.ts';
import { followsAfter } from '../../store/follows.ts';
import { LINES_A_PAGE, linesAfter } from '../../store/lines.ts';
import type { Store } from '../../store/store.ts';
import type { Row } from '../../store/tables.ts';
import { controlsOf, openInvitation } from '../commands/controls.ts';
import { showMessage } from '../outgoing.ts';
import { type Requester, requesterOf } from '../requester.ts';
import { wayOf } from './aloud.ts';
import { readInvitation } from './invite.ts';

function popUp({ work, caller }: Requester, { mode, text }: Row<'lines'>): Screen | undefined {
  const [character, subject] = text.split(' ');
  const controls = controlsOf(requesterOf(work, caller, character));
  if (mode === 'menu') {
    const { stamp, as } = controls.mark();
    const stillDue = stamp === subject && as === character && controls.prompts().every(({ waits }) => !waits);
    return stillDue ? touch(controls) : undefined;
  }
  const prompt = controls.prompts().find(({ id }) => id === subject);
  return prompt && promptScreen(controls, prompt);
}

/** Later than this, whoever touched the Stone or the prop has stopped expecting its menu. */
const TOUCH_MS = 90_000;

function invited(requester: Requester, { text, at }: Row<'lines'>): Screen | undefined {
  if (requester.work.now - at > TOUCH_MS) return undefined;
  const offer = openInvitation(requester, readInvitation(text));
  return isRefusal(offer) || offer.tell ? undefined : offer;
}

type Unread = { recipient: string; cursor: number };

/** The recipients' own lines, and those of the scenes that they follow, oldest first. */
function unreadLines(store: Store, unread: Unread[]): Row<'lines'>[] {
  const rows: Row<'lines'>[] = [];
  for (const { recipient, cursor } of unread) {
    rows.push(...linesAfter(store, recipient, cursor));
    for (const { scene, since, until } of followsAfter(store, recipient, cursor))
      for (const row of linesAfter(store, scene, Math.max(cursor, since))) if (row.n <= until) rows.push(row);
  }
  return rows.length < 2 ? rows : rows.sort((a, b) => a.n - b.n).filter(({ n }, at) => n !== rows[at - 1]?.n);
}

/** `unread` gives each recipient's cursor. */
export function backlogFor(requester: Requester, unread: Unread[], justAttached = false): Backlog {
  const { work, caller } = requester;
  const { sim, outgoing } = work;
  const rows = unreadLines(sim.sql, unread);
  const waiting = rows.slice(0, LINES_A_PAGE).map((row): Waiting => {
    const { n: cursor, mode, text } = row;
    if (mode === 'menu' || mode === 'prompt')
      return { cursor, screen: () => popUp(requester, row), turn: mode === 'menu' };
    if (mode === 'touch') return { cursor, screen: () => invited(requester, row) };
    const way = mode === 'tell' ? mode : wayOf(requester, { ...row, mode }, justAttached);
    const missed = way === 'tell' && row.at < (work.person(caller.avatar)?.backAt ?? 0);
    return { cursor, mode: way ?? 'tell', text: way ? showMessage(text, outgoing.wording) : '', missed };
  });
  return { cursor: Math.min(...unread.map(({ cursor }) => cursor)), waiting, more: rows.length > LINES_A_PAGE };
}
