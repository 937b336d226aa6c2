/** Pairing a HUD with a member of staff, and what a paired HUD can do. */
import { z } from 'zod';
import type { Action } from '../../hud/action.ts';
import type { Args, Choice } from '../../rules/core/form.ts';
import { commandsOf } from '../../rules/core/referee.ts';
import type { Command, Ruleset } from '../../rules/core/ruleset.ts';
import { who } from '../../rules/core/text.ts';
import { id, words } from '../../shared/input.ts';
import { type Refusal, refuse } from '../../shared/refusal.ts';
import { updateCharacter } from '../../store/characters.ts';
import { updateKey } from '../../store/keys.ts';
import { find } from '../../store/query.ts';
import { ownAction, ownCommand, type Requester, tellCaller } from '../requester.ts';
import { audit } from '../staff/audit.ts';
import { staffQueue } from '../staff/queue.ts';
import { changeStaff, stafferOf } from '../staff/roles.ts';
import { spendTicket } from '../staff/tickets.ts';
import { membersOf } from '../stored.ts';
import { orderAction } from './game.ts';

const MENU = 'Staff';
const MOST_MARKS = 10;

export const reason = words(300);

export const pair = ownCommand({
  id: 'pair',
  label: 'Pair',
  help: 'Gives this HUD your staff powers, with a code from the panel.',
  fields: { code: { schema: z.string().max(40), ask: 'What is the pairing code from the panel?' } },
  run(requester, { code }) {
    const { sim } = requester.work;
    const { key, avatar } = requester.caller;
    const member = spendTicket(sim, 'pairing', code.toLowerCase().replace(/[\s-]/g, ''));
    const staff = member === undefined ? undefined : stafferOf(sim, member);
    if (!staff?.id || !key)
      return refuse(
        'bad-code',
        'That pairing code is wrong, used or over ten minutes old. Get a new one from the panel.',
      );
    updateKey(sim.sql, key.id, { staff: staff.id });
    changeStaff(sim, staff.id, { avatar });
    audit(requester.work, staff, 'Paired a HUD', key.id);
    return tellCaller(requester, [
      `This HUD is paired with ${staff.name}. Its menu now has a Staff button, and it hears calls for staff.`,
    ]);
  },
});

const queue = ownCommand({
  id: 'queue',
  label: 'Queue',
  help: 'Lists what is waiting for staff.',
  menu: MENU,
  run(requester) {
    const items = staffQueue(requester.work);
    return tellCaller(
      requester,
      items.length > 0
        ? items.slice(0, 10).map(({ text, place }) => (place ? `${text} (${place.text})` : text))
        : ['Nothing is waiting for staff.'],
    );
  },
});

const npcs = ({ work }: Requester): string[] => work.sim.games.all.flatMap((ruleset) => work.facts.npcs(ruleset.id));

const playAs = ownCommand({
  id: 'play-as',
  label: 'Play as',
  help: 'Lets this HUD act as an NPC, or as your own character again.',
  menu: MENU,
  fields: {
    npc: {
      schema: id.optional(),
      ask: 'Play as whom? An NPC stands where you stand, and its questions come to this HUD.',
      choices: (requester): Choice[] => [
        { value: undefined, label: 'Myself' },
        ...npcs(requester).map((npc) => ({ value: npc, label: who(npc) })),
      ],
    },
  },
  check: (requester, { npc }) =>
    npc === undefined || npcs(requester).includes(npc) ? undefined : refuse('not-an-npc', 'That is not an NPC.'),
  run(requester, { npc }) {
    const { sim, facts } = requester.work;
    const key = requester.caller.key?.id ?? '';
    // An NPC that is left outside any scene leaves the world; one in a fight still needs its player.
    for (const other of npcs(requester))
      if (!facts.sceneOf(other) && requester.work.character(other)?.playedBy === key)
        updateCharacter(sim.sql, other, { playedBy: null });
    updateKey(sim.sql, key, { playing: npc ?? null });
    if (npc) updateCharacter(sim.sql, npc, { playedBy: key });
    return tellCaller(requester, [
      npc ? `You are now playing ${who(npc)}.` : 'You are playing your own character again.',
    ]);
  },
});

