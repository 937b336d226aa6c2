/** Counts writes to a sim's game state with triggers, which see every way of writing and roll back with it. */

/** A refused request may still note presence and a closed text box, be remembered for its resend, and clear away what has expired. */
const WATCHED = {
  people: [
    'UPDATE WHEN (new.person, new.active, new.banned, new.status) IS NOT (old.person, old.active, old.banned, old.status)',
  ],
  meta: ["INSERT WHEN new.key NOT IN ('prunedAt', 'catalogFloor')"],
  keys: [
    'INSERT',
    'UPDATE WHEN (new.revokedAt, new.staff, new.playing) IS NOT (old.revokedAt, old.staff, old.playing)',
  ],
  follows: ['INSERT', 'UPDATE'],
  calls: ['INSERT', 'UPDATE'],
  catalog: ['INSERT'],
  stones: ['INSERT'],
  tickets: ['INSERT'],
  gathered: [],
  replies: [],
  lines: ['INSERT'],
};

/** Returns a function that gives the number of writes so far. */
export function watchChanges(sql) {
  sql.run('CREATE TEMP TABLE changes AS SELECT 0 AS n');
  let count = 0;
  for (const { name } of sql.all("SELECT name FROM main.sqlite_master WHERE type = 'table'")) {
    for (const watched of WATCHED[name] ?? ['INSERT', 'UPDATE', 'DELETE']) {
      const [event, condition = '1'] = watched.split(' WHEN ');
      sql.run(`CREATE TEMP TRIGGER change${count++} AFTER ${event} ON main."${name}" WHEN ${condition}
        BEGIN UPDATE changes SET n = n + 1; END`);
    }
  }
  return () => sql.all('SELECT n FROM changes')[0].n;
}
