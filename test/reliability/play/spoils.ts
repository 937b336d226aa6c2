/** Happenings that move coins and items, and make and free captives. */
import { typeCommand } from './menus.ts';

const LOOT = { coins: 40, items: { rope: 2, locket: 1 } };
const OFFERS = ['gift', 'swap'];

/** Someone is granted a few things, and does something with them. A gift or a swap is answered at once. */
export async function trade(evening, whim) {
  const [{ id }] = evening.rows('SELECT id FROM characters ORDER BY n LIMIT 1 OFFSET ?', whim.between(0, 2));
  const hud = evening.hudOf(id);
  await evening.staff('POST', '/transfers', { holder: id, ...LOOT, reason: 'Found' });
  if (!hud) return;
  typeCommand(evening, whim, hud, whim.oneOf(['give', 'give', 'use item', 'use item', 'drop', 'shop']));
  typeCommand(evening, whim, hud, 'make');
  const { id: target } = whim.oneOf(evening.rows('SELECT id FROM characters ORDER BY n LIMIT 3'));
  const terms = whim.oneOf(['rope for 5', '3 coins for 2 rope and locket', 'locket for rope']);
  if (whim.odds(0.5)) evening.send(hud, { command: 'swap', target, terms });
  const gift = evening.liveScenes().flatMap(({ prompts }) => prompts.filter(({ kind }) => OFFERS.includes(kind)))[0];
  const taker = gift && evening.hudOf(gift.to[0]);
  if (taker) evening.send(taker, { command: 'choose', prompt: gift.id, picks: [whim.oneOf(['accept', 'refuse'])] });
}

/** The winners of a fight take their spoils, and then someone tries to end a captivity. */
export async function despoil(evening, whim, game) {
  if (game !== 'mhirdrun') return;
  const sheets = () =>
    evening.rows('SELECT id, sheet FROM characters').map((row) => ({ ...row, ...JSON.parse(row.sheet) }));
  for (const { id, victories = {} } of sheets()) {
    const hud = Object.values(victories).some((until) => until > evening.now) && evening.hudOf(id);
    if (hud) for (const command of ['search', 'bind']) typeCommand(evening, whim, hud, command);
  }
  const captive = whim.oneOf(sheets().filter(({ bound }) => bound?.until > evening.now));
  if (!captive || whim.odds(0.25)) return;
  if (whim.odds(0.3)) return evening.staff('PATCH', `/characters/${captive.bound.by}`, { condition: 'dead' });
  const [id, command] = whim.oneOf([
    [captive.id, 'slip-free'],
    [captive.bound.by, 'release'],
  ]);
  // Most captives are unconscious, and could not try.
  await evening.staff('PATCH', `/characters/${captive.id}`, { condition: 'well', hp: 1 });
  const hud = evening.hudOf(id);
  if (hud) typeCommand(evening, whim, hud, command);
}
