/** One request to a Discord webhook, and what its answer means. */
import { sparingLinks } from '../../rules/core/text.ts';

export type Delivery =
  | { outcome: 'sent' }
  /** `waitMs` is how long Discord asked us to wait. */
  | { outcome: 'later'; why: string; waitMs?: number }
  /** This post will never be taken. */
  | { outcome: 'refused'; why: string }
  /** The hook must not be used again. */
  | { outcome: 'gone'; why: string };

const CONTENT_LENGTH = 2000;
const SUPPRESS_EMBEDS = 4;
const TIMEOUT_MS = 10_000;

/** With a backslash before them, Discord makes no formatting, link, emoji or mention of these. */
const MARKUP = /[\\*_~`|<>[\]()#:@-]|(?<=^\s*\d+)\./gm;

export function contentOf(text: string, link?: string, named = (part: string) => part): string {
  const end = link ? `\n<${link}>` : '';
  const escaped = sparingLinks(text, (part) => named(part).replace(MARKUP, '\\$&'));
  const room = CONTENT_LENGTH - end.length;
  if (escaped.length <= room) return escaped + end;
  return `${escaped
    .slice(0, room - 1)
    .replace(/\\+$/, '')
    .toWellFormed()}…${end}`;
}

async function askedWait(response: Response): Promise<number | undefined> {
  // From a shared address, a 429 may have no JSON at all.
  const body = (await response.json().catch(() => null)) as { retry_after?: unknown } | null;
  const seconds = Number(body?.retry_after ?? response.headers.get('retry-after'));
  return seconds > 0 ? Math.ceil(seconds * 1000) : undefined;
}

/** Discord's code for a post to a forum channel that names no thread. */
const NO_THREAD = 220001;
const REASON_LENGTH = 200;

async function whyRefused(response: Response): Promise<string> {
  const body = (await response.json().catch(() => null)) as { code?: unknown; message?: unknown } | null;
  if (typeof body?.message !== 'string') return 'Discord refused a post, and gave no reason.';
  const code = typeof body.code === 'number' ? ` (code ${body.code})` : '';
  const advice = body.code === NO_THREAD ? " Add ?thread_id= and the thread's id to the webhook's URL." : '';
  return `Discord refused a post: "${body.message.slice(0, REASON_LENGTH).toWellFormed()}"${code}.${advice}`;
}

async function meaningOf(response: Response): Promise<Delivery> {
  const { ok, status } = response;
  if (status === 429)
    return { outcome: 'later', why: 'Discord asked us to slow down.', waitMs: await askedWait(response) };
  if (status === 400) return { outcome: 'refused', why: await whyRefused(response) };
  await response.body?.cancel();
  if (ok) return { outcome: 'sent' };
  if (status === 401 || status === 404)
    return { outcome: 'gone', why: 'Discord no longer knows this webhook, so it is turned off. Paste a new one.' };
  return { outcome: 'later', why: `Discord answered with status ${status}.` };
}

/** Never throws, and never tells the URL. `site` is our own address, which Discord wants in the user agent. */
export async function deliver(url: string, content: string, site: string, timeoutMs = TIMEOUT_MS): Promise<Delivery> {
  const address = new URL(url);
  // Without it, Discord answers 204 even when it saved nothing.
  address.searchParams.set('wait', 'true');
  try {
    const response = await fetch(address, {
      method: 'POST',
      redirect: 'manual',
      signal: AbortSignal.timeout(timeoutMs),
      headers: { 'content-type': 'application/json', 'user-agent': `DiscordBot (${site}, 1)` },
      body: JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS }),
    });
    return await meaningOf(response);
  } catch {
    return { outcome: 'later', why: 'Discord did not answer.' };
  }
}
