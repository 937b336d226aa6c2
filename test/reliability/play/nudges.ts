/** Happenings that lead play where clicks at random would seldom take it. */
import assert from 'node:assert/strict';
import { SPOTS } from './cast.ts';
import { SHOWPIECES } from './house-moves.ts';
import { typeCommand, walk } from './menus.ts';

const MOST_ANSWERS = 6;

/** Answers what play waits for, as long as that is put to someone who wears a HUD. */
function answerAll(evening, whim) {
  for (let count = 0; count < MOST_ANSWERS; count++) {
    const prompt = evening
      .liveScenes()
      .flatMap(({ prompts }) => prompts)
      .find(({ waits }) => waits);
    const hud = prompt && evening.hudOf(whim.oneOf(prompt.to));
    if (!hud) return;
    if (prompt.kind === 'defend' && whim.odds(0.7)) evening.send(hud, { command: 'defend' });
    else walk(evening, whim, hud);
  }
}

/** Left to the menus alone, few fights would have more than two in them. */
export function crowd(evening, whim, game) {
  const inPhase = (...phases) => evening.liveScenes().findLast(({ state }) => phases.includes(state?.phase));
  if (game === 'mhirdrun' && !inPhase('gathering', 'running'))
    typeCommand(evening, whim, whim.oneOf(evening.huds), 'attack');
  const fight = inPhase('gathering');
  for (const hud of fight ? evening.huds.filter(() => whim.odds(0.6)) : [])
    evening.send(hud, { command: 'join', fight: fight.id, side: whim.oneOf(['attackers', 'defenders']) });
  const controller = fight && whim.odds(0.8) && evening.hudOf(fight.state.controller);
  if (!controller) return;
  for (const hud of Object.keys(fight.state.fighters).flatMap((one) => evening.hudOf(one) ?? []))
    evening.send(hud, { command: 'ready' });
  for (const command of ['shuffle', 'lock']) evening.send(controller, { command });
}

const runningFight = (evening) =>
  evening.liveScenes().findLast(({ state }) => state?.phase === 'running' && state.turn);

/** Whoever has the turn strikes, and those who are asked about it answer. */
export function tradeBlows(evening, whim) {
  const fight = runningFight(evening);
  const hud = fight && evening.hudOf(fight.state.turn.of);
  if (!hud) return;
  const blows = [...(whim.odds(0.4) ? ['house-move'] : []), 'brawl', 'hack-and-slash', 'volley'];
  blows.some((blow) => typeCommand(evening, whim, hud, blow).ok);
  answerAll(evening, whim);
}

/** Call Guard takes a defender who is at home, and an attacker who has the turn and is vulnerable. */
export async function guardIsCalled(evening, whim) {
  const { turn, fighters } = runningFight(evening)?.state ?? {};
  const caller = turn && whim.oneOf(Object.values(fighters).filter(({ side }) => side === 'defenders'));
  const hud = caller && evening.hudOf(caller.character);
  if (!hud || fighters[turn.of].side === 'defenders') return;
  for (const { character, side } of Object.values(fighters))
    if (side === 'attackers')
      await evening.staff('PATCH', `/characters/${character}`, { vulnerable: true, faction: null });
  await evening.staff('PATCH', `/characters/${caller.character}`, { faction: 'wardens' });
  typeCommand(evening, whim, hud, 'call-guard');
}

/** Whoever has the turn lets its warning come, and then its end. */
export function dawdle(evening) {
  const fight = runningFight(evening);
  for (const clock of [fight?.clocks.warning, fight?.clocks.turn].filter((one) => one?.at)) evening.jumpTo(clock.at);
}

/** The farmhand must be dealt with before the barn can be plundered, and each deed asks a question or two. */
export function raid(evening, whim, game) {
  if (game !== 'mhirdrun') return;
  const hud = whim.oneOf(evening.huds);
  evening.moveTo(hud, SPOTS.barn);
  evening.send(hud, { command: 'rip-redshirt', place: 'barn' });
  answerAll(evening, whim);
  evening.send(hud, { command: 'pillage-and-plunder', place: 'barn' });
  answerAll(evening, whim);
}

function someTable(evening, whim) {
  const table = whim.oneOf(evening.liveScenes().filter(({ kind, over }) => kind === 'table' && !over));
  return { state: table?.state, gm: table && evening.hudOf(table.state.gm) };
}

