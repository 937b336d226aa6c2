/** A ruleset's commands, as actions for one character. */
import type { Action } from '../../hud/action.ts';
import { choose, STALE_PROMPT } from '../../rules/core/answering.ts';
import type { Args, Form } from '../../rules/core/form.ts';
import type { View } from '../../rules/core/play.ts';
import { refusalOf } from '../../rules/core/referee.ts';
import { isRefusal, type Refusal, refuse } from '../../rules/core/refusal.ts';
import type { Command } from '../../rules/core/ruleset.ts';
import { listed } from '../../rules/core/text.ts';
import { sameRegion } from '../atlas.ts';
import { audit } from '../audit.ts';
import { rulesetOf } from '../games.ts';
import { locate, type Order, perform } from '../perform.ts';
import type { Character } from '../reading.ts';
import { actorFor, promptsOf, type Visit } from '../visit.ts';

export const NO_CHARACTER = refuse('no-character', 'You have no character yet. Touch your HUD to make one.');

/** Answers are taken from anywhere, so that a teleport leaves nobody waiting. */
function checkRegion({ reading, caller }: Visit, { command, actor }: Order): Refusal | undefined {
  const { regions } = reading.sim.settings;
  if (regions.length === 0 || actor.kind !== 'player' || (command.undo ?? 'move') !== 'move' || !caller.key)
    return undefined;
  const region = caller.position?.region ?? null;
  if (regions.some((name) => sameRegion(region, name))) return undefined;
  return refuse('outside-sim', `Moves are made in the sim. Come back to ${listed(regions.slice(0, 3), 'or')} first.`);
}

/** `orderFor` says what the fields so far come to. */
export function orderAction(visit: Visit, form: Form<never>, orderFor: (args: Args) => Order | Refusal): Action {
  const { reading, news, caller } = visit;
  const viewFor = (order: Order): View | Refusal => {
    const stored = locate(reading, order);
    return isRefusal(stored) ? stored : reading.view(order.ruleset, stored, order.actor);
  };
  return {
    form: form as Form<unknown>,
    context(args) {
      const order = orderFor(args);
      return isRefusal(order) ? order : viewFor(order);
    },
    check(args) {
      const order = orderFor(args);
      if (isRefusal(order)) return order;
      const view = checkRegion(visit, order) ?? viewFor(order);
      return isRefusal(view) ? view : refusalOf(view, order.command, order.args);
    },
    timely() {
      const order = orderFor({});
      return isRefusal(order) || !order.command.scene || locate(reading, order) !== undefined;
    },
    run(args) {
      const order = orderFor(args);
      const played = isRefusal(order) ? order : (checkRegion(visit, order) ?? perform(reading, order, news));
      if (isRefusal(played) || isRefusal(order)) return played as Refusal;
      if (caller.staff && order.actor.kind === 'staff')
        audit(reading.sim, caller.staff, `${order.command.label}, from a HUD`, played.row.id, order.reason);
      return {};
    },
  };
}

export function gameAction(visit: Visit, character: Character, command: Command): Action {
  const [ruleset, actor] = [rulesetOf(character), actorFor(character)];
  return orderAction(visit, command, (args) => ({ ruleset, command, args, actor, scene: visit.caller.scene }));
}

/** `choose` is sent as whichever of the caller's characters was asked. */
export function chooseAction(visit: Visit): Action {
  return orderAction(visit, choose, (args) => {
    const character = promptsOf(visit).find(({ prompt }) => prompt.id === args.prompt)?.character ?? visit.character;
    if (!character) return STALE_PROMPT;
    const order = {
      ruleset: rulesetOf(character),
      command: choose,
      args,
      actor: actorFor(character),
      scene: visit.caller.scene,
    };
    return isRefusal(locate(visit.reading, order)) ? STALE_PROMPT : order;
  });
}
