/**
 * A viewer closes an object's dialog when the object sends another, and a half-typed text box goes with it. So while
 * a HUD has a text box open, its pop-ups are told in chat and opened afterwards.
 */
import type { Backlog, Contents, Waiting } from '../../hud/reply.ts';
import { fitted, type ReplyFields, type Screen } from '../../hud/screen.ts';
import { updateKey } from '../../store/keys.ts';
import type { RequestBody } from '../commands/dispatch.ts';
import type { Work } from '../work.ts';
import type { Key } from './keys.ts';

/** A script is never told that a box was closed with Ignore, so it counts as open for this long and no longer. */
const TYPING_MS = 60_000;
const MOST_HELD = 5;
const QUESTION_BYTES = 600;

/** The backlog as it was for a HUD that had read up to `cursor`. */
type Reread = (cursor: number) => Backlog;

function inChat(work: Work, { dialog, textbox }: Screen): string {
  const wording = { named: (text: string) => work.named(text), practice: work.sim.about.practice };
  const question = fitted((dialog ?? textbox)?.text.replaceAll('\n', ' - ') ?? '', QUESTION_BYTES, wording);
  return `${question} (This opens when you have sent your text box, or if you touch the HUD.)`;
}

/** The newest of the held pop-ups that still applies. */
function released(held: number[], reread: Reread): Screen | undefined {
  for (const line of held.toReversed()) {
    const item = reread(line - 1).waiting.find(({ cursor }) => cursor === line);
    const screen = item && 'screen' in item ? item.screen() : undefined;
    if (screen) return screen;
  }
  return undefined;
}

export function spareTextBox(work: Work, key: Key, body: RequestBody, contents: Contents, reread: Reread): Contents {
  const now = work.sim.host.now();
  const asks = Boolean(contents.screen.dialog ?? contents.screen.textbox);
  if (!asks && key.typingUntil === null && key.held === null && contents.backlog.waiting.length === 0) return contents;
  // Only a text box's own answer has `text`. A HUD that was just attached has no dialog left.
  const closed = asks || (body.command === 'click' && body.text !== undefined) || body.version !== undefined;
  const open = key.typingUntil !== null && now < key.typingUntil && !closed;
  const until = contents.screen.textbox ? now + TYPING_MS : open ? key.typingUntil : null;
  // A touch opens whatever is waiting.
  const held = new Set(key.held === null || body.command === 'menu' ? [] : key.held.split(' ').map(Number));

  const hold = (item: Waiting): Waiting => {
    const screen = 'screen' in item ? item.screen() : undefined;
    if (!screen) return item;
    held.add(item.cursor);
    return { cursor: item.cursor, mode: 'tell', text: inChat(work, screen) };
  };
  let { screen, backlog, poll } = contents;
  if (until !== null) {
    backlog = { ...backlog, waiting: backlog.waiting.map(hold) };
    if (held.size > 0) poll = Math.min(poll, Math.ceil((until - now) / 1000));
  } else if (held.size > 0 && !asks) {
    screen = { ...released([...held], reread), ...screen };
    held.clear();
  }

  const sent = (fields: ReplyFields): void => {
    const typingUntil = 'textbox' in fields ? now + TYPING_MS : until;
    const lines = [...held].slice(-MOST_HELD).join(' ') || null;
    if (typingUntil === key.typingUntil && lines === key.held) return;
    updateKey(work.sim.sql, key.id, { typingUntil, held: lines });
    work.outgoing.changed = true;
  };
  // `sent` comes first, since on Node 20 a new field after a spread makes a new hidden class each time.
  return { sent, ...contents, screen, backlog, poll };
}
