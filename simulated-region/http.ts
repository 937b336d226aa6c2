import { type Exchange, type Match, matches, readJson } from './exchange.ts';
import { type List, NULL_KEY } from './lsl/values.ts';
import type { Region, RegionOptions } from './region.ts';
import { readOptions } from './request-options.ts';
import type { Script } from './script.ts';
import { Throttle } from './throttle.ts';

type Fault = { lose?: 'request' | 'reply'; double?: boolean; delay?: number; status?: number };
type Answer = { status: number; body: string };

const ONE_WAY_MILLISECONDS = 100;
const TIMEOUT_SECONDS = { 'second-life': 60, opensim: 30 };
const READABLE = /^(text\/|application\/(json|xml|xhtml\+xml|atom\+xml|rss\+xml|llsd\+xml|(x-)?javascript)\b)/i;

/** The way from a script to the server and back, and its faults. Each happens once, or `times` times. */
export class Http {
  readonly log: Exchange[] = [];
  #region: Region;
  #fetch: RegionOptions['fetch'];
  #throttle = new Throttle();
  #faults: { match: Match; left: number; fault: Fault }[] = [];
  #downWith: number | undefined;
  #throttledUntil = 0;

  constructor(region: Region, fetch: RegionOptions['fetch']) {
    this.#region = region;
    this.#fetch = fetch;
  }

  /** The server acts on the request, and the script hears nothing at all. */
  loseReply(match: Match = {}): void {
    this.#plan(match, { lose: 'reply' });
  }

  /** The server never sees the request, which times out. */
  loseRequest(match: Match = {}): void {
    this.#plan(match, { lose: 'request' });
  }

  /** The server gets the request twice, and the script gets the second reply. */
  doubleRequest(match: Match = {}): void {
    this.#plan(match, { double: true });
  }

  delayReply(seconds: number, match: Match = {}): void {
    this.#plan(match, { delay: seconds * 1000 });
  }

  /** A proxy answers in the server's place. */
  failWith(status: number, match: Match = {}): void {
    this.#plan(match, { status });
  }

  /** A proxy answers every request, until `comeUp`. */
  goDown(status = 503): void {
    this.#downWith = status;
  }

  comeUp(): void {
    this.#downWith = undefined;
  }

  /** Refuses every call for a time, as if other scripts had used up the allowance. */
  throttle(seconds: number): void {
    this.#throttledUntil = this.#region.now() + seconds * 1000;
  }

  /** llHTTPRequest. */
  request(script: Script, url: string, list: List, body: string): string {
    const { thing } = script;
    const { clock, chance, mode } = this.#region;
    const options = /^https?:\/\/\S+$/.test(url) ? readOptions(thing, list) : `"${url}" is not a web address`;
    if (typeof options === 'string') return script.complain(`llHTTPRequest: ${options}`) ?? NULL_KEY;
    const { method, headers, maxBytes } = options;
    const at = clock.now;
    const json = readJson(body);
    const exchange: Exchange = { at, thing, owner: thing.owner, url, method, headers, body, json, fate: 'pending' };
    this.log.push(exchange);
    if (!this.#throttle.allows(script, at) || at < this.#throttledUntil) {
      exchange.fate = 'throttled';
      return NULL_KEY;
    }

    const handle = chance.uuid();
    const { journeys } = thing;
    const fault = this.#faultFor(exchange);
    const deliver = (fate: Exchange['fate'], { status, body }: Answer) => {
      exchange.fate = fault.lose === 'reply' || thing.journeys !== journeys ? 'lost' : fate;
      if (exchange.fate === 'lost') return;
      if (status >= 500) this.#throttle.noteServerError(script, clock.now);
      thing.post('http_response', [handle, status, [], body]);
    };
    const travel = async () => {
      if (fault.double) await this.#ask(exchange, maxBytes, fault);
      const answer = fault.lose === 'request' ? undefined : await this.#ask(exchange, maxBytes, fault);
      const back = ONE_WAY_MILLISECONDS + (fault.delay ?? 0);
      const timeout = TIMEOUT_SECONDS[mode] * 1000 - ONE_WAY_MILLISECONDS;
      if (answer && back < timeout) clock.after(back, () => deliver('answered', answer));
      else clock.after(timeout, () => deliver('timed-out', { status: 499, body: '' }));
    };
    clock.after(ONE_WAY_MILLISECONDS, () => clock.waitFor(travel()));
    return handle;
  }

  #plan(match: Match, fault: Fault): void {
    this.#faults.push({ match, left: match.times ?? 1, fault });
  }

  #faultFor(exchange: Exchange): Fault {
    const planned = this.#faults.find(({ match, left }) => left > 0 && matches(match, exchange));
    if (planned) planned.left -= 1;
    return planned?.fault ?? {};
  }

  async #ask(exchange: Exchange, maxBytes: number, fault: Fault): Promise<Answer> {
    const proxied = fault.status ?? this.#downWith;
    if (proxied !== undefined) return { status: proxied, body: `<html><body>Error ${proxied}</body></html>` };
    const { url, method, headers, body } = exchange;
    if (this.#region.mode === 'opensim' && /\P{ASCII}/u.test(Object.values(headers).join()))
      return { status: 499, body: 'Request headers must contain only ASCII characters.' };
    let response: Response;
    let bytes: Buffer;
    try {
      const sent = method === 'GET' ? null : body;
      response = await this.#fetch(new Request(url, { method, headers, body: sent, redirect: 'manual' }));
      bytes = Buffer.from(await response.arrayBuffer());
    } catch (error) {
      exchange.error = error;
      return { status: 499, body: '' };
    }
    const { status } = response;
    const type = response.headers.get('content-type') ?? 'text/plain';
    const text = bytes.toString();
    exchange.response = { status, type, body: text, bytes: bytes.length, json: readJson(text) };
    if (!READABLE.test(type)) return { status: 415, body: 'Unsupported or unknown Content-Type.' };
    return { status, body: bytes.toString(/charset="?utf-8/i.test(type) ? 'utf8' : 'latin1', 0, maxBytes) };
  }
}
