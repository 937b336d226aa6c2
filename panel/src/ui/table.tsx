import type { ComponentChildren } from 'preact';

interface TableProps<Row> {
  rows: Row[];
  keyOf(row: Row): string | number;
  /** By heading. On a phone each row becomes a block, with the first column as its title. */
  columns: Record<string, (row: Row) => ComponentChildren>;
  actions?(row: Row): ComponentChildren;
}

export function Table<Row>({ rows, keyOf, columns, actions }: TableProps<Row>) {
  return (
    <table>
      <thead>
        <tr>
          {Object.keys(columns).map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
          {actions && (
            <th>
              <span class="unseen">Actions</span>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={keyOf(row)}>
            {Object.entries(columns).map(([heading, cell]) => (
              <td key={heading} data-heading={heading}>
                {cell(row)}
              </td>
            ))}
            {actions && (
              <td>
                <div class="buttons end">{actions(row)}</div>
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
