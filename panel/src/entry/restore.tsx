/** Making a sim from a file. */
import { useState } from 'preact/hooks';
import { importWarning } from '../../../src/shared/import-cost.ts';
import type { Imported } from '../../../src/sim/restore/take-in.ts';
import { server } from '../api/server.ts';
import { useAction } from '../api/use-action.ts';
import { FilePicker } from '../ui/buttons.tsx';
import { Card, Note } from '../ui/page.tsx';
import { Restored } from './restored.tsx';

const NEW_LINE = 0x0a;

/** A server's daily backups are gzipped. */
async function unpacked(file: File): Promise<Blob> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  if (first !== 0x1f || second !== 0x8b) return file;
  return new Response(file.stream().pipeThrough(new DecompressionStream('gzip'))).blob().catch(() => {
    throw new Error(`${file.name} cannot be unpacked. It is damaged or cut off, or too large for this browser.`);
  });
}

async function linesIn(file: Blob): Promise<number> {
  let lines = 0;
  const write = (bytes: Uint8Array): void => {
    for (let at = bytes.indexOf(NEW_LINE); at >= 0; at = bytes.indexOf(NEW_LINE, at + 1)) lines++;
  };
  await file.stream().pipeTo(new WritableStream({ write }));
  return lines;
}

export function Restore({ token }: { token: string }) {
  const { busy, failure, run } = useAction();
  const [costly, setCostly] = useState<{ file: Blob; warning: string }>();
  const [imported, setImported] = useState<Imported>();
  async function send(file: Blob): Promise<void> {
    setImported(await server.import(token, file));
    setCostly(undefined);
  }
  async function consider(picked: File): Promise<void> {
    setCostly(undefined);
    const [file, { freeRowsADay }] = await Promise.all([unpacked(picked), server.health(token)]);
    const warning = freeRowsADay && importWarning(await linesIn(file), freeRowsADay);
    return warning ? setCostly({ file, warning }) : send(file);
  }
  if (imported) return <Restored {...imported} />;
  return (
    <Card title="Have a backup?">
      <p>It may be from this server or another. A damaged file is refused whole.</p>
      {busy ? (
        <p role="status">Restoring…</p>
      ) : (
        <FilePicker label="Restore from a backup" onPick={(file) => run(() => consider(file))} />
      )}
      {costly && !busy && (
        <Note tone="bad">
          <p>{costly.warning}</p>
          <button type="button" onClick={() => run(() => send(costly.file))}>
            Restore it anyway
          </button>
        </Note>
      )}
      {failure && (
        <Note tone="bad">{failure.field === 'file' ? `That file ${failure.problem}.` : failure.message}</Note>
      )}
    </Card>
  );
}
