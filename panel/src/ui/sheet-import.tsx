/** Importing a spreadsheet: a dry run when it is chosen, and then the same file for real. */
import { useState } from 'preact/hooks';
import type { Failure } from '../api/request.ts';
import { useAction } from '../api/use-action.ts';
import { FilePicker, saveFile } from './buttons.tsx';
import { Note } from './page.tsx';
import { Loading } from './states.tsx';
import { Table } from './table.tsx';

type DryRun = 'true' | 'false';

interface SheetImport<Report> {
  busy: boolean;
  failure: Failure | undefined;
  /** Of the dry run, until the import itself is answered. So its button can be pressed again. */
  read: { name: string; report: Report } | undefined;
  preview(file: File): void;
  confirm(): void;
}

export function useSheetImport<Report>(
  upload: (input: { file: Blob; query: { dryRun: DryRun } }) => Promise<Report>,
): SheetImport<Report> {
  const { busy, failure, run } = useAction();
  const [read, setRead] = useState<{ name: string; file: Blob; report: Report }>();
  const send = async (name: string, file: Blob, dryRun: DryRun): Promise<void> =>
    setRead({ name, file, report: await upload({ file, query: { dryRun } }) });
  async function preview(chosen: File): Promise<void> {
    setRead(undefined);
    // A copy, so that what goes in is what was previewed even if the file is saved again meanwhile.
    await send(chosen.name, new Blob([await chosen.arrayBuffer()]), 'true');
  }
  return {
    busy,
    failure,
    read,
    preview: (chosen) => run(() => preview(chosen)),
    confirm: () => read && run(() => send(read.name, read.file, 'false')),
  };
}

function Problems({ failure: { code, message, problems } }: { failure: Failure }) {
  return (
    <>
      <Note tone="bad">
        <p>
          {code !== 'no-answer' && <strong>Nothing was imported.</strong>}{' '}
          {problems.length > 0 ? 'Correct the file, and choose it again.' : message}
        </p>
      </Note>
      {problems.length > 0 && (
        <Table
          rows={problems}
          keyOf={({ row, column, message }) => `${row} ${column} ${message}`}
          columns={{
            Where: ({ row, column }) => `Row ${row}${column ? `, column ${column}` : ''}`,
            Problem: ({ message }) => message,
          }}
        />
      )}
    </>
  );
}

export function SheetPicker({ of, example }: { of: SheetImport<unknown>; example: [name: string, text: string] }) {
  return (
    <>
      <div class="buttons">
        <FilePicker label="Choose a CSV file" accept=".csv,.tsv,.txt,text/csv" onPick={of.preview} />
        <button type="button" onClick={() => saveFile(...example)}>
          Download an example
        </button>
      </div>
      {of.busy && <Loading />}
      {of.failure && <Problems failure={of.failure} />}
    </>
  );
}
