/** A DM at work, and players who settle things by hand. */
import assert from 'node:assert/strict';
import { typeCommand } from './menus.ts';

const TEMPLATES = ['goblin', 'giant-rat', 'tavern-brawler', 'hedge-mage'];

export async function dmActs(evening, whim) {
  const { players } = await evening.must('GET', '/dungeon');
  const characters = players.filter(() => whim.odds(0.5)).map(({ id }) => id);
  const stat = whim.oneOf(['dex', 'none']);
  const npcs = [{ template: whim.oneOf(TEMPLATES), count: whim.between(1, 2) }];
  const [path, body] = whim.oneOf([
    ['/encounters', { npcs, first: whim.oneOf(['characters', 'npcs']), auto: whim.odds(0.8) }],
    ['/encounters', { saved: 'wolf-pack' }],
    ['/dungeon/say', { text: 'It is dark.', name: whim.oneOf([undefined, 'Old Tom']) }],
    ['/dungeon/roll', { dice: '1d6 wandering' }],
    ['/dungeon/check', { stat }],
    ['/dungeon/trap', { name: 'Pit', dice: '1d8', stat: whim.oneOf([stat, undefined]) }],
    ['/dungeon/adjust', { bar: whim.oneOf(['hp', 'hp', 'weak']), by: whim.oneOf([-20, -1, 2]) }],
  ]);
  await evening.staff('POST', path, { characters, ...body });
}

/** Whoever is asked for a yes or a check mostly gives it. */
function agree(evening, whim) {
  for (const { id, kind, to, options } of evening.liveScenes().flatMap(({ prompts }) => prompts)) {
    const hud = ['consent', 'check'].includes(kind) && evening.hudOf(whim.oneOf(to));
    if (hud) evening.send(hud, { command: 'choose', prompt: id, picks: [options[whim.odds(0.8) ? 0 : 1].id] });
  }
}

export function byHand(evening, whim) {
  const hud = whim.oneOf(evening.huds);
  const target = whim.oneOf(evening.names().target);
  const command = whim.oneOf(['adjust', 'adjust', 'other-move', 'bout', 'bout']);
  if (command === 'adjust')
    evening.send(hud, { command, target, bar: whim.oneOf(['hp', 'hp', 'weak']), by: whim.oneOf([-20, -1, 3]) });
  else typeCommand(evening, whim, hud, command);
  agree(evening, whim);

  const bout = evening.liveScenes().find(({ state }) => state?.bout && state.phase === 'running');
  const victim = bout && whim.odds(0.6) && evening.hudOf(bout.state.order[0]);
  for (const other of victim ? evening.huds : []) {
    evening.moveTo(other, victim.at);
    evening.send(other, { command: 'attack', target: bout.state.order[0] });
  }
  const stale = `SELECT id FROM characters WHERE sheet ->> 'beforeBout' IS NOT NULL
    AND id NOT IN (SELECT character FROM members WHERE engaged = 1)`;
  assert.deepEqual(evening.rows(stale), [], 'A bout was not put back');
}
