/** Pairing a HUD with a member of staff, and what a paired HUD can do. */
import { z } from 'zod';
import type { Action } from '../../hud/action.ts';
import { isIndirect } from '../../rules/core/commands.ts';
import type { Args, Choice } from '../../rules/core/form.ts';
import { id, words } from '../../rules/core/input.ts';
import { commandsOf } from '../../rules/core/referee.ts';
import { type Refusal, refuse } from '../../rules/core/refusal.ts';
import type { Command, Ruleset } from '../../rules/core/ruleset.ts';
import { who } from '../../rules/core/text.ts';
import { RULESETS } from '../../rules/rulesets.ts';
import { find, update } from '../../store/query.ts';
import { audit } from '../audit.ts';
import { rosterOf } from '../journal.ts';
import { staffQueue } from '../queue.ts';
import { stafferOf } from '../staff.ts';
import { spendTicket } from '../tickets.ts';
import { tellCaller, type Visit } from '../visit.ts';
import { orderAction } from './game.ts';
import { ownAction, ownCommand } from './own.ts';

const MENU = 'Staff';
const MOST_MARKS = 10;

export const reason = words(300);

export const pair = ownCommand({
  id: 'pair',
  label: 'Pair',
  fields: { code: { schema: z.string().max(40), ask: 'What is the pairing code from the panel?' } },
  run(visit, { code }) {
    const { sim } = visit.reading;
    const { key, avatar } = visit.caller;
    const member = spendTicket(sim, 'pairing', code.toLowerCase().replace(/[\s-]/g, ''));
    const staff = member === undefined ? undefined : stafferOf(sim, member);
    if (!staff?.id || !key)
      return refuse(
        'bad-code',
        'That pairing code is wrong, used or over ten minutes old. Get a new one from the panel.',
      );
    update(sim.sql, 'keys', { id: key.id }, { staff: staff.id });
    update(sim.sql, 'staff', { id: staff.id }, { avatar });
    audit(sim, staff, 'Paired a HUD', key.id);
    return tellCaller(visit, [
      `This HUD is paired with ${staff.name}. Its menu now has a Staff button, and it hears calls for staff.`,
    ]);
  },
});

const queue = ownCommand({
  id: 'queue',
  label: 'Queue',
  menu: MENU,
  run(visit) {
    const items = staffQueue(visit.reading);
    return tellCaller(
      visit,
      items.length > 0 ? items.slice(0, 10).map(({ text }) => text) : ['Nothing is waiting for staff.'],
    );
  },
});

const npcs = ({ reading }: Visit): string[] => RULESETS.flatMap((ruleset) => reading.outside.npcs(ruleset.id));

const playAs = ownCommand({
  id: 'play-as',
  label: 'Play as',
  menu: MENU,
  fields: {
    npc: {
      schema: id.optional(),
      ask: 'Play as whom? An NPC stands where you stand, and its questions come to this HUD.',
      choices: (visit): Choice[] => [
        { value: undefined, label: 'Myself' },
        ...npcs(visit).map((npc) => ({ value: npc, label: who(npc) })),
      ],
    },
  },
  check: (visit, { npc }) =>
    npc === undefined || npcs(visit).includes(npc) ? undefined : refuse('not-an-npc', 'That is not an NPC.'),
  run(visit, { npc }) {
    const { sim, outside } = visit.reading;
    const key = visit.caller.key?.id ?? '';
    // An NPC that is left outside any scene leaves the world; one in a fight still needs its player.
    for (const other of npcs(visit))
      if (!outside.sceneOf(other)) update(sim.sql, 'characters', { id: other, playedBy: key }, { playedBy: null });
    update(sim.sql, 'keys', { id: key }, { playing: npc ?? null });
    if (npc) update(sim.sql, 'characters', { id: npc }, { playedBy: key });
    return tellCaller(visit, [npc ? `You are now playing ${who(npc)}.` : 'You are playing your own character again.']);
  },
});

const markCorner = ownCommand({
  id: 'mark-corner',
  label: 'Mark corner',
  menu: MENU,
  run(visit) {
    const { sim, now } = visit.reading;
    const { position: here, staff } = visit.caller;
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
    return tellCaller(visit, [`Marked ${position.join(', ')}. It is now on the panel's map.`]);
  },
});

/** The commands that staff may send to a scene as themselves, less those with a route of their own. */
export function staffCommands(ruleset: Ruleset): Command[] {
  return commandsOf(ruleset).filter((command) => (command.by ?? 'player') !== 'player' && !isIndirect(command));
}

/** A command for one of the scenes in the zone, with the reason that its players are told. */
function sceneAction(visit: Visit, ruleset: Ruleset, scenes: string[], command: Command): Action {
  const { reading, caller } = visit;
  const label = (scene: string): string => {
    const stored = reading.scene(scene);
    return Object.keys(stored ? rosterOf(ruleset, stored.scene) : {})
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
  const action = orderAction(visit, form, ({ scene, reason, ...args }) => {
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
      const npc = find(reading.sim.sql, 'characters', { id: String(args.target), npc: 1 });
      const refusal = action.check(args);
      if (!refusal && npc?.playedBy === null)
        update(reading.sim.sql, 'characters', { id: npc.id }, { playedBy: caller.key?.id ?? null });
      return refusal ?? action.run(args);
    },
  };
}

export function staffActions(visit: Visit): Action[] {
  const { reading, caller } = visit;
  const zone = reading.person(caller.avatar)?.zone ?? '';
  const inScenes = RULESETS.flatMap((ruleset) => {
    const scenes = reading.outside.scenesIn(zone, ruleset.id).map((scene) => scene.id);
    return scenes.length > 0
      ? staffCommands(ruleset).map((command) => sceneAction(visit, ruleset, scenes, command))
      : [];
  });
  return [...[queue, playAs, markCorner].map((command) => ownAction(visit, command)), ...inScenes];
}
