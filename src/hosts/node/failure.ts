/** Something that whoever ran the program can put right. It is shown as its message alone, with no stack. */
export class Failure extends Error {}

/** The command line itself is wrong. */
export class Misuse extends Failure {}

const REASONS: Record<string, string> = {
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of that path is a file, not a folder',
  EISDIR: 'it is a folder',
  EEXIST: 'a file of that name is in the way',
};

export const codeOf = (error: unknown): string => `${(error as { code?: unknown } | undefined)?.code ?? ''}`;

export const reasonOf = (error: unknown): string =>
  REASONS[codeOf(error)] ?? (error instanceof Error ? error.message : `${error}`);
