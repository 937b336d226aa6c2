/** What a player does with their own characters from the HUD. */
import { z } from 'zod';
import type { Args, Choice, Field, Fields } from '../../rules/core/form.ts';
import { id } from '../../rules/core/input.ts';
import { isRefusal, type Refusal, refuse } from '../../rules/core/refusal.ts';
import type { Ruleset } from '../../rules/core/ruleset.ts';
import { who } from '../../rules/core/text.ts';
import { RULESETS } from '../../rules/rulesets.ts';
import { update } from '../../store/query.ts';
import { activate, characterName, checkFree, checkRoom, createCharacter, deleteCharacter } from '../characters.ts';
import { rulesetOf } from '../games.ts';
import { saveSheet } from '../ledger.ts';
import { personOf } from '../presence.ts';
import { type Character, Reading } from '../reading.ts';
import { tellCaller, type Visit } from '../visit.ts';
import { NO_CHARACTER } from './game.ts';
import { type OwnCommand, ownCommand } from './own.ts';

const MENU = 'Cog/Characters';

const own = ({ reading, caller }: Visit): Character[] => reading.charactersOf(caller.avatar);
const active = (visit: Visit): Character | undefined =>
  own(visit).find(({ id }) => id === visit.reading.person(visit.caller.avatar)?.active);

const ownChoices = (visit: Visit): Choice[] =>
  own(visit).map((character) => ({ value: character.id, label: who(character.id), note: rulesetOf(character).name }));

export function sheetLines(reading: Reading, character: Character): string[] {
  const { name, sheet } = rulesetOf(character);
  return [`${who(character.id)} (${name})`, ...sheet.describe(reading.lore, reading.sheet(character))];
}

/** The ruleset's questions, which know only the lore. */
function makingFields({ sheet }: Ruleset): Fields<Visit> {
  const entries = Object.entries(sheet.making.fields ?? {}).map(
    ([name, { ask, choices, ...field }]): [string, Field<Visit>] => [
      name,
      {
        ...field,
        ask: typeof ask === 'function' ? ({ reading }, args) => ask(reading.lore, args) : ask,
        choices: choices && (({ reading }, args) => choices(reading.lore, args)),
      },
    ],
  );
  return Object.fromEntries(entries);
}

function makeCommand(ruleset: Ruleset): OwnCommand {
  const { making } = ruleset.sheet;
  return ownCommand({
    id: `new-${ruleset.id}`,
    label: ruleset.name,
    menu: `${MENU}/New character`,
    // The name comes last, so that it need not ride along in every dialog's token.
    fields: { ...makingFields(ruleset), name: { schema: characterName, ask: "What is your character's name?" } },
    check: (visit, args) =>
      checkRoom(visit.reading.sim, { avatar: visit.caller.avatar }) ??
      checkFree(visit.reading, active(visit)) ??
      making.check?.(visit.reading.lore, args),
    run(visit, { name, ...answers }) {
      const { reading, caller } = visit;
      const character = createCharacter(reading, {
        player: { avatar: caller.avatar },
        name,
        ruleset,
        fields: making.toFields(answers),
      });
      if (isRefusal(character)) return character;
      activate(reading.sim, personOf(reading.sim, caller.avatar), character.id);
      const after = new Reading(reading.sim);
      return tellCaller({ ...visit, reading: after }, [
        ...sheetLines(after, character),
        'Touch the HUD for your moves, or type /7 help.',
      ]);
    },
  });
}

function checkActive(visit: Visit): Refusal | undefined {
  return active(visit) ? checkFree(visit.reading, active(visit)) : NO_CHARACTER;
}

function checkOwn(visit: Visit, character: string | undefined): Refusal | undefined {
  if (character === undefined || own(visit).some(({ id }) => id === character)) return undefined;
  return refuse('not-your-character', 'That is not one of your characters.');
}

function remakeCommand(ruleset: Ruleset): OwnCommand {
  const { making, edit } = ruleset.sheet;
  return ownCommand({
    id: `remake-${ruleset.id}`,
    label: 'Redo stats',
    menu: MENU,
    fields: makingFields(ruleset),
    check(visit, args) {
      if (active(visit)?.ruleset !== ruleset.id)
        return refuse('wrong-game', `Your character is not one for ${ruleset.name}.`);
      if (active(visit)?.rolled)
        return refuse('has-rolled', 'This character has rolled, so only staff can change its stats or class now.');
      return checkActive(visit) ?? making.check?.(visit.reading.lore, args);
    },
    run(visit, answers: Args) {
      const { reading } = visit;
      const character = active(visit);
      if (!character) return NO_CHARACTER;
      const before = reading.sheet(character);
      const sheet = edit(reading.lore, before, making.toFields(answers));
      if (isRefusal(sheet)) return sheet;
      saveSheet(reading.sim, character.id, before, sheet, { reason: 'Redo stats' });
      const after = new Reading(reading.sim);
      return tellCaller(visit, sheetLines(after, after.character(character.id) ?? character));
    },
  });
}

const switchCharacter = ownCommand({
  id: 'switch-character',
  label: 'Switch',
  menu: MENU,
  fields: { character: { schema: id, ask: 'Play which character?', choices: ownChoices } },
  check(visit, { character }) {
    if (character && character === active(visit)?.id)
      return refuse('already-active', `You are already playing ${who(character)}.`);
    return checkOwn(visit, character) ?? checkActive(visit);
  },
  run(visit, { character }) {
    activate(visit.reading.sim, personOf(visit.reading.sim, visit.caller.avatar), character);
    return tellCaller(visit, [`You are now playing ${who(character)}.`]);
  },
});

const rename = ownCommand({
  id: 'rename-character',
  label: 'Rename',
  menu: MENU,
  fields: { name: { schema: characterName, ask: "What is your character's new name?" } },
  check: checkActive,
  run(visit, { name }) {
    const character = active(visit);
    if (!character) return NO_CHARACTER;
    update(visit.reading.sim.sql, 'characters', { id: character.id }, { name });
    return tellCaller(visit, [`${who(character.id)} is now ${name}.`]);
  },
});

const remove = ownCommand({
  id: 'delete-character',
  label: 'Delete',
  menu: MENU,
  fields: {
    character: { schema: id, ask: 'Delete which character?', choices: ownChoices },
    sure: {
      schema: z.literal(true),
      ask: (_, { character }) => `Delete ${who(String(character))} for good, XP and all?`,
      choices: () => [{ value: true, label: 'Yes, delete' }],
    },
  },
  check: (visit, { character }) =>
    checkOwn(visit, character) ??
    checkActive(visit) ??
    checkFree(
      visit.reading,
      own(visit).find(({ id }) => id === character),
    ),
  run(visit, args) {
    for (const character of own(visit))
      if (character.id === args.character) deleteCharacter(visit.reading.sim, character);
    return tellCaller(visit, [`${who(args.character)} is deleted.`]);
  },
});

const MAKERS = RULESETS.map(makeCommand);
const CHANGERS = [switchCharacter, rename, ...RULESETS.map(remakeCommand), remove];

/** With no character yet, making one is the first thing on the menu. */
const FIRST_MAKERS = MAKERS.map((command) => ({ ...command, menu: '' }));

export function characterCommands({ character }: Visit): OwnCommand[] {
  return [...(character ? MAKERS : FIRST_MAKERS), ...CHANGERS];
}
