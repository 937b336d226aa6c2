/** What can happen next in an evening, each with how often. */

import assert from 'node:assert/strict';
import { RULESETS } from '../../../src/games/rulesets.ts';
import { argsSchema } from '../../../src/rules/core/form.ts';
import { commandsOf } from '../../../src/rules/core/referee.ts';
import { STAFF } from '../../../src/rules/core/scene.ts';
import { plausible, shapeOfSchema } from '../plausible.ts';
import { SPOTS } from './cast.ts';
import { byHand, dmActs } from './dungeon.ts';
import { typeCommand, walk } from './menus.ts';
import {
  casterDies,
  crowd,
  dawdle,
  gmPrepares,
  gmRemoves,
  guardIsCalled,
  monstersCome,
  neverLock,
  raid,
  showOff,
  stoneLies,
  tradeBlows,
} from './nudges.ts';
import { gmPage, playerPage } from './pages.ts';

import { despoil, trade } from './spoils.ts';

const reason = 'A ruling';
const COMMANDS = new Map(RULESETS.map((ruleset) => [ruleset.id, commandsOf(ruleset)]));

/** Mostly someone whom play is waiting for. */
function nextUp(evening, whim) {
  const scene = whim.odds(0.8) ? whim.oneOf(evening.liveScenes()) : undefined;
  const asked = whim.oneOf(scene?.prompts.flatMap(({ to }) => to) ?? []);
  const { turn, controller, gm } = scene?.state ?? {};
  const leader = whim.odds(turn ? 0.7 : 0.4) ? (turn?.of ?? controller ?? gm) : undefined;
  return evening.hudOf((whim.odds(0.8) && asked) || leader || '') ?? whim.oneOf(evening.huds);
}

function madeUp(evening, whim, game) {
  const command = whim.oneOf(COMMANDS.get(whim.odds(0.95) ? game : whim.oneOf(RULESETS).id));
  return { ...plausible(whim, shapeOfSchema(argsSchema(command.fields)), evening.names()), command: command.id };
}

/** `defend` and `last-gasp` stand for an answer to the prompt of the same name. */
function shortcut(evening, whim, game) {
  const prompts = evening.liveScenes().flatMap((scene) => scene.prompts);
  const prompt = prompts.find(({ kind }) => COMMANDS.get(game).some(({ id }) => id === kind));
  const hud = prompt && evening.hudOf(whim.oneOf(prompt.to));
  return hud && evening.send(hud, { command: prompt.kind });
}

/** Everyone in turn types a command that has yet to be played, until one of them may. */
function seek(evening, whim, game) {
  const typable = COMMANDS.get(game).filter(({ id, by }) => evening.wanted.has(id) && by !== 'staff');
  const command = whim.oneOf(typable);
  if (command && evening.huds.some((hud) => typeCommand(evening, whim, hud, command.id).ok)) evening.press(command.id);
}

/** A pause is seldom left for long, or little would be played. */
async function pauseOrResume(evening, whim) {
  const scenes = evening.liveScenes().filter(({ kind, over }) => kind !== 'aside' && !over);
  const scene = scenes.find(({ pause }) => pause) ?? (whim.odds(0.2) ? whim.oneOf(scenes) : undefined);
  const command = scene?.pause ? 'resume' : 'pause';
  if (scene) await evening.staff('POST', `/${scene.kind}s/${scene.id}/commands`, { command, reason });
}

async function voidDeath(evening, whim) {
  const [death] =
    evening.rows(`SELECT scenes.id, fate.key AS target FROM scenes, json_each(data, '$.state.fates') AS fate
    WHERE kind = 'fight' AND fate.value ->> 'fate' = 'dead' ORDER BY n DESC LIMIT 1`);
  if (death && whim.odds(0.7))
    await evening.staff('POST', `/fights/${death.id}/commands`, {
      command: 'void-death',
      target: death.target,
      reason,
    });
}

