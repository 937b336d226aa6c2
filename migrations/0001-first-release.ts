/** Times are milliseconds on the sim's clock, but for keys, replies and tickets, which keep real time. */
export const firstRelease: readonly string[] = [
  'CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID',
  'CREATE TABLE atlas (kind TEXT NOT NULL, id TEXT NOT NULL, data TEXT NOT NULL, PRIMARY KEY (kind, id)) WITHOUT ROWID',
  'CREATE TABLE catalog (n INTEGER PRIMARY KEY, kind TEXT NOT NULL, id TEXT NOT NULL, data TEXT)',
  'CREATE INDEX catalogByKind ON catalog (kind)',

  `CREATE TABLE keys (
    id TEXT PRIMARY KEY, secret TEXT NOT NULL, kind TEXT NOT NULL, owner TEXT, parent TEXT,
    createdAt INTEGER NOT NULL, revokedAt INTEGER, staff TEXT, playing TEXT
  ) WITHOUT ROWID`,
  'CREATE INDEX keysByOwner ON keys (owner)',
  'CREATE INDEX keysByStaff ON keys (staff) WHERE staff IS NOT NULL',
  `CREATE TABLE replies (
    owner TEXT NOT NULL, request TEXT NOT NULL, digest TEXT NOT NULL,
    status INTEGER NOT NULL, body TEXT NOT NULL, at INTEGER NOT NULL
  )`,
  'CREATE UNIQUE INDEX repliesByRequest ON replies (owner, request)',

  `CREATE TABLE people (
    avatar TEXT PRIMARY KEY, username TEXT, person TEXT NOT NULL, active TEXT, banned TEXT,
    status TEXT NOT NULL, statusAt INTEGER NOT NULL, cursor INTEGER NOT NULL, createdAt INTEGER NOT NULL,
    region TEXT, x REAL, y REAL, z REAL, zone TEXT, since INTEGER, seenAt INTEGER, postedAt INTEGER
  ) WITHOUT ROWID`,
  'CREATE INDEX peopleByZone ON people (zone) WHERE zone IS NOT NULL',
  'CREATE INDEX peopleByPerson ON people (person)',
  'CREATE INDEX peopleByUsername ON people (username)',
  `CREATE TABLE characters (
    n INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, avatar TEXT, username TEXT, npc INTEGER NOT NULL, playedBy TEXT,
    name TEXT NOT NULL, ruleset TEXT NOT NULL, sheet TEXT NOT NULL, rolled INTEGER NOT NULL,
    createdAt INTEGER NOT NULL, leftAt INTEGER, deletedAt INTEGER
  )`,
  'CREATE INDEX charactersByAvatar ON characters (avatar)',
  'CREATE INDEX charactersByUsername ON characters (username) WHERE username IS NOT NULL',
  'CREATE INDEX npcs ON characters (ruleset) WHERE npc = 1',
  `CREATE TABLE ledger (
    n INTEGER PRIMARY KEY, character TEXT NOT NULL, amount INTEGER NOT NULL, reason TEXT NOT NULL, scene TEXT,
    at INTEGER NOT NULL
  )`,
  'CREATE INDEX ledgerByCharacter ON ledger (character)',
  'CREATE INDEX ledgerByTime ON ledger (at)',
  'CREATE TABLE shared (key TEXT PRIMARY KEY, data TEXT NOT NULL) WITHOUT ROWID',

  `CREATE TABLE scenes (
    n INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, ruleset TEXT NOT NULL, kind TEXT NOT NULL, zone TEXT, opener TEXT,
    over INTEGER NOT NULL, dueAt INTEGER, openedAt INTEGER NOT NULL, movedAt INTEGER NOT NULL, proof TEXT,
    seq INTEGER NOT NULL, head TEXT NOT NULL, seeds TEXT NOT NULL, counter INTEGER NOT NULL,
    data TEXT NOT NULL, known TEXT NOT NULL
  )`,
  'CREATE INDEX scenesByDeadline ON scenes (dueAt) WHERE dueAt IS NOT NULL',
  'CREATE INDEX scenesByKind ON scenes (kind)',
  'CREATE INDEX scenesInPlay ON scenes (zone) WHERE over = 0',
  `CREATE TABLE members (
    character TEXT NOT NULL, scene INTEGER NOT NULL, engaged INTEGER NOT NULL, PRIMARY KEY (character, scene)
  ) WITHOUT ROWID`,
  'CREATE INDEX membersEngaged ON members (character, engaged) WHERE engaged = 1',
  'CREATE TABLE asked (character TEXT NOT NULL, scene INTEGER NOT NULL, PRIMARY KEY (character, scene)) WITHOUT ROWID',
  'CREATE TABLE entries (scene INTEGER NOT NULL, seq INTEGER NOT NULL, json TEXT NOT NULL)',
  'CREATE UNIQUE INDEX entriesByScene ON entries (scene, seq)',
  `CREATE TABLE stones (
    scene TEXT PRIMARY KEY, key TEXT NOT NULL UNIQUE, object TEXT, region TEXT, x REAL, y REAL, z REAL,
    seenAt INTEGER NOT NULL
  ) WITHOUT ROWID`,
  `CREATE TABLE lines (
    n INTEGER PRIMARY KEY, recipient TEXT NOT NULL, mode TEXT NOT NULL, text TEXT NOT NULL, at INTEGER NOT NULL
  )`,
  'CREATE INDEX linesByRecipient ON lines (recipient)',

  `CREATE TABLE staff (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, role TEXT NOT NULL, avatar TEXT, session TEXT NOT NULL,
    createdAt INTEGER NOT NULL, revokedAt INTEGER
  ) WITHOUT ROWID`,
  'CREATE TABLE tickets (hash TEXT PRIMARY KEY, kind TEXT NOT NULL, subject TEXT NOT NULL, expiresAt INTEGER NOT NULL) WITHOUT ROWID',
  `CREATE TABLE audit (
    n INTEGER PRIMARY KEY, at INTEGER NOT NULL, staff TEXT, name TEXT NOT NULL, action TEXT NOT NULL,
    target TEXT NOT NULL, detail TEXT NOT NULL, flagged INTEGER NOT NULL
  )`,
  `CREATE TABLE calls (
    n INTEGER PRIMARY KEY, at INTEGER NOT NULL, character TEXT, scene TEXT, text TEXT NOT NULL, closedAt INTEGER
  )`,
  'CREATE INDEX callsOpen ON calls (closedAt) WHERE closedAt IS NULL',
  'CREATE INDEX callsByCharacter ON calls (character)',
];
