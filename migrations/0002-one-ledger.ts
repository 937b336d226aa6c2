/** The ledger of XP becomes the ledger of all that is counted. Each row that it held is a transfer of its own. */
export const oneLedger: readonly string[] = [
  'DROP INDEX ledgerByCharacter',
  'ALTER TABLE ledger RENAME COLUMN character TO holder',
  "ALTER TABLE ledger ADD COLUMN thing TEXT NOT NULL DEFAULT 'xp'",
  'ALTER TABLE ledger ADD COLUMN transfer INTEGER NOT NULL DEFAULT 0',
  'ALTER TABLE ledger ADD COLUMN seq INTEGER',
  'ALTER TABLE ledger ADD COLUMN reverses INTEGER',
  'UPDATE ledger SET transfer = n',
  'CREATE INDEX ledgerByHolder ON ledger (holder)',
  'CREATE INDEX ledgerByTransfer ON ledger (transfer)',
  'CREATE INDEX ledgerByEntry ON ledger (scene, seq) WHERE seq IS NOT NULL',
  'CREATE INDEX ledgerByReversed ON ledger (reverses) WHERE reverses IS NOT NULL',
  `CREATE TABLE balances (
    holder TEXT NOT NULL, thing TEXT NOT NULL, amount INTEGER NOT NULL CHECK (amount > 0), PRIMARY KEY (holder, thing)
  ) WITHOUT ROWID`,
  'CREATE INDEX balancesByThing ON balances (thing)',
];
