/** How the server plays a fighter: the move with the best expected damage or healing, and the like for each question. */

import { nameOf, partsOf } from '../../../dice/formula.ts';
import { parseFormula } from '../../../dice/read.ts';
import { remembered } from '../../../shared/remembered.ts';
import { checkPicks, firstLegal } from '../../core/prompts.ts';
import type { Prompt } from '../../core/scene.ts';
import type { Definition } from '../definition/definition.ts';
import type { Move } from '../definition/move.ts';
import { yieldFight } from '../fight/agreeing.ts';
import { pass } from '../fight/turns.ts';
import { type Choosing, chosen } from '../moves/choosing.ts';
import { checkMove } from '../moves/permitting.ts';
import { playMove } from '../moves/playing.ts';
import { hasOwnMove, movesHeld } from '../state/catalog.ts';
import { fighterOf } from '../state/fight.ts';
import { definitionOf, fromExtensions, type Play, type View } from '../state/game.ts';
import { candidatesFor } from '../state/targets.ts';
import { looking } from '../state/traits.ts';
import { bestPicks, moveWorth } from './worth.ts';

interface Weighed {
  id: string;
  move: Move;
  target: string;
  worth: number;
}

/** Of moves on one side's fighters, for one choice. It is a count and not a time, so that a replay makes the same choice. */
const MOST_WEIGHED = 600;
/** Any move may name a game's longest figure. Past so many parts, fewer are weighed in proportion. */
const PLAIN_FIGURE = 30;

/** The parts of its longest figure, with those of the figures that it names. */
const longestFigure = remembered(({ figures }: Definition): number => {
  const formulas = new Map(Object.entries(figures).map(([key, { formula }]) => [nameOf(key), formula]));
  function sizeOf(name: string): number {
    const formula = formulas.get(name);
    const parts = formula ? partsOf(parseFormula(formula)) : [];
    return parts.reduce((size, part) => size + 1 + ('name' in part ? sizeOf(part.name) : 0), 0);
  }
  return Math.max(0, ...[...formulas.keys()].map(sizeOf));
});

/** Those on whom the move can be made. Of more than `most` on one side, the worst hurt. */
function targetsOf(view: View, [id, move]: [string, Move], reached: string[], most: number): string[] {
  const isOpen = (target: string): boolean => !checkMove(view, id, move, { target });
  if (reached.length <= most) return reached.filter(isOpen);
  const health = (character: string): number => view.sheet(character).hp / (view.sheet(character).maxHp || 1);
  const sideOf = (character: string): unknown => fighterOf(view, character)?.side;
  const open: string[] = [];
  for (const target of reached.toSorted((a, b) => health(a) - health(b)))
    if (open.filter((other) => sideOf(other) === sideOf(target)).length < most && isOpen(target)) open.push(target);
  return reached.filter((target) => open.includes(target));
}

function weigh(view: View, moves: [string, Move][]): Weighed[] {
  const by = view.me;
  const others = candidatesFor(view, by, 'random');
  const reached = { self: [by], enemy: others, ally: [by, ...others], anyone: [by, ...others] };
  const budget = MOST_WEIGHED / Math.max(1, longestFigure(definitionOf(view)) / PLAIN_FIGURE);
  const each = Math.max(1, Math.floor(budget / moves.length));
  return moves.flatMap(([id, move]) =>
    targetsOf(view, [id, move], reached[move.target], each).map((target) => ({
      id,
      move,
      target,
      worth: moveWorth(view, move, { by, id, target }),
    })),
  );
}

/** Every move of this kind that the actor could make now, on those whom they could make it on. */
export function movesOpen(view: View, kind: 'standard' | 'free'): Weighed[] {
  const { moves, fight } = definitionOf(view);
  const pressed = Object.entries(moves).filter(
    ([id, move]) =>
      move.kind === kind && (move.button || fight.attacks.includes(id)) && hasOwnMove(view, view.sheet(view.me), id),
  );
  const held = [...pressed, ...movesHeld(view, view.me, kind)];
  return held.length === 0 ? [] : looking(view, () => weigh(view, held));
}

/** Of those that are worth the same, one by lot, so that a pack does not all go for one victim. False if there is none. */
export function playBest(play: Play, open: Weighed[]): boolean {
  const most = Math.max(...open.map(({ worth }) => worth));
  const best = open.filter(({ worth }) => worth > most - 0.01);
  const one = best[best.length > 1 ? play.dice.draw(best.length) - 1 : 0];
  if (one) playMove(play, one.id, one.move, { target: one.target });
  return one !== undefined;
}

/** The actor makes one move on their own turn. A Free Move or a change of weapon leaves the turn open for the next. */
export function makeBestMove(play: Play): void {
  const isUseful = ({ worth }: Weighed): boolean => worth > 0;
  if (playBest(play, movesOpen(play, 'free').filter(isUseful))) return;
  const standard = movesOpen(play, 'standard');
  if (playBest(play, standard.filter(isUseful))) return;
  const resort = fromExtensions(play, 'lastResort')
    .flatMap((plan) => plan(play) ?? [])
    .find(({ command, args }) => !command.check?.(play, args));
  resort?.command.play(play, resort.args);
  if (resort) return;
  if (play.sheet(play.me).condition === 'helpless' && !yieldFight.check?.(play, {})) yieldFight.play(play, {});
  else if (
    playBest(
      play,
      standard.filter(({ id }) => definitionOf(play).fight.attacks.includes(id)),
    )
  )
    return;
  pass.play(play, {});
}

export function bestAnswer(view: View, prompt: Prompt): string[] {
  const choice = prompt.next.kind === chosen.kind ? (prompt.next.data as Choosing) : undefined;
  const { picks } = choice ? looking(view, () => bestPicks(view, choice.action, choice, prompt.pick)) : { picks: [] };
  if (choice && !checkPicks(prompt, picks)) return picks;
  // It uses its own Interrupts and triggers, but takes no blow for another.
  return prompt.kind === 'interrupt' || prompt.kind === 'trigger' ? firstLegal(prompt) : prompt.fallback;
}
