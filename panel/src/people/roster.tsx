import type { Reply } from '../api/client.ts';
import { useSim } from '../shell/sim-context.ts';
import { Do, saveFile } from '../ui/buttons.tsx';
import { Badge, Card, Note, Page } from '../ui/page.tsx';
import { SheetPicker, useSheetImport } from '../ui/sheet-import.tsx';
import { Table } from '../ui/table.tsx';
import { counted, listed } from '../ui/words.ts';

type Report = Reply<'POST ~/characters/import'>;

const MOST_SHOWN = 200;
const EXAMPLE = 'avatar,name,STR,DEX,CON,INT,WIS,CHA,Max HP\r\nann.smith,Brenna,3,2,2,1,1,0,22\r\n';

interface PreviewProps {
  name: string;
  report: Report;
  /** It has been sent, and no answer came. */
  sent: boolean;
  onImport(): void;
}

function Preview({ name, report, sent, onImport }: PreviewProps) {
  const { added, changed, unchanged, ignoredColumns } = report;
  const rows = report.rows.filter(({ action }) => action !== 'none');
  return (
    <Card title={`What ${name} would do`}>
      <p>
        <strong>{added} to add</strong>, {changed} to change, {unchanged} already the same.{' '}
        {!sent && 'Nothing has been changed yet.'}
      </p>
      {ignoredColumns.length > 0 && (
        <Note tone="warn">Obelisk does not know these columns, and will skip them: {listed(ignoredColumns)}.</Note>
      )}
      {report.defined.length > 0 && (
        <Note tone="warn">
          The file also adds to your factions and house rules: {listed(report.defined.map((one) => one.name))}.
        </Note>
      )}
      {rows.length > 0 && (
        <>
          <div class="buttons">
            <button type="button" class="primary" onClick={onImport}>
              Import {counted(added + changed, 'character')}
            </button>
          </div>
          <Table
            rows={rows.slice(0, MOST_SHOWN)}
            keyOf={({ row }) => row}
            columns={{
              Name: (row) => row.name,
              Row: ({ row }) => row,
              Player: ({ avatar }) => avatar || 'NPC',
              Change: ({ action, changes }) => (action === 'add' ? <Badge tone="good">New</Badge> : changes.join(', ')),
            }}
          />
          {added + changed > MOST_SHOWN && <p class="quiet">And {added + changed - MOST_SHOWN} more.</p>}
        </>
      )}
    </Card>
  );
}

export function Roster() {
  const { api, href } = useSim();
  const importing = useSheetImport((input) => api.call('POST ~/characters/import', input));
  const { read, failure, confirm } = importing;
  const exported = async (): Promise<void> =>
    saveFile(`${api.sim}-roster.csv`, await api.download('GET ~/characters/export'));
  return (
    <Page
      title="Import and export"
      lead="Bring your characters in from a spreadsheet, or take them out to one."
      actions={<Do work={exported}>Export the roster</Do>}
    >
      <Card title="Import a spreadsheet">
        <p>
          Save it as CSV, with a row for each character. It needs the columns <code>avatar</code> (a username or a UUID)
          and <code>name</code>. Others, such as <code>STR</code> or <code>Max HP</code>, may come in any order. You see
          a preview first, and importing twice adds nobody twice.
        </p>
        <SheetPicker of={importing} example={['example-roster.csv', EXAMPLE]} />
      </Card>
      <div role="status">
        {read && !read.report.dryRun && (
          <Note tone="good">
            <p>
              Imported: {read.report.added} added, {read.report.changed} changed.
            </p>
            <a href={href('characters')}>See the characters</a>
          </Note>
        )}
      </div>
      {read?.report.dryRun && <Preview {...read} sent={failure?.code === 'no-answer'} onImport={confirm} />}
    </Page>
  );
}
