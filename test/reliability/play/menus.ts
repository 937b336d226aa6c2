/** Walks the real menus as a player would, and holds them to their word: every button is accepted. */
import assert from 'node:assert/strict';

const ANSWERS = ['2', '12', '1d4+1', 'Old Maud', 'A debt to the mill', 'Old Tom: Halt', '1', ''];
const MOST_CLICKS = 24;

/** Buttons that would otherwise crowd out play, or cut it short. */
const LEANINGS = [
  [/^\/$|^\/Cog\/(IC|Characters)/, 0.03],
  [/^\/Cog$|^\/Staff$|^!(agree-pause|dismiss|staff-.*)$/, 0.15],
];
/** Those that move a scene along never wear out. */
const STAPLES =
  /^!(attack|hack-and-slash|volley|brawl|join|join-the-fray|lock|shuffle|house-move|join-table|leave-table)$/;

function weightOf(evening, pick, label) {
  if (label === 'Back') return 0.02;
  const leaning = LEANINGS.find(([pattern]) => pattern.test(pick));
  if (leaning) return leaning[1];
  if (/^=(common-|dead$)/.test(pick)) return 8;
  if (STAPLES.test(pick)) return 1;
  return pick.startsWith('!') ? 0.1 + 3 * evening.freshness(pick.slice(1)) : 1;
}

/** Typed words may be refused, so it tries others. */
function type(send, whim, { token }) {
  const first = whim.between(0, ANSWERS.length - 1);
  for (const at of ANSWERS.keys()) {
    const reply = send({ command: 'click', token, text: ANSWERS[(first + at) % ANSWERS.length] });
    if (reply.error !== 'invalid') return reply;
  }
  assert.fail('A text box takes none of the usual answers');
}

export function pickButton(evening, whim, { picks, buttons }) {
  const labels = buttons.split('\n');
  // A move in brackets only keeps its place.
  const open = picks
    .split('\n')
    .flatMap((one, at) => (/^!/.test(one) && /^\(/.test(labels[at]) ? [] : [[one, labels[at]]]));
  const [pick] = whim.weighted(open, ([one, label]) => weightOf(evening, one, label));
  if (pick.startsWith('!')) evening.press(pick.slice(1));
  return pick;
}

const lastEntry = (evening) => evening.rows('SELECT max(rowid) AS n FROM entries')[0].n;

/** From a touch, or a `first` request, until something is played or no dialog is left. `extra` goes into each. */
export function walk(evening, whim, device, { first = { command: 'menu' }, extra = {} } = {}) {
  const send = (fields) => evening.send(device, { ...fields, ...extra });
  let reply = send(first);
  const before = lastEntry(evening);
  for (let clicks = 0; reply.ok && reply.token && clicks < MOST_CLICKS && lastEntry(evening) === before; clicks++) {
    if (reply.textbox) {
      reply = type(send, whim, reply);
      continue;
    }
    const pick = pickButton(evening, whim, reply);
    device.oldClick = { command: 'click', token: reply.token, pick: whim.oneOf(reply.picks.split('\n')) };
    reply = send({ command: 'click', token: reply.token, pick });
    assert.ok(reply.ok, `A menu offered ${pick}, which was refused: ${reply.message}`);
  }
  return reply;
}

/** Types a command's name, and walks the dialogs that ask for the rest. */
export const typeCommand = (evening, whim, hud, text) => walk(evening, whim, hud, { first: { command: 'type', text } });
