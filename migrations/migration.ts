import type { Sql } from '../src/store/sql.ts';

/**
 * Statements, and functions for what SQL cannot say, run in order in one transaction. A function calls none of the
 * server's own code, which will have changed by the time that it runs on someone's old data.
 */
export type Migration = readonly (string | ((sql: Sql) => void))[];
