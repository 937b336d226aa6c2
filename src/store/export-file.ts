/** Reads an export as it arrives, a line at a time. */
import { z } from 'zod';
import { id } from '../shared/input.ts';
import { invalid, type Refusal, refuse } from '../shared/refusal.ts';
import { EXPORT_FORMAT } from './export.ts';
import { SCHEMA_VERSION } from './migrate.ts';
import { parseLine } from './parse-line.ts';

export const IMPORT_LIMITS = { file: 2 * 1024 ** 3, line: 8 * 1024 ** 2, heading: 4096 };

export const TOO_LARGE = refuse('too-large', `An export may be ${IMPORT_LIMITS.file} bytes at most.`);

const NOT_AN_EXPORT = invalid('file', 'is not an export of an Obelisk sim');

/** Ends the reading of a file that cannot be taken. */
export class BadFile extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.message);
    this.refusal = refusal;
  }
}

export const damaged = (how: string): BadFile =>
  new BadFile(invalid('file', `is damaged: ${how}. Nothing was imported; export it again`));

export const cutOff = (): BadFile => damaged('it is cut off');

const outline = z.object({ format: z.literal(EXPORT_FORMAT), schema: z.int().min(1) });
const heading = outline.extend({ id: id.refine((text) => text !== 'import'), exportedAt: z.string().optional() });

export type Heading = z.output<typeof heading>;

export function headingOf(line: string): Heading | Refusal {
  const value = parseLine(line);
  const schema = outline.safeParse(value).data?.schema ?? 0;
  if (schema > SCHEMA_VERSION) return invalid('file', 'is from a newer Obelisk. Upgrade Obelisk to import it');
  return heading.safeParse(value).data ?? NOT_AN_EXPORT;
}

/** The file's first line, and then the whole file again. */
export async function peekHeading(
  body: ReadableStream<Uint8Array>,
): Promise<{ heading: Heading | Refusal; file: ReadableStream<Uint8Array> }> {
  const reader = body.getReader();
  let start = Buffer.alloc(0);
  while (!start.includes('\n') && start.length < IMPORT_LIMITS.heading) {
    const { value } = await reader.read().catch(() => ({ value: undefined }));
    if (!value) break;
    start = Buffer.concat([start, value]);
  }
  const [first = ''] = new TextDecoder().decode(start.subarray(0, IMPORT_LIMITS.heading)).split('\n');
  const file = new ReadableStream<Uint8Array>({
    start: (controller) => controller.enqueue(start),
    async pull(controller) {
      const { value } = await reader.read();
      if (value) controller.enqueue(value);
      else controller.close();
    },
  });
  return { heading: headingOf(first), file };
}

/** A sender who is cut off in mid-upload sees a broken connection, and not why the file was refused. */
export async function discardRest(file: ReadableStream<Uint8Array>): Promise<void> {
  const reader = file.getReader();
  for (let size = 0; size <= IMPORT_LIMITS.file; ) {
    const { value } = await reader.read().catch(() => ({ value: undefined }));
    if (!value) return;
    size += value.length;
  }
}

/** Each batch is a commit and a rest for its reader, and takes about 10 ms. */
const BATCH_CHARACTERS = 256 * 1024;

/** In batches. A byte order mark, Windows line ends and empty lines are no damage. */
export async function* linesOf(file: ReadableStream<Uint8Array>, most: number): AsyncGenerator<string[]> {
  const reader = file.getReader();
  const decoder = new TextDecoder();
  const tidy = (lines: string[]): string[] => lines.map((line) => line.trimEnd()).filter((line) => line !== '');
  let rest = '';
  try {
    for (let size = 0; ; ) {
      const { value } = await reader.read().catch(() => Promise.reject(cutOff()));
      if (!value) break;
      size += value.length;
      if (size > most) throw new BadFile(TOO_LARGE);
      rest += decoder.decode(value, { stream: true });
      if (rest.length < BATCH_CHARACTERS) continue;
      const lines = rest.split('\n');
      rest = lines.pop() ?? '';
      if (rest.length > IMPORT_LIMITS.line) throw damaged('a line is longer than any row can be');
      yield tidy(lines);
    }
    yield tidy((rest + decoder.decode()).split('\n'));
  } finally {
    reader.releaseLock();
  }
}
