/** A ruleset's commands, as actions for one character. */

import type { Action } from '../../hud/action.ts';
import { choose, STALE_PROMPT } from '../../rules/core/answering.ts';
import type { Args, Form } from '../../rules/core/form.ts';
import type { Command } from '../../rules/core/ruleset.ts';
import type { Stage } from '../../rules/core/stage.ts';
import { duration, listed } from '../../rules/core/text.ts';
import { isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import { keptFromPlay } from '../people/characters.ts';
import type { Order } from '../performed.ts';
import { sameRegion } from '../places.ts';
import { locate, perform } from '../play/perform.ts';
import { whyNotOffered } from '../play/transfers.ts';
import { actorFor, checkKey, promptsOf, type Requester } from '../requester.ts';
import { audit } from '../staff/audit.ts';
import type { Character } from '../work.ts';

export const NO_CHARACTER = refuse('no-character', 'You have no character yet. Touch your HUD to make one.');

export function checkInSim({ work, caller }: Requester): Refusal | undefined {
  const { regions } = work.sim.settings;
  if (regions.length === 0 || !caller.key) return undefined;
  const region = caller.position?.region ?? null;
  if (regions.some((name) => sameRegion(region, name))) return undefined;
  return refuse('outside-sim', `Moves are made in the sim. Come back to ${listed(regions.slice(0, 3), 'or')} first.`);
}

/** Answers are taken from anywhere, so that a teleport leaves nobody waiting. */
const checkRegion = (requester: Requester, { command, actor }: Order): Refusal | undefined =>
  actor.kind === 'player' && (command.undo ?? 'move') === 'move' ? checkInSim(requester) : undefined;

function checkSender(requester: Requester, order: Order): Refusal | undefined {
  const { kind, character } = order.actor;
  const waiting = kind === 'player' && character ? keptFromPlay(requester.work, character)?.refusal : undefined;
  return waiting ?? checkKey(requester, order.command.id) ?? checkRegion(requester, order);
}

function takeAllowance({ work, caller }: Requester, { command }: Order): Refusal | undefined {
  const most = command.mostPerHour;
  const wait = most ? work.sim.throttle.take(`${command.id} ${caller.avatar}`, most, 3600_000, work.sim.host.now()) : 0;
  if (wait === 0) return undefined;
  return refuse('too-often', `You can use ${command.label} ${most} times an hour. Wait ${duration(wait)}.`);
}

/** `orderFor` says what the fields so far come to. */
export function orderAction(
  requester: Requester,
  form: Form<never>,
  orderFor: (args: Args) => Order | Refusal,
): Action {
  const { work, caller } = requester;
  const viewFor = (order: Order): Stage | Refusal => {
    const stored = locate(work, order);
    return isRefusal(stored) ? stored : work.view(order.ruleset, stored, order.actor);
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
      const view = checkSender(requester, order) ?? viewFor(order);
      return isRefusal(view) ? view : whyNotOffered(work, view, order.command, order.args);
    },
    timely() {
      const order = orderFor({});
      return isRefusal(order) || !order.command.scene || locate(work, order) !== undefined;
    },
    run(args) {
      const order = orderFor(args);
      const played = isRefusal(order)
        ? order
        : (checkSender(requester, order) ?? takeAllowance(requester, order) ?? perform(work, order));
      if (isRefusal(played) || isRefusal(order)) return played as Refusal;
      if (caller.staff && order.actor.kind === 'staff')
        audit(work, caller.staff, `${order.command.label}, from a HUD`, played.row.id, order.reason);
      return {};
    },
  };
}

export function gameAction(requester: Requester, character: Character, command: Command): Action {
  const [ruleset, actor] = [requester.work.gameOf(character), actorFor(character)];
  return orderAction(requester, command, (args) => ({ ruleset, command, args, actor, scene: requester.caller.scene }));
}

/** `choose` is sent as whichever of the caller's characters was asked. */
export function chooseAction(requester: Requester): Action {
  return orderAction(requester, choose, (args) => {
    const { prompt, character = requester.character } =
      promptsOf(requester).find((open) => open.prompt.id === args.prompt) ?? {};
    if (!character) return STALE_PROMPT;
    // To accept a swap is to give, so it takes a key that could have offered one.
    const mayNot = prompt && [args.picks].flat().includes('accept') && checkKey(requester, prompt.kind);
    if (mayNot) return mayNot;
    const order = {
      ruleset: requester.work.gameOf(character),
      command: choose,
      args,
      actor: actorFor(character),
      scene: requester.caller.scene,
    };
    return isRefusal(locate(requester.work, order)) ? STALE_PROMPT : order;
  });
}
