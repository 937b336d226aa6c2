/** Holds that each line reaches each person whom it concerns, once: heard in local chat, or told by their HUD. */

import assert from 'node:assert/strict';
import { passages } from '../../../src/rules/combat/chat/passages.ts';
import { worded } from '../../../src/rules/core/phrase.ts';
import { membersOf } from '../../../src/sim/stored.ts';

const EARSHOT = { say: 20, shout: 100 };

/** Last rolls repeats a line on request, which is no second delivery. */
const numbersIn = (text = '') => [...text.matchAll(/(?<! ago: )№(\d+) /g)].map(([, n]) => Number(n));

/** Everyone who has been in the fight, those seated at the table, whoever acted, and whoever the line names. */
function concerned({ ruleset, order, before, after }, event, text) {
  if (event.type === 'tell') return event.to;
  const members = [before, after].flatMap(({ scene }) => Object.entries(membersOf(ruleset, scene)));
  const inScene = members.flatMap(([id, engaged]) => (engaged || after.row.kind === 'fight' ? id : []));
  return [...inScene, order.actor.character, ...[...text.matchAll(/⟦(.+?)⟧/g)].map(([, id]) => id)];
}

/** A fight game says one line for a move, and one for an effect on several. */
function linesOf({ ruleset, played: { events } }) {
  const aloud = Object.keys(EARSHOT).flatMap((type) => {
    const said = events.flatMap((event) => (event.type === type ? [event.text] : []));
    return (ruleset.sceneKind === 'fight' ? passages(said) : said).map((text) => ({ type, text }));
  });
  return [...aloud, ...events.filter(({ type }) => type === 'tell')];
}

export class Hearing {
  /** By avatar and line. */
  #owed = new Map();
  #got = new Map();
  #said = new Set();
  #last = 0;

  constructor(evening) {
    this.evening = evening;
  }

  /** Finds the stored line for each event of one request. */
  noteEvents(events) {
    const rows = this.evening.rows('SELECT * FROM lines WHERE n > ? ORDER BY n', this.#last);
    this.#last = rows.at(-1)?.n ?? this.#last;
    for (const { performed } of events.filter(({ type }) => type === 'played'))
      for (const event of linesOf(performed)) this.#owe(performed, event, rows);
  }

  #owe(performed, event, rows) {
    const text = worded(event.text);
    const start = text.split('\n')[0].slice(0, 200).trim();
    for (const id of concerned(performed, event, text)) {
      const [{ avatar } = {}] = this.evening.rows('SELECT avatar FROM characters WHERE id = ?', id ?? '');
      if (!avatar) continue;
      const mine = event.type === 'tell' ? [avatar] : [avatar, performed.after.row.id];
      // The same words can be stored twice by one request, for audiences that differ.
      const stored = rows.filter(
        (row) => row.mode === event.type && mine.includes(row.recipient) && row.text.includes(start),
      );
      assert.ok(stored.length > 0, `Nothing was stored for ${id} of: ${text}`);
      if (stored.length === 1) this.#owed.set(`${avatar} ${stored[0].n}`, text);
    }
  }

  #give(avatar, n) {
    this.#got.set(`${avatar} ${n}`, (this.#got.get(`${avatar} ${n}`) ?? 0) + 1);
  }

  noteReply(device, reply) {
    if (this.evening.huds.includes(device)) for (const n of numbersIn(reply.tell)) this.#give(device.avatar, n);
    for (const [mode, metres] of Object.entries(EARSHOT))
      for (const n of numbersIn(reply[mode])) {
        assert.ok(!this.#said.has(n), `Line ${n} was said aloud twice`);
        this.#said.add(n);
        for (const { avatar, at } of this.evening.online())
          if (Math.hypot(...at.map((axis, index) => axis - device.at[index])) <= metres) this.#give(avatar, n);
      }
  }

  /** Once everyone is back and has fetched all there is. Returns how many deliveries were owed. */
  check() {
    for (const [key, text] of this.#owed) {
      const times = this.#got.get(key) ?? 0;
      if (times === 1) continue;
      const [avatar, n] = key.split(' ');
      const carriers = this.evening.story.filter(([, , reply]) => reply.includes(`№${n} `)).map(([asked]) => asked);
      const { name } = this.evening.huds.find((hud) => hud.avatar === avatar);
      assert.fail(`${text} came ${times} times to ${name}. It was in the replies to: ${carriers.join('; ')}`);
    }
    return this.#owed.size;
  }
}
