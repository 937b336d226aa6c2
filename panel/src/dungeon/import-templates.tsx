import type { Reply } from '../api/client.ts';
import { useSim } from '../shell/sim-context.ts';
import { Card, Note } from '../ui/page.tsx';
import { SheetPicker, useSheetImport } from '../ui/sheet-import.tsx';
import { counted, listed } from '../ui/words.ts';

type Report = Reply<'POST ~/dungeon/templates'>;

const EXAMPLE =
  'name,HP,damage,armor,tags,XP,coins,STR\r\nBog Lurker,12,"1d8+1, 1 piercing",4,"swamp, large",1,2d6,1\r\n';

const countOf = ({ rows }: Report, wanted: string): number => rows.filter(({ action }) => action === wanted).length;

export function ImportTemplates() {
  const { api } = useSim();
  const importing = useSheetImport((input) => api.call('POST ~/dungeon/templates', input));
  const { read, confirm } = importing;
  const [added = 0, changed = 0] = read ? [countOf(read.report, 'add'), countOf(read.report, 'change')] : [];
  return (
    <Card title="Import NPC templates">
      <p>
        Save a spreadsheet as CSV, with a row for each. It needs the columns <code>name</code> and <code>HP</code>. A
        row whose name is taken changes that template.
      </p>
      <SheetPicker of={importing} example={['example-templates.csv', EXAMPLE]} />
      <div role="status">
        {read && !read.report.dryRun && (
          <Note tone="good">
            Imported: {added} added, {changed} changed.
          </Note>
        )}
      </div>
      {read?.report.dryRun && (
        <>
          <p>
            <strong>{added} to add</strong>, {changed} to change, {countOf(read.report, 'none')} already the same.
          </p>
          {read.report.ignoredColumns.length > 0 && (
            <Note tone="warn">These columns will be skipped: {listed(read.report.ignoredColumns)}.</Note>
          )}
          {added + changed > 0 && (
            <button type="button" class="primary" onClick={confirm}>
              Import {counted(added + changed, 'template')}
            </button>
          )}
        </>
      )}
    </Card>
  );
}
