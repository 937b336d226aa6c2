import type { Migration } from './migration.ts';

/** A place's state listed everyone who was barred from it or had plundered it. Now each person has their own. */
export const personalBars: Migration = [
  `INSERT INTO shared (key, data)
    SELECT 'shared:of:' || bar.key || ':' || substr(place.key, length('shared:') + 1), json_group_object(list.key, bar.value)
    FROM shared AS place, json_each(place.data) AS list, json_each(list.value) AS bar
    WHERE place.key LIKE 'shared:place-%' AND list.key IN ('barred', 'plundered')
    GROUP BY place.key, bar.key`,
  "UPDATE shared SET data = json_remove(data, '$.barred', '$.plundered') WHERE key LIKE 'shared:place-%'",
];
