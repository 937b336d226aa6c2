/** Presses the buttons of the pages that a HUD's links open: the GM's and the player's. */
import assert from 'node:assert/strict';
import { pickButton } from './menus.ts';

const CLICKS = 12;

const tokenFor = (evening, hud, command) => evening.send(hud, { command }).url?.split('/').at(-1);

/** A page is kept open, so it is used again after its GM has left the table, or gone to another. */
export async function gmPage(evening, whim) {
  for (const { id, kind, state } of evening.liveScenes()) {
    const gm = kind === 'table' && !evening.pages.has(id) && evening.hudOf(state.gm);
    const token = gm && tokenFor(evening, gm, 'gm-page');
    if (token) evening.pages.set(id, token);
  }
  if (evening.pages.size === 0) return;
  const [id, token] = whim.oneOf([...evening.pages]);
  if ((await evening.staff('GET', '/gm-page', undefined, token)).ok === false) return void evening.pages.delete(id);
  const send = async (body) => (await evening.staff('POST', '/gm-page/hud', body, token)).reply;
  const table = () => JSON.parse(evening.rows('SELECT data FROM scenes WHERE id = ?', id)[0].data).state;
  const before = table();
  if (whim.odds(0.3)) await send({ command: 'leave-table' });
  let reply;
  for (let clicks = 0; clicks < CLICKS; clicks++) {
    if (!reply?.token) reply = await send({ command: 'menu' });
    if (!reply.token) break;
    const answer = reply.textbox
      ? { text: whim.oneOf(['2', 'Wolf', '1d4']) }
      : { pick: pickButton(evening, whim, reply) };
    reply = await send({ command: 'click', token: reply.token, ...answer });
    assert.ok(reply.ok || !answer.pick, `The GM's page offered ${answer.pick}, which was refused: ${reply.message}`);
  }
  const after = table();
  assert.ok(
    after.written >= before.written && Object.keys(before.seats).every((one) => one in after.seats),
    `${id} was wiped`,
  );
}

/** Reads the page, and answers the questions for a new character as they come. */
export async function playerPage(evening, whim, game) {
  const hud = whim.oneOf(evening.online());
  const token = hud && tokenFor(evening, hud, 'my-page');
  if (!token) return;
  const call = (method, path, body) => evening.staff(method, `/player-page${path}`, body, token);
  for (const path of ['', '/now']) assert.doesNotMatch(JSON.stringify(await call('GET', path)), /⟦|NaN|\[object /);
  const { active } = evening.rows('SELECT active FROM people WHERE avatar = ?', hud.avatar)[0];
  const { offers = [] } = (await call('GET', '/growth')).growth ?? {};
  const { label, price, moves } = offers.length > 0 ? whim.oneOf(offers) : {};
  if (label) await call('POST', '/growth', { character: active, label, price, move: moves[0]?.value });
  if (whim.odds(0.5)) await evening.staff('POST', `/characters/${active}/refund`, { reason: 'Asked for' });
  const answers = { game };
  for (;;) {
    const { questions = [] } = await call('GET', `/questions?${new URLSearchParams(answers)}`);
    if (questions.length === 0) return;
    const open = questions.find(
      ({ name, choices }) => !(name in answers) && choices?.some(({ value }) => value !== undefined),
    );
    if (!open) break;
    answers[open.name] = whim.oneOf(open.choices.filter(({ value }) => value !== undefined)).value;
  }
  const name = `Page ${'abcdefghkmnpqrstuvwxyz'.replace(/./g, (letter) => (whim.odds(0.4) ? letter : ''))}`;
  const made = await call('POST', '/characters', { ...answers, name });
  assert.ok(made.ok, `The player's page refused its own answers: ${made.message}`);
  evening.send(hud, { command: 'switch-character', character: active });
}
