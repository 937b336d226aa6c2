import { signed } from '../../../src/dice/roll.ts';
import { Table } from '../ui/table.tsx';
import { dateAndTime } from '../ui/words.ts';

export function Ledger({ rows }: { rows: { at: number; amount: number; reason: string }[] }) {
  return (
    <Table
      rows={rows.map((row, place) => ({ ...row, place }))}
      keyOf={({ place }) => place}
      columns={{ For: ({ reason }) => reason, XP: ({ amount }) => signed(amount), When: ({ at }) => dateAndTime(at) }}
    />
  );
}