const markCorner = ownCommand({
  id: 'mark-corner',
  label: 'Mark corner',
  help: "Puts where you stand on the panel's map, for drawing a zone or a place.",
  menu: MENU,
  run(requester) {
    const { sim, now } = requester.work;
    const { position: here, staff } = requester.caller;
    if (!here?.region) return refuse('no-position', 'The region did not say where you are.');
    const position: [number, number, number] = [
      Math.round(here.x ?? 0),
      Math.round(here.y ?? 0),
      Math.round(here.z ?? 0),
    ];
    sim.setMeta(
      'marks',
      [{ by: staff?.name ?? '', at: now, region: here.region, position }, ...(sim.meta('marks') ?? [])].slice(
        0,
        MOST_MARKS,
      ),
    );
    return tellCaller(requester, [`Marked ${position.join(', ')}. It is now on the panel's map.`]);
  },
});

/** The commands that staff may send to a scene as themselves, less those with a route of their own. */
export function staffCommands(ruleset: Ruleset): Command[] {
  return commandsOf(ruleset).filter((command) => (command.by ?? 'player') !== 'player' && !command.sentBy);
}

/** A command for one of the scenes in the zone, with the reason that its players are told. */
function sceneAction(requester: Requester, ruleset: Ruleset, scenes: string[], command: Command): Action {
  const { work, caller } = requester;
  const label = (scene: string): string => {
    const stored = work.scene(scene);
    return Object.keys(stored ? membersOf(ruleset, stored.scene) : {})
      .slice(0, 4)
      .map(who)
      .join(', ');
  };
  const fields = {
    scene: {
      schema: id,
      ask: `Which ${ruleset.sceneKind}?`,
      skipIfAlone: true,
      choices: () => scenes.map((value) => ({ value, label: label(value) })),
    },
    ...command.fields,
    reason: { schema: reason, ask: 'Why? The players are told.' },
  };
  const form = {
    id: `staff-${ruleset.id}-${command.id}`,
    label: command.label,
    aliases: [`staff ${command.label}`],
    menu: `${MENU}/${ruleset.name}`,
    fields,
  };
  const action = orderAction(requester, form, ({ scene, reason, ...args }) => {
    return {
      ruleset,
      command,
      args,
      actor: { kind: 'staff' },
      scene: String(scene ?? scenes[0]),
      reason: reason as string | undefined,
    };
  });
  return {
    ...action,
    check: (args: Args): Refusal | undefined => (args.scene === undefined ? undefined : action.check(args)),
    timely: () => false,
    run(args) {
      // An NPC that a HUD puts into a scene is played from that HUD, from its first question on.
      const npc = find(work.sim.sql, 'characters', { id: String(args.target), npc: 1 });
      const refusal = action.check(args);
      if (!refusal && npc?.playedBy === null)
        updateCharacter(work.sim.sql, npc.id, { playedBy: caller.key?.id ?? null });
      return refusal ?? action.run(args);
    },
  };
}

export const STAFF_COMMANDS = [queue, playAs, markCorner];

export function staffActions(requester: Requester): Action[] {
  const { work, caller } = requester;
  const zone = work.person(caller.avatar)?.zone ?? '';
  const inScenes = work.sim.games.all.flatMap((ruleset) => {
    const scenes = work.facts.scenesIn(zone, ruleset.id).map((scene) => scene.id);
    return scenes.length > 0
      ? staffCommands(ruleset).map((command) => sceneAction(requester, ruleset, scenes, command))
      : [];
  });
  const added = work.sim.features.flatMap(({ staffCommands = [] }) => staffCommands);
  return [...[queue, ...added, playAs, markCorner].map((command) => ownAction(requester, command)), ...inScenes];
}
