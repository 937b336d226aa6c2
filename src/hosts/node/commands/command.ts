/** What a command of the `obelisk` program is, and the options that they take. */
import { Misuse } from '../failure.ts';

export const OPTIONS = {
  port: { value: 'PORT', about: 'The port to listen on (8787)' },
  host: { value: 'HOST', about: 'The address to listen on (127.0.0.1)' },
  data: { value: 'DIR', about: 'The data folder (./data)' },
  'public-url': { value: 'URL', about: 'Where the grid reaches the server' },
  url: { value: 'URL', about: 'Work on the server at this address, in place of a data folder' },
  token: { value: 'TOKEN', about: "That server's token; better, set OBELISK_TOKEN" },
  out: { value: 'PATH', about: 'Where to write' },
  name: { value: 'NAME', about: "The sim's name, if not its id" },
  practice: { about: 'Make it a practice sim' },
  undo: { about: 'Take it back' },
} as const;

export type Option = keyof typeof OPTIONS;

export type Options = { [Name in Option]?: (typeof OPTIONS)[Name] extends { value: string } ? string : boolean };

export interface Command {
  /** As in `SIM [ADDRESS]`, where brackets mark what may be left out. */
  takes?: string;
  options?: Option[];
  about: string;
  /** Resolves to the exit code, or to nothing for 0. */
  run(args: string[], options: Options): Promise<number | undefined>;
}

export const DEFAULT_DATA = './data';

export function print(...lines: string[]): undefined {
  process.stdout.write(`${lines.join('\n')}\n`);
}

/** With no slash at its end. */
export function webAddress(what: string, text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash || url.username)
    throw new Misuse(`${what} must be an address like https://obelisk.example.org, not "${text}".`);
  return url.href.replace(/\/+$/, '');
}