/** Editing takes a move of the GM's own, and a feature takes an adversary, a token and Fear all at once. */
export function gmPrepares(evening, whim) {
  const { state, gm } = someTable(evening, whim);
  if (!gm) return;
  const name = `Wolf ${whim.between(1, 9)}`;
  if (state.moves) return evening.send(gm, { command: 'write-move', kind: 'roll', name });
  const features = [{ name: 'Howl', text: 'It howls.', fear: whim.between(0, 2) }];
  evening.send(gm, { command: 'write-adversary', name, features, hp: 3, damage: '1d6' });
  evening.send(gm, { command: 'set-fear', fear: 2 });
  evening.send(gm, { command: 'spend-fear', use: 'add-tokens' });
}

export function gmRemoves(evening, whim) {
  const { gm } = someTable(evening, whim);
  if (gm) for (const command of ['remove-player', 'let-back']) typeCommand(evening, whim, gm, command);
}

/** A Stone says that someone joined. It is not believed. Someone does join, and the founder sends them away. */
export function stoneLies(evening, whim, game) {
  const gathering = () => evening.liveScenes().findLast(({ state }) => state?.phase === 'gathering');
  if (game === 'mhirdrun' && !gathering()) typeCommand(evening, whim, whim.oneOf(evening.huds), 'attack');
  const founder = evening.hudOf(gathering()?.state.initiator ?? '');
  if (!founder || founder.crashed) return;
  const stone = { ...evening.device('stone', founder.avatar, founder.at), name: 'A Stone' };
  evening.send(stone, { command: 'place-stone' });
  for (const { avatar } of evening.huds.filter((hud) => hud.avatar !== founder.avatar))
    assert.ok(
      !evening.send(stone, { command: 'join', side: 'attackers', actor: avatar }).ok,
      'A Stone acted for another',
    );
  typeCommand(evening, whim, whim.oneOf(evening.huds), 'join attackers');
  typeCommand(evening, whim, founder, 'dismiss');
}

/** Nobody locks the sides. */
export function neverLock(evening) {
  const clock = evening.liveScenes().findLast(({ clocks, pause }) => clocks.gathering && !pause)?.clocks.gathering;
  if (clock) evening.jumpTo(clock.at);
}

/** Whoever has the turn is given a move that leads to the rarer steps, and makes it. */
export async function showOff(evening, whim) {
  const { turn, fighters } = runningFight(evening)?.state ?? {};
  const hud = turn && evening.hudOf(turn.of);
  if (!hud) return;
  const target = whim.oneOf(Object.values(fighters).filter(({ side }) => side !== fighters[turn.of].side)).character;
  const hasSummons = evening.rows(`SELECT 1 FROM characters WHERE sheet LIKE '%"ally":{%'`).length > 0;
  const move = `show-${hasSummons && whim.odds(0.5) ? 'quake' : whim.oneOf(Object.keys(SHOWPIECES))}`;
  if (move === 'show-quake' || !evening.send(hud, { command: 'strike-summons', target }).ok) {
    await evening.staff('PATCH', `/characters/${turn.of}`, { moves: [move] });
    evening.send(hud, { command: 'house-move', move, target });
  }
  answerAll(evening, whim);
}

/** A caster dies while someone else bears what they keep up. */
export async function casterDies(evening) {
  const rows = evening.rows('SELECT id, sheet FROM characters');
  const kept = rows.flatMap(({ id, sheet }) =>
    Object.values(JSON.parse(sheet).statuses ?? {}).filter(
      ({ by, rules }) => by !== id && rules?.until?.includes('caster-casts'),
    ),
  );
  if (kept[0]) await evening.staff('PATCH', `/characters/${kept[0].by}`, { condition: 'dead' });
}

/** A DM adds NPCs from a template, and the server plays them for a while. */
export async function monstersCome(evening, whim) {
  const fight = runningFight(evening);
  if (!fight) return;
  const template = whim.oneOf(['goblin', 'goblin-archer', 'cave-spider', 'hedge-mage', 'young-dragon']);
  const [side, auto] = [whim.oneOf(['attackers', 'defenders']), whim.odds(0.5)];
  const { added = [] } = await evening.staff('POST', `/fights/${fight.id}/npcs`, {
    template,
    count: whim.between(1, 2),
    side,
    auto,
  });
  for (const target of auto ? [] : added)
    await evening.staff('POST', `/fights/${fight.id}/commands`, {
      command: 'autopilot',
      target,
      on: true,
      reason: 'Busy',
    });
}
