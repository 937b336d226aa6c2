/** What a change to a game's definition does to a sheet. Nothing is lost: what no longer fits is set aside on the sheet. */

/** By the part of the definition, such as `stats`: the new id of each old one. */
export type Renames = Record<string, Record<string, string>>;