function recentScene(evening, whim) {
  const scene = whim.oneOf(evening.rows("SELECT id, kind FROM scenes WHERE kind <> 'aside' ORDER BY n DESC LIMIT 3"));
  return scene && `/${scene.kind}s/${scene.id}`;
}

/** One of the panel's buttons, for staff as themselves or as a character. */
async function staffCommand(evening, whim) {
  const path = recentScene(evening, whim);
  if (!path) return;
  const as = whim.odds(0.3) ? whim.oneOf(evening.names().as) : undefined;
  const { items } = await evening.must('GET', `${path}/commands${as ? `?as=${as}` : ''}`);
  const offer = whim.weighted(items, ({ command }) => evening.freshness(command));
  if (!offer) return;
  evening.press(offer.command);
  const fields = offer.fields.map(({ name, choices, schema }) => [
    name,
    choices ? whim.oneOf(choices)?.value : plausible(whim, schema, evening.names(), name),
  ]);
  const reply = await evening.staff('POST', `${path}/commands`, {
    ...Object.fromEntries(fields),
    command: offer.command,
    as,
    reason,
  });
  if (fields.length === 0) assert.notEqual(reply.ok, false, `The panel offered ${offer.command}: ${reply.message}`);
}

async function staffAnswer(evening, whim) {
  const item = whim.oneOf((await evening.must('GET', '/queue')).items.filter(({ kind }) => kind === 'prompt'));
  if (!item) return;
  const picks = Array.from({ length: item.pick }, () => whim.oneOf(item.options).id);
  const body = { picks, text: 'So be it', as: item.character ?? undefined };
  const reply = await evening.staff('POST', `/prompts/${item.id}`, body);
  if (item.pick <= 1) assert.notEqual(reply.ok, false, `The queue offered ${picks} to ${STAFF}: ${reply.message}`);
}

function correction(evening, whim) {
  const { id, ruleset } = whim.oneOf(evening.rows('SELECT id, ruleset FROM characters'));
  const { properties } = shapeOfSchema(RULESETS.find((one) => one.id === ruleset).sheet.fields);
  const field = whim.oneOf(
    [...Object.keys(properties), 'hp', 'hp', 'condition', 'xp'].filter((one) => properties[one]),
  );
  // A changed maximum would make fights drag.
  const value = field === 'maxHp' ? whim.between(1, 9) : plausible(whim, properties[field], evening.names(), field);
  return evening.staff('PATCH', `/characters/${id}`, { [field]: value });
}

/** Staff put those who have fallen back on their feet, or the evening would run out of players. */
async function revive(evening, whim) {
  await voidDeath(evening, whim);
  const down = evening.rows(`SELECT id, sheet FROM characters WHERE deletedAt IS NULL AND ruleset <> 'hope-and-fear'
    AND coalesce(sheet ->> 'condition', sheet ->> 'life') NOT IN ('well', 'living')
    AND id NOT IN (SELECT character FROM members WHERE engaged = 1 AND ruleset = 'mhirdrun')`);
  for (const { id, sheet } of down.filter(() => whim.odds(0.7)))
    await evening.must('PATCH', `/characters/${id}`, { condition: 'well', hp: JSON.parse(sheet).maxHp });
}

function timePasses(evening, whim) {
  const [{ due }] = evening.rows('SELECT min(dueAt) AS due FROM scenes');
  const seconds = whim.oneOf([30, 200, 200, 1300, 1300, 7300, 90_000]);
  evening.jumpTo(due && whim.odds(0.6) ? due : evening.now + seconds * 1000);
}

/** Mostly someone whom play is waiting for. The others go on polling until that is noticed. */
function crash(evening, whim) {
  if (evening.online().length < 3) return;
  const turn = evening.liveScenes().findLast(({ state }) => state?.turn)?.state.turn;
  evening.crash(evening.hudOf(turn?.of ?? '') ?? nextUp(evening, whim));
  for (let polls = whim.oneOf(turn ? [3, 6, 6] : [0, 3]); polls > 0; polls--) evening.jumpTo(evening.now + 65_000);
}

