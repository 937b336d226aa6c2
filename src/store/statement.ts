/** What a statement touches, read from its text as Kysely writes it: in lower case, with every name in quotes. */

export interface Statement {
  /** Empty for a statement written by hand, which may touch any. A write's own table is first. */
  tables: string[];
  /** Every name in it. Undefined where it takes whole rows. */
  names: ReadonlySet<string> | undefined;
  /** The columns that an update sets, in the order of its parameters. Undefined for any other statement. */
  sets: string[] | undefined;
  /** The column by which it reads or updates whole rows, if it does nothing else. Its value is the last parameter. */
  key: string | undefined;
}

const UPDATE = /^update "\w+" set ((?:"\w+" = \?(?:, )?)+) where /;
const BY_KEY = /^(?:select \* from "\w+"|update "\w+" set (?:"\w+" = \?(?:, )?)+) where "(\w+)" = \?$/;

const captured = (text: string, pattern: RegExp): string[] => [...text.matchAll(pattern)].map(([, name]) => name ?? '');
const namesIn = (text: string): string[] => captured(text, /"(\w+)"/g);

const known = new Map<string, Statement>();

export function statementOf(text: string): Statement {
  let statement = known.get(text);
  if (!statement) {
    const assignments = UPDATE.exec(text)?.[1];
    statement = {
      tables: captured(text, /\b(?:from|join|into|update) "(\w+)"/g),
      names: text.includes('*') ? undefined : new Set(namesIn(text)),
      sets: assignments === undefined ? undefined : namesIn(assignments),
      key: BY_KEY.exec(text)?.[1],
    };
    known.set(text, statement);
  }
  return statement;
}
