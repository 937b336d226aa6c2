/** Awards, events, announcements, approval, moderation and Discord. The outbox and its hooks keep real time. */
export const community: readonly string[] = [
  'CREATE TABLE awards (n INTEGER PRIMARY KEY, by TEXT NOT NULL)',
  `CREATE TABLE eventNights (
    n INTEGER PRIMARY KEY, name TEXT NOT NULL, zone TEXT, startsAt INTEGER NOT NULL, endsAt INTEGER NOT NULL,
    prize TEXT NOT NULL, by TEXT NOT NULL, state TEXT NOT NULL, dueAt INTEGER, award INTEGER, problem TEXT
  )`,
  'CREATE INDEX eventNightsDue ON eventNights (dueAt) WHERE dueAt IS NOT NULL',
  `CREATE TABLE attendees (
    event INTEGER NOT NULL, avatar TEXT NOT NULL, character TEXT NOT NULL, struck INTEGER NOT NULL,
    PRIMARY KEY (event, avatar)
  ) WITHOUT ROWID`,
  'CREATE TABLE announcements (n INTEGER PRIMARY KEY, text TEXT NOT NULL, at INTEGER NOT NULL, by TEXT NOT NULL, told INTEGER)',
  'CREATE INDEX announcementsWaiting ON announcements (told, at) WHERE told IS NULL',
  'CREATE TABLE greeted (avatar TEXT PRIMARY KEY, digest TEXT NOT NULL) WITHOUT ROWID',
  'CREATE TABLE unapproved (character TEXT PRIMARY KEY, at INTEGER NOT NULL, remark TEXT) WITHOUT ROWID',
  `CREATE TABLE remarks (
    n INTEGER PRIMARY KEY, avatar TEXT NOT NULL, kind TEXT NOT NULL, text TEXT NOT NULL, by TEXT NOT NULL,
    at INTEGER NOT NULL, until INTEGER, dueAt INTEGER
  )`,
  'CREATE INDEX remarksByAvatar ON remarks (avatar)',
  'CREATE INDEX remarksDue ON remarks (dueAt) WHERE dueAt IS NOT NULL',
  'CREATE INDEX IF NOT EXISTS auditByTarget ON audit (target)',
  `CREATE TABLE hooks (
    id TEXT PRIMARY KEY, url TEXT NOT NULL, topics TEXT NOT NULL, public INTEGER NOT NULL, address TEXT NOT NULL,
    off INTEGER NOT NULL, failure TEXT, sentAt INTEGER
  ) WITHOUT ROWID`,
  `CREATE TABLE outbox (
    n INTEGER PRIMARY KEY, hook TEXT NOT NULL, text TEXT NOT NULL, link TEXT, at INTEGER NOT NULL,
    dueAt INTEGER NOT NULL, tries INTEGER NOT NULL
  )`,
];
