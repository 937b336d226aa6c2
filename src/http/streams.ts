/** Replies that are too long to make at once. */

import type { SimEnv } from './host.ts';
import { jsonText } from './json.ts';

type Part = string | Uint8Array;

/** Each part is made when the reader is ready for it. Where sims share a thread, that is in the sim's turn. */
export function streamOf({ sharing }: SimEnv, parts: Iterator<Part> | AsyncIterator<Part>): ReadableStream<Uint8Array> {
  return new ReadableStream({
    async pull(controller) {
      const part = await (sharing ? sharing.inTurn(() => parts.next()) : parts.next());
      if (part.done) controller.close();
      else controller.enqueue(Buffer.from(part.value));
    },
  });
}

/** Typed as the value that the parts spell, which is what the panel and the reference need to know of the route. */
export const jsonInParts = <Value>(env: SimEnv, parts: Iterable<string>): Value =>
  jsonText(streamOf(env, parts[Symbol.iterator]())) as Value;
