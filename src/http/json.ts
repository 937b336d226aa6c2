/** Reading bodies and writing replies, the same on every route. */
import { invalid, isRefusal, type Refusal, refuse } from '../shared/refusal.ts';
import { statusOf } from '../shared/refusal-codes.ts';

export const BODY_LIMITS = {
  inWorld: 16 * 1024,
  staff: 256 * 1024,
  roster: 8 * 1024 * 1024,
  pack: 2 * 1024 * 1024,
  nesting: 16,
} as const;

/** Without the charset, Second Life garbles all that is not ASCII. */
const HEADERS = { 'content-type': 'application/json; charset=utf-8', 'cache-control': 'no-store' };

export function jsonText(body: string, status = 200): Response {
  return new Response(body, { status, headers: HEADERS });
}

export function json(value: unknown, status = 200): Response {
  return isRefusal(value) ? jsonText(JSON.stringify(value), statusOf(value)) : jsonText(JSON.stringify(value), status);
}

const keptTexts = new WeakMap<object, string>();

/** For a long reply that is sent again and again, and that nothing changes: its JSON is made once. */
export function sentOften<Value extends object>(value: Value): Value {
  keptTexts.set(value, JSON.stringify(value));
  return value;
}

export const jsonOf = (value: object): string => keptTexts.get(value) ?? JSON.stringify(value);

export async function readBytes(request: Request | Response, most: number): Promise<Uint8Array | Refusal> {
  const tooLarge = (): Refusal => refuse('too-large', `The body may be ${most} bytes at most.`);
  const declared = request.headers.get('content-length');
  try {
    if (declared !== null) {
      const bytes = Number(declared) > most ? undefined : new Uint8Array(await request.arrayBuffer());
      return bytes && bytes.length <= most ? bytes : tooLarge();
    }
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of (request.body ?? []) as AsyncIterable<Uint8Array>) {
      size += chunk.length;
      if (size > most) return tooLarge();
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch {
    return invalid('body', 'was cut off');
  }
}

function nestsWithin(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((inner) => nestsWithin(inner, depth - 1));
}

const utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: false });

/** A JSON object, whatever content type it was sent as. */
export function parseBody(bytes: Uint8Array): { text: string; json: Record<string, unknown> } | Refusal {
  let text: string;
  let value: unknown;
  try {
    text = utf8.decode(bytes);
    value = JSON.parse(text);
  } catch (error) {
    // The parser says where, which whoever edited a file by hand needs to know.
    return invalid('body', `is not JSON in UTF-8${error instanceof SyntaxError ? ` (${error.message})` : ''}`);
  }
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    return invalid('body', 'must be a JSON object');
  if (!nestsWithin(value, BODY_LIMITS.nesting))
    return invalid('body', `may be nested ${BODY_LIMITS.nesting} deep at most`);
  return { text, json: value as Record<string, unknown> };
}

/** No body at all counts as an empty object. */
export const objectIn = (bytes: Uint8Array): { json: Record<string, unknown> } | Refusal =>
  bytes.length === 0 ? { json: {} } : parseBody(bytes);
