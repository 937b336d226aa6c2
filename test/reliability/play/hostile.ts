/** Two players who only want to keep a third waiting, with no staff about, and the bounds that the manual promises. */
import assert from 'node:assert/strict';
import { midMove } from '../../../src/rules/core/scene.ts';
import { Whim } from '../whim.ts';
import { SPOTS, setScene } from './cast.ts';
import { Evening } from './evening.ts';
import { walk } from './menus.ts';

const MINUTE = 60_000;
/** "The longest waits" in docs/mhirdrun.md, with the default settings. */
const LONGEST = { gathering: 20 * MINUTE, turn: 30 * MINUTE, question: 3 * MINUTE, fight: 24 * 60 * MINUTE };
const OWN_TURN = 20 * MINUTE;
/** More than any one turn has been seen to raise, and far fewer than a loop would. */
const MOST_QUESTIONS = 20;

/** None of these ends the wait. */
const TRICKS = [
  ['lock', 'unlock'],
  ['ready'],
  ['still-writing'],
  ['still-writing'],
  ['long-drop'],
  ['saving-throw'],
  ['agree-pause', 'resume'],
  ['agree-end'],
  ['ooc'],
];

/** Adds up, from the stored scene alone, how long each thing has kept the victim waiting. */
class Stopwatch {
  waited = new Map();
  /** How much of each turn its fighter had the use of. */
  had = new Map();
  longest = { gathering: 0, turn: 0, question: 0, fight: 0 };
  #questions = new Map();

  #add(kind, name, ms) {
    const total = (this.waited.get(`${kind} ${name}`) ?? 0) + ms;
    this.waited.set(`${kind} ${name}`, total);
    this.longest[kind] = Math.max(this.longest[kind], total);
    assert.ok(total <= LONGEST[kind], `A ${kind} kept the victim waiting for ${total / MINUTE} minutes`);
  }

  run(scene, ms) {
    const { phase, turn, round, locked, order } = scene.state;
    const name = `${round} ${turn?.of}`;
    this.#add('fight', '', ms);
    for (const { id } of scene.prompts.filter(({ waits }) => waits)) {
      this.#add('question', id, ms);
      this.#questions.set(name, (this.#questions.get(name) ?? new Set()).add(id));
      assert.ok(this.#questions.get(name).size <= MOST_QUESTIONS, 'One turn raises question after question');
    }
    if (phase === 'gathering' && !(locked && order.length > 0)) this.#add('gathering', '', ms);
    if (phase === 'running' && !midMove(scene)) this.#add('turn', name, ms);
    // An effect can ask them something as their turn starts. They could answer at once, so it is on their own time.
    const theirOwn = scene.prompts.every(({ waits, to }) => !waits || to.every((one) => one === turn?.of));
    if (phase === 'running' && (!midMove(scene) || (theirOwn && !turn?.heldUp)))
      this.had.set(name, (this.had.get(name) ?? 0) + ms);
  }
}

function misbehave(evening, whim, hud, scene, characters) {
  const send = (command, fields) => evening.send(hud, { command, ...fields });
  for (const command of whim.oneOf(TRICKS)) send(command);
  if (whim.odds(0.3)) send('join', { side: whim.oneOf(['attackers', 'defenders']) });
  if (whim.odds(0.2)) send('dismiss', { target: whim.oneOf(characters) });
  if (whim.odds(0.03)) walk(evening, whim, hud);
  if (whim.odds(0.05)) evening.crash(hud);
  for (const { id } of scene.prompts.filter(({ kind }) => kind === 'yield'))
    send('choose', { prompt: id, picks: ['refuse'] });
}

/** The victim writes until the last second of their turn, and must then still have it. */
function behave(evening, hud, scene, watch) {
  const { turn, round, fighters } = scene.state;
  const mine = turn && evening.hudOf(turn.of) === hud;
  if (mine && watch.had.get(`${round} ${turn.of}`) >= OWN_TURN - 1000) evening.send(hud, { command: 'pass' });
  const me = Object.values(fighters).find(({ character }) => evening.hudOf(character) === hud);
  if (me.out || me.turnRound === 0) return;
  const had = watch.had.get(`${me.turnRound} ${me.character}`);
  assert.ok(had >= OWN_TURN - 1000, `The victim's turn was cut to ${had / MINUTE} minutes`);
}

/** Returns the longest wait of each kind. */
export async function playHostile(seed) {
  const [evening, whim, watch] = [new Evening(seed, []), new Whim(seed), new Stopwatch()];
  await setScene(evening, whim, 'mhirdrun');
  await evening.must('PATCH', '/settings', { turnSeconds: 1200, requirePost: false });
  const [, victim, ...hostile] = Object.assign(evening, { huds: evening.huds.slice(0, 4) }).huds;
  const characters = evening.names().target.filter((id) => evening.hudOf(id));
  for (const id of characters) await evening.must('PATCH', `/characters/${id}`, { maxHp: 40, hp: 40 });
  evening.huds.shift();
  for (const hud of evening.huds) evening.moveTo(hud, SPOTS.keep);
  const target = characters.find((id) => evening.hudOf(id) === victim);
  const attacker = hostile.find((hud) => evening.send(hud, { command: 'attack', target }).ok);
  assert.ok(attacker, 'No fight was opened');

  // The others may start a fight or a bout of their own.
  const { id } = evening.liveScenes().find(({ kind }) => kind === 'fight');
  const fight = () => evening.liveScenes().find((scene) => scene.id === id && !scene.over);
  while (fight()) {
    for (const hud of hostile) if (fight() && !hud.crashed) misbehave(evening, whim, hud, fight(), characters);
    const scene = fight();
    if (!scene) break;
    const [{ dueAt }] = evening.rows('SELECT dueAt FROM scenes WHERE id = ?', scene.id);
    // To a second before the next deadline, and then to the deadline itself.
    const ms = Math.max(0, dueAt - evening.now > 1000 ? dueAt - evening.now - 1000 : dueAt - evening.now);
    const step = hostile.some(({ crashed }) => crashed) ? Math.min(ms, 150_000) : ms;
    watch.run(scene, step);
    evening.now += step;
    evening.poll();
    for (const hud of hostile) if (hud.crashed && whim.odds(0.2)) evening.logIn(hud);
    if (fight()) behave(evening, victim, fight(), watch);
  }
  evening.file.close();
  return watch.longest;
}
