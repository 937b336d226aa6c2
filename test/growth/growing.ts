/** Sims whose own game is `opposed` with other advancement, and time that passes in play. */
import { expect } from 'vitest';
import { TEMPLATES } from '../../src/games/own-games.ts';
import { practiceSim } from '../support/sim.ts';

export const DAY = 86_400;

/** Ann and Bo stand together, and it is early on a Monday in UTC. */
export async function growing(parts, settings = {}) {
  const sim = await practiceSim({ gatherSeconds: 0, timeZone: 'UTC', ...settings });
  const { clock } = sim.server;
  clock.now += ((4 * DAY + 60 - ((clock.now / 1000) % (7 * DAY)) + 7 * DAY) % (7 * DAY)) * 1000;
  clock.now = Math.round(clock.now);
  await sim.must('POST', '/games', { id: 'own', name: 'Own', template: 'opposed' });
  const define = (more, about) =>
    sim.must('PUT', '/games/own', { ...(!more.checks && TEMPLATES.opposed), ...more, ...about });
  await define(parts);
  const player = (name, fields, at) => sim.player(name, { ruleset: 'own', ...fields }, at);
  return { sim, define, player, ann: await player('Ann'), bo: await player('Bo') };
}

/** Every HUD polls each two minutes, and the posters post. */
export async function play(sim, minutes, posters) {
  for (let left = minutes; left > 0; left -= 2) {
    sim.skip(120);
    for (const hud of sim.devices) if (!hud.away) await hud.send('sync', { posted: posters.includes(hud) });
  }
}

/** Each one's XP, which their ledger must add up to. */
export async function xpOf(...players) {
  const all = [];
  for (const one of players) {
    const [{ xp }, { items }] = [await one.sheet(), await one.sim.get(`/ledger?holder=${one.id}&thing=xp`)];
    expect(items.reduce((sum, { amount }) => sum + amount, 0)).toBe(xp);
    all.push(xp);
  }
  return all;
}

export const link = (one, alt) => one.sim.must('POST', `/people/${one.avatar}/alts`, { avatar: alt.avatar });

/** Deletes their character, and plays a new one. */
export async function remake(player, name) {
  await player.do('delete-character', { character: player.id, sure: true });
  player.id = (await player.sim.must('POST', '/characters', { avatar: player.avatar, name, ruleset: 'own' })).id;
}
