/** Prints what is said in a region as it happens. */
import type { Line } from '../simulated-region/index.ts';
import type { Player } from './player.ts';
import type { Venue } from './venue.ts';

/** Every line of a practice sim has it, so here it would only be noise. */
const PRACTICE_MARK = /^\[Practice\] /gm;

export class Transcript {
  readonly #venue: Venue;
  readonly #write: (line: string) => void;
  readonly #printed = new Set<Line>();

  constructor(venue: Venue, write: (line: string) => void) {
    this.#venue = venue;
    this.#write = write;
  }

  /** Prints the local chat so far, with what these players alone were told. Other private lines are passed over. */
  chat(...readers: Player[]): void {
    const { region, players } = this.#venue;
    const lines = [
      ...region.chat.map((line) => ({ line, player: undefined })),
      ...players.flatMap((player) => player.avatar.chat.map((line) => ({ line, player }))),
    ];
    for (const { line, player } of lines.sort((a, b) => a.line.at - b.line.at)) {
      if (this.#printed.has(line)) continue;
      this.#printed.add(line);
      if (!player) this.#said(line);
      else if (readers.includes(player)) this.#lines(`  (to ${player.name}) `, line.text);
    }
  }

  /** Starts a new part of the story. */
  heading(text: string): void {
    this.chat();
    this.#write('');
    this.#write(`-- ${text}`);
  }

  /** The dialog on top of a player's screen. */
  dialog(player: Player): void {
    this.chat(player);
    const { text = '', rows = [] } = player.avatar.dialog ?? {};
    const buttons = rows.map((row) => row.map((label) => `[${label}]`).join(' '));
    this.box(`${player.name}'s screen`, [text, ...buttons].join('\n'));
  }

  box(title: string, text: string): void {
    this.chat();
    this.#write(`  .-- ${title}`);
    this.#lines('  | ', text);
  }

  #said({ from, text, how }: Line): void {
    const name = from.replace(/ Resident$/, '');
    if (text.startsWith('/me ')) this.#write(name + text.slice('/me'.length));
    else this.#lines(how === 'shout' ? `${name} shouts: ` : `${name}: `, text);
  }

  #lines(prefix: string, text: string): void {
    for (const line of text.replace(PRACTICE_MARK, '').split('\n')) this.#write((prefix + line).trimEnd());
  }
}
