/** A DM's buttons on a paired HUD. They need no character, and reach those who are within earshot. */

import { z } from 'zod';
import { type Encounter, groupsInWords } from '../../games/mhirdrun/character/encounters.ts';
import type { Template } from '../../games/mhirdrun/character/npc-templates.ts';
import { adjust } from '../../rules/combat/by-hand/adjust.ts';
import { statChoices } from '../../rules/combat/by-hand/other-move.ts';
import { checkMet, MOST_STANDING } from '../../rules/combat/npcs/encounter.ts';
import { choose } from '../../rules/core/answering.ts';
import { characterChoices } from '../../rules/core/character-choices.ts';
import type { Args, ArgsOf, Choice, Field, Fields, Form } from '../../rules/core/form.ts';
import type { View } from '../../rules/core/play.ts';
import { wordPrompt } from '../../rules/core/prompt-words.ts';
import { refusalOf } from '../../rules/core/referee.ts';
import { type Prompt, STAFF, type WordedPrompt } from '../../rules/core/scene.ts';
import { listed, what as mention, who } from '../../rules/core/text.ts';
import type { CharacterId } from '../../shared/ids.ts';
import { id } from '../../shared/input.ts';
import { isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import { contentOf, findContent, nameOf } from '../../sim/content/names.ts';
import type { Performed, StoredScene } from '../../sim/performed.ts';
import { perform } from '../../sim/play/perform.ts';
import { type OwnCommand, ownCommand, type Requester } from '../../sim/requester.ts';
import { audit } from '../../sim/staff/audit.ts';
import { membersOf } from '../../sim/stored.ts';
import type { Work } from '../../sim/work.ts';
import { scenesAsking } from '../../store/members.ts';
import { addToFight, openEncounter } from './encounters.ts';
import { TYPED } from './fields.ts';
import { NOBODY_NEAR, partyNear } from './party.ts';
import { askCheck, doTo, sayTo, whereIs } from './story.ts';

/** It does all or nothing, and goes into the audit log. */
function dmCommand<F extends Fields<Requester>>(
  form: Form<Requester, F>,
  act: (requester: Requester, args: ArgsOf<F>) => unknown,
): OwnCommand {
  return ownCommand<F>({
    menu: 'Staff/Dungeon',
    ...form,
    run(requester, args) {
      const { work, caller } = requester;
      const done = work.attempt(() => [act(requester, args)].find(isRefusal));
      if (done) return done;
      if (caller.staff) audit(work, caller.staff, `${form.label}, from a HUD`, 'dungeon', JSON.stringify(args));
      return {};
    },
  });
}

const idsNear = (requester: Requester): CharacterId[] => partyNear(requester).map((one) => one.id);

const checkNear = (requester: Requester): Refusal | undefined =>
  partyNear(requester).length > 0 ? undefined : NOBODY_NEAR;

/** The character's game as staff see it, in their fight if they are in one. */
function viewOf(work: Work, character: CharacterId | undefined): View | undefined {
  const place = character ? whereIs(work, character) : undefined;
  if (!place || isRefusal(place)) return undefined;
  return work.view(place.ruleset, place.scene ? work.scene(place.scene) : undefined, { kind: 'staff' });
}

/** That of the nearest who is in one. A bout is none of the DM's. */
function fightNear(requester: Requester): StoredScene | undefined {
  const { work } = requester;
  const fighter = idsNear(requester).find((one) => work.facts.isFighting(one) && !work.facts.isInBout(one));
  const fight = fighter && work.facts.sceneOf(fighter);
  return fight ? work.scene(fight.id) : undefined;
}

function onOffer<Item extends { name: string }>({ sim }: Work, kind: string): [string, Item][] {
  const all = Object.entries(contentOf(sim, kind)).filter(([, item]) => !item.retired);
  return all.sort(([, a], [, b]) => a.name.localeCompare(b.name)) as [string, Item][];
}

const gameOfTemplate = ({ sim }: Work, template = ''): string | undefined => {
  const item = findContent(sim, 'npcs', template);
  return item && sim.games.catalogs.get('npcs')?.sheetOf?.(item).game;
};

/** A saved encounter, or so many of one template. */
function encounterOf(work: Work, what: string, count = 1): Encounter | undefined {
  const [kind, key = ''] = what.split(':');
  if (kind === 'saved') return findContent(work.sim, 'encounters', key) as Encounter | undefined;
  const name = findContent(work.sim, 'npcs', key)?.name;
  return name ? { name, text: '', npcs: [{ template: key, count }], first: 'characters', auto: true } : undefined;
}

const whatFields = (ask: (requester: Requester) => string) => ({
  what: {
    schema: z.string().max(80),
    ask,
    choices: ({ work }: Requester): Choice[] => [
      ...onOffer<Encounter>(work, 'encounters').map(([key, { npcs }]) => ({
        value: `saved:${key}`,
        label: mention('encounters', key),
        note: groupsInWords(npcs, (kind, one) => nameOf(work, kind, one)),
      })),
      ...onOffer<Template>(work, 'npcs').map(([key, { hp }]) => ({
        value: `template:${key}`,
        label: mention('npcs', key),
        note: `${hp} HP`,
      })),
    ],
  },
  count: {
    schema: z.int().min(1).max(MOST_STANDING).optional(),
    ask: (_: Requester, { what }: Args) => (`${what}`.startsWith('template:') ? 'How many?' : undefined),
    choices: () => [1, 2, 3, 4, 5, 6, 8, 10].map((value) => ({ value, label: `${value}` })),
    orTyped: true,
  },
});

const NO_SUCH = refuse('not-found', 'There is no such encounter or template.');

/** Those nearby who can fight, in the game of these NPCs if any are given. */
function ableNear(requester: Requester, encounter?: Encounter): CharacterId[] {
  const { work } = requester;
  const game = encounter && gameOfTemplate(work, encounter.npcs[0]?.template);
  const able = work.once(`able ${requester.caller.avatar}`, () =>
    partyNear(requester).filter((one) => !checkMet(viewOf(work, one.id) as never, one.id)),
  );
  return able.flatMap((one) => (!encounter || one.ruleset === game ? one.id : []));
}

const start = dmCommand(
  {
    id: 'encounter',
    label: 'Encounter',
    menu: 'Staff',
    help: 'Starts a fight between those in character within 20 m of you and a saved encounter, or NPCs of one template.',
    fields: whatFields((requester) => `Against ${listed(ableNear(requester).map(who))}: which encounter?`),
    check(requester, { what }) {
      const encounter = what ? encounterOf(requester.work, what) : undefined;
      if (what && !encounter) return NO_SUCH;
      if (ableNear(requester, encounter).length > 0) return undefined;
      const why = 'Those near you are down, fighting already, or of another game. Dungeon > Add NPCs adds to a fight.';
      return checkNear(requester) ?? refuse('nobody-there', why);
    },
  },
  (requester, { what, count }) => {
    const { work, caller } = requester;
    const encounter = encounterOf(work, what, count);
    if (!encounter) return NO_SUCH;
    const party = ableNear(requester, encounter);
    const untold = encounter.text ? sayTo(work, party, 'narrate', { text: encounter.text }) : undefined;
    return untold ?? openEncounter(work, party, { ...encounter, hud: caller.key?.id });
  },
);

const add = dmCommand(
  {
    id: 'add-npcs',
    label: 'Add NPCs',
    help: 'Adds a saved encounter, or NPCs of one template, to the fight near you. They are against the players.',
    fields: whatFields(() => 'Who joins the fight?'),
    check(requester, { what }) {
      const [fight, encounter] = [fightNear(requester), what ? encounterOf(requester.work, what) : undefined];
      if (!fight) return refuse('no-fight', 'Nobody near you is fighting. Encounter starts a fight.');
      const fits = encounter && gameOfTemplate(requester.work, encounter.npcs[0]?.template) === fight.row.ruleset;
      return what && !fits ? NO_SUCH : undefined;
    },
  },
  (requester, { what, count }) => {
    const { work, caller } = requester;
    const encounter = encounterOf(work, what, count);
    if (!encounter) return NO_SUCH;
    const untold = encounter.text ? sayTo(work, idsNear(requester), 'narrate', { text: encounter.text }) : undefined;
    return untold ?? addToFight(work, fightNear(requester)?.row.id ?? '', { ...encounter, hud: caller.key?.id });
  },
);

const narrate = dmCommand(
  {
    id: 'narrate-aloud',
    label: 'Narrate',
    help: 'Says something in local chat as the narrator.',
    fields: { text: { schema: TYPED.speech, ask: 'What does the narrator say?' } },
  },
  (requester, args) => sayTo(requester.work, idsNear(requester), 'narrate', args),
);

/** `Goblin 1: Who goes there?` */
const SPOKEN = /^([^:]{1,60}):\s*(.+)$/s;

const speak = dmCommand(
  {
    id: 'speak-as',
    label: 'Speak as',
    aliases: ['npc'],
    help: 'Says something in local chat as an NPC of any name. Typed: npc Old Tom: Who goes there?',
    fields: {
      line: {
        schema: TYPED.speech.refine((line) => SPOKEN.test(line), 'give a name, a colon, and what they say'),
        ask: 'Who says what? For example, Old Tom: Who goes there? Begin the words with /me for an action.',
      },
    },
  },
  (requester, { line }) => {
    const [, name = '', text] = SPOKEN.exec(line) ?? [];
    return sayTo(requester.work, idsNear(requester), 'narrate', { name: name.trim(), text });
  },
);

const roll = dmCommand(
  {
    id: 'narrator-roll',
    label: 'DM roll',
    help: 'Rolls any dice aloud as the narrator.',
    fields: { dice: { schema: TYPED.roll, ask: 'Which dice? For example 1d6, or 1d20+4 and what it is for.' } },
  },
  (requester, args) => sayTo(requester.work, idsNear(requester), 'dm-roll', args),
);

const EVERYONE = 'everyone';

/** Those who are down are passed over, and so is anyone of another game than the nearest. */
function meant(requester: Requester, whom: string | undefined): CharacterId[] {
  const { work } = requester;
  const up = partyNear(requester).filter((one) => {
    const view = viewOf(work, one.id);
    return view && !refusalOf(view, adjust as never, { target: one.id });
  });
  return up.flatMap((one) => ((whom === EVERYONE ? one.ruleset === up[0]?.ruleset : one.id === whom) ? one.id : []));
}

const whomField = (ask: string) => ({
  schema: id,
  ask,
  choices: (requester: Requester) => [{ value: EVERYONE, label: 'Everyone' }, ...characterChoices(idsNear(requester))],
});

function statsOf(requester: Requester, { whom }: Args): Choice[] {
  const view = viewOf(requester.work, meant(requester, `${whom}`)[0]);
  return view ? statChoices(view as never) : [];
}

const checkWhom = (requester: Requester, { whom }: { whom?: string }): Refusal | undefined =>
  checkNear(requester) ??
  (whom && meant(requester, whom).length === 0
    ? refuse('bad-target', 'They are not near you, or are down.')
    : undefined);

const check = dmCommand(
  {
    id: 'ask-for-check',
    label: 'Ask check',
    aliases: ['check'],
    help: 'Asks one player near you, or all, to roll a stat. Typed: check everyone wis to spot the wire.',
    fields: {
      whom: whomField('Who rolls?'),
      stat: { schema: id, ask: 'Which stat?', choices: statsOf, skipIfAlone: true },
      about: { schema: TYPED.about, ask: 'What for? You may leave it empty.' },
    },
    check: checkWhom,
  },
  (requester, { whom, stat, about }) => askCheck(requester.work, meant(requester, whom), stat, about),
);

/** `1d6+1 Dart trap`. */
function readTrap(text: string): { dice: string; name: string } | undefined {
  const words = text.split(' ');
  const cuts = words.map((_, at) => words.length - at);
  const cut = cuts.find((at) => TYPED.damage.safeParse(words.slice(0, at).join(' ')).success);
  return cut ? { dice: words.slice(0, cut).join(' '), name: words.slice(cut).join(' ') || 'A trap' } : undefined;
}

const trap = dmCommand(
  {
    id: 'dm-trap',
    label: 'Trap',
    help: 'Deals damage to one player near you, or all. With a stat each rolls to avoid it. Typed: trap everyone dex 1d6 Darts.',
    fields: {
      whom: whomField('Who sets it off?'),
      stat: {
        schema: id.optional(),
        ask: 'Which stat avoids it? A success takes nothing, and a partial success takes half.',
        choices: (requester, args) => [...statsOf(requester, args), { value: undefined, label: 'No roll' }],
      },
      damage: {
        schema: TYPED.trap.refine(readTrap, 'begin with its damage, as in 1d6 Darts'),
        ask: 'Its damage, and then its name. For example: 1d6 Darts',
      },
    },
    check: checkWhom,
  },
  (requester, { whom, stat, damage }) =>
    doTo(requester.work, meant(requester, whom), 'spring-trap', { stat, ...readTrap(damage) }),
);

/** One of Adjust's own questions, asked of the target's game. */
function fieldOfAdjust(name: string): Field<Requester> {
  const field = adjust.fields?.[name] as Field<View>;
  const view = ({ work }: Requester, { target }: Args): View | undefined => viewOf(work, target as string | undefined);
  return {
    schema: field.schema,
    skipIfAlone: true,
    ask: (requester, args) =>
      typeof field.ask === 'function' ? field.ask(view(requester, args) as View, args) : field.ask,
    choices: (requester, args) => field.choices?.(view(requester, args) as View, args),
  };
}

function changeable(requester: Requester): CharacterId[] {
  const fight = fightNear(requester);
  const fighters = fight ? Object.keys(membersOf(requester.work.gameOf(fight.row), fight.scene)) : [];
  return [...new Set([...idsNear(requester), ...fighters])];
}

const change = dmCommand(
  {
    id: 'dm-adjust',
    label: 'DM adjust',
    help: 'Changes a bar or a status of someone near you, or in their fight. Nobody is asked. Typed: dm adjust ann hp 4.',
    fields: {
      target: { schema: id, ask: 'Whose?', choices: (requester) => characterChoices(changeable(requester)) },
      bar: fieldOfAdjust('bar'),
      by: fieldOfAdjust('by'),
    },
    check(requester, args) {
      if (!args.target) return checkNear(requester);
      const view = changeable(requester).includes(args.target) ? viewOf(requester.work, args.target) : undefined;
      return view ? refusalOf(view, adjust as never, args) : refuse('bad-target', 'They are not near you.');
    },
  },
  ({ work }, { target, ...args }) => doTo(work, [target], 'adjust', args),
);

const RULED = ['consent', 'fate'];

/** The oldest question for staff in a scene of someone nearby, such as their fate after a trap. */
function questionNear(requester: Requester): { scene: StoredScene; prompt: WordedPrompt } | undefined {
  const { work } = requester;
  const scenes = scenesAsking(work.sim.sql, STAFF).flatMap((one) => work.scene(one.id) ?? []);
  const near = scenes.length > 0 ? idsNear(requester).map(who) : [];
  return scenes
    .flatMap((scene) => scene.scene.prompts.map((prompt) => ({ scene, prompt: wordPrompt(prompt) })))
    .find(
      ({ prompt: { to, text, kind } }) =>
        to.includes(STAFF) && RULED.includes(kind) && near.some((one) => text.includes(one)),
    );
}

/** A DM who works from a HUD has just been told to answer in the panel. */
export function pointToRule(work: Work, { before, after }: Performed): void {
  const isNew = ({ id, kind, to }: Prompt): boolean =>
    kind === 'consent' && to.includes(STAFF) && !before.scene.prompts.some((old) => old.id === id);
  if (after.scene.prompts.some(isNew))
    work.outgoing.tellStaff(['If you are beside them, Staff > Rule answers it too.']);
}

const rule = dmCommand(
  {
    id: 'rule-on',
    label: 'Rule',
    menu: 'Staff',
    help: 'Answers what waits for staff about someone near you: a change by hand to a monster, or a fate after a trap.',
    fields: {
      answer: {
        schema: z.string().max(200),
        ask: (requester) => questionNear(requester)?.prompt.text,
        // Each names its question, so that a late press cannot answer the next one.
        choices(requester) {
          const prompt = questionNear(requester)?.prompt;
          return prompt?.options.map((one) => ({ value: `${prompt.id}/${one.id}`, label: one.label })) ?? [];
        },
      },
    },
    check: (requester) => (questionNear(requester) ? undefined : refuse('stale-prompt', 'Nothing here waits for you.')),
  },
  (requester, { answer }) => {
    const { work } = requester;
    const [row, [prompt, pick]] = [questionNear(requester)?.scene.row, answer.split('/')];
    const args = { prompt, picks: [pick] };
    return (
      row &&
      perform(work, { ruleset: work.gameOf(row), command: choose, args, actor: { kind: 'staff' }, scene: row.id })
    );
  },
);

export const dmCommands = [start, rule, add, narrate, speak, roll, check, trap, change];
