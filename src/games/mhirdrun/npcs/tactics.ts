/** How the server plays a fighter: the move with the best expected damage or healing, and the like for each question. */
import type { Args } from '../../../rules/core/form.ts';
import { checkPicks, firstLegal } from '../../../rules/core/prompts.ts';
import type { Command } from '../../../rules/core/ruleset.ts';
import type { Prompt } from '../../../rules/core/scene.ts';
import { weaponOf } from '../character/weapons.ts';
import { pass } from '../fight/turns.ts';
import { yieldFight } from '../fight/yielding.ts';
import type { Mhirdrun, Play, View } from '../game.ts';
import { movesHeld } from '../house/catalog.ts';
import { houseAction, houseAttempt, outcomeOf, useMove } from '../house/using.ts';
import { brawl } from '../moves/brawl.ts';
import { hackAndSlash } from '../moves/hack-and-slash.ts';
import { switchItUp } from '../moves/switch-it-up.ts';
import { volley } from '../moves/volley.ts';
import { candidatesFor } from '../resolving/aiming.ts';
import { choiceBehind } from '../resolving/outcome.ts';
import { bestPicks, moveWorth } from './worth.ts';

export interface Plan {
  command: Command<Mhirdrun>;
  args: Args;
  worth: number;
}

const isAllowed = (view: View, { command, args }: Omit<Plan, 'worth'>): boolean => !command.check?.(view, args);

function attackPlans(view: View): Plan[] {
  const by = view.me;
  return [hackAndSlash, volley, brawl].flatMap(({ id, name, command, attempt, outcome, plain }) =>
    candidatesFor(view, by, 'enemies').flatMap((target) => {
      const args = { target };
      if (!isAllowed(view, { command, args })) return [];
      const action = { by, target, id, name, attack: true, plain };
      return { command, args, worth: moveWorth(view, action, attempt(view, by, args), outcome) };
    }),
  );
}

export function housePlans(view: View, kind: 'standard' | 'free'): Plan[] {
  const by = view.me;
  const everybody = [by, ...candidatesFor(view, by, 'random')];
  return movesHeld(view, by, kind).flatMap(([id, move]) =>
    everybody.flatMap((target) => {
      const [use, args] = [
        { by, id, target },
        { move: id, target },
      ];
      if (!isAllowed(view, { command: useMove, args })) return [];
      const attempt = move.stat ? houseAttempt(move, use) : undefined;
      return {
        command: useMove,
        args,
        worth: moveWorth(view, houseAction(move, use), attempt, (tier) => outcomeOf(move, tier)),
      };
    }),
  );
}

/** Of those that are worth the same, one by lot, so that a pack does not all go for one victim. */
export function bestOf(play: Play, plans: Plan[]): Plan | undefined {
  const most = Math.max(...plans.map(({ worth }) => worth));
  const best = plans.filter(({ worth }) => worth > most - 0.01);
  return best[best.length > 1 ? play.dice.draw(best.length) - 1 : 0];
}

/** For someone who cannot attack with what they have in hand. */
function lastResort(view: View): Omit<Plan, 'worth'> | undefined {
  const { weapons, weapon, ammo, condition } = view.sheet(view.me);
  const isUsable = (id: string): boolean => weaponOf(view, id).range === 'melee' || ammo > 0;
  const others = weapon && isUsable(weapon) ? [] : [weapons.find(isUsable) ?? 'none'];
  return [
    ...others.map((other) => ({ command: switchItUp, args: { weapon: other } })),
    ...(condition === 'helpless' ? [{ command: yieldFight, args: {} }] : []),
  ].find((plan) => isAllowed(view, plan));
}

/** The actor makes one move on their own turn. A Free Move or a change of weapon leaves the turn open for the next. */
export function makeBestMove(play: Play): void {
  const useful = (plans: Plan[]): Plan | undefined =>
    bestOf(
      play,
      plans.filter(({ worth }) => worth > 0),
    );
  const plan =
    useful(housePlans(play, 'free')) ??
    useful([...attackPlans(play), ...housePlans(play, 'standard')]) ??
    lastResort(play) ??
    bestOf(play, attackPlans(play));
  plan?.command.play(play, plan.args);
  if (!plan || plan.command === yieldFight) pass.play(play, {});
}

export function bestAnswer(view: View, prompt: Prompt): string[] {
  const choice = choiceBehind(prompt);
  const { picks } = choice ? bestPicks(view, choice.action, choice.rules, prompt.pick) : { picks: [] };
  if (choice && !checkPicks(prompt, picks)) return picks;
  // It uses its own Interrupts and triggers, but takes no blow for another.
  return prompt.kind === 'interrupt' || prompt.kind === 'trigger' ? firstLegal(prompt) : prompt.fallback;
}