function logIn(evening, whim) {
  const hud = whim.oneOf(evening.huds.filter(({ crashed }) => crashed));
  if (hud) evening.logIn(hud);
}

/** A fight is kept awake for a whole day. */
async function dragOn(evening, whim) {
  const fight = () => evening.liveScenes().find(({ state, pause }) => state?.phase === 'running' && !pause);
  const { id } = (whim.odds(0.4) && fight()) || {};
  for (let hours = 0; id && fight()?.id === id && hours < 14; hours++) {
    evening.jumpTo(evening.now + 115 * 60_000);
    await evening.staff('POST', `/fights/${id}/commands`, { command: 'skip', reason });
  }
}

function stone(evening, whim) {
  const { avatar, at } = nextUp(evening, whim);
  const placed = evening.stones.at(-1);
  if (placed && whim.odds(0.6)) return walk(evening, whim, placed, { extra: { actor: avatar } });
  const device = { ...evening.device('stone', avatar, at), name: 'A Stone' };
  if (evening.send(device, { command: 'place-stone' }).ok) evening.stones.push(device);
}

export const HAPPENINGS = {
  click: [
    100,
    (evening, whim, game) =>
      (whim.odds(0.5) && shortcut(evening, whim, game)) || walk(evening, whim, nextUp(evening, whim)),
  ],
  madeUp: [14, (evening, whim, game) => evening.send(nextUp(evening, whim), madeUp(evening, whim, game))],
  typed: [
    4,
    (evening, whim, game) =>
      evening.send(nextUp(evening, whim), {
        command: 'type',
        text: Object.values(madeUp(evening, whim, game))
          .filter((value) => typeof value !== 'object')
          .reverse()
          .join(' '),
      }),
  ],
  oldClick: [
    4,
    (evening, whim) => {
      const hud = whim.oneOf(evening.huds);
      evening.send(hud, hud.oldClick ?? { command: 'sync' });
    },
  ],
  move: [
    3,
    (evening, whim) =>
      evening.moveTo(whim.oneOf(evening.huds), whim.oneOf([SPOTS.keep, SPOTS.keep, SPOTS.barn, SPOTS.barn, SPOTS.far])),
  ],
  crash: [3, crash],
  logIn: [8, logIn],
  dragOn: [2, dragOn],
  undo: [
    4,
    (evening, whim) => {
      const path = recentScene(evening, whim);
      return path && evening.staff('POST', `${path}/commands`, { command: 'undo', reason });
    },
  ],
  staffMadeUp: [
    2,
    (evening, whim, game) => {
      const [path, as] = [recentScene(evening, whim), whim.odds(0.7) ? whim.oneOf(evening.names().as) : undefined];
      return path && evening.staff('POST', `${path}/commands`, { ...madeUp(evening, whim, game), as, reason });
    },
  ],
  seek: [40, seek],
  voidDeath: [15, voidDeath],
  pauseOrResume: [8, pauseOrResume],
  crowd: [20, crowd],
  guardIsCalled: [8, guardIsCalled],
  dawdle: [4, dawdle],
  stoneLies: [3, stoneLies],
  neverLock: [2, neverLock],
  tradeBlows: [40, tradeBlows],
  showOff: [12, showOff],
  casterDies: [6, casterDies],
  monstersCome: [2, monstersCome],
  dmActs: [5, dmActs],
  byHand: [6, byHand],
  raid: [8, raid],
  trade: [6, trade],
  despoil: [12, despoil],
  gmPrepares: [5, gmPrepares],
  gmRemoves: [3, gmRemoves],
  staffCommand: [10, staffCommand],
  staffAnswer: [2, staffAnswer],
  correction: [3, correction],
  revive: [6, revive],
  timePasses: [7, timePasses],
  stone: [3, stone],
  gmPage: [6, gmPage],
  playerPage: [1, playerPage],
  reload: [1, (evening) => evening.reload()],
};
