/** What a player does with their own characters from the HUD. */

import { z } from 'zod';
import type { Args, Choice, Field, Fields } from '../../rules/core/form.ts';
import { same } from '../../rules/core/patch.ts';
import type { Ruleset } from '../../rules/core/ruleset.ts';
import { who } from '../../rules/core/text.ts';
import { id } from '../../shared/input.ts';
import { isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import { remembered } from '../../shared/remembered.ts';
import { updateCharacter } from '../../store/characters.ts';
import type { Games } from '../games.ts';
import {
  activate,
  characterName,
  checkDeleting,
  checkFree,
  checkRoom,
  createCharacter,
  deleteCharacter,
  heldBack,
} from '../people/characters.ts';
import { saveSheet } from '../people/ledger.ts';
import { checkName, checkRenameDue } from '../people/names.ts';
import { personOf } from '../people/presence.ts';
import { purseLines } from '../people/purses.ts';
import { freeCaptivesOf } from '../play/captives.ts';
import type { Staffer } from '../requester.ts';
import { type OwnCommand, ownCommand, type Requester, tellCaller } from '../requester.ts';
import { audit } from '../staff/audit.ts';
import type { Character, Work } from '../work.ts';
import { NO_CHARACTER } from './game.ts';

const MENU = 'Cog/Characters';

const own = ({ work, caller }: Requester): Character[] => work.charactersOf(caller.avatar);
const active = (requester: Requester): Character | undefined =>
  own(requester).find(({ id }) => id === requester.work.person(requester.caller.avatar)?.active);

/** A GM with no character has a placeholder in play, which holds them at their table as a character would. */
function checkMayLeave({ work, caller }: Requester): Refusal | undefined {
  return checkFree(work, work.character(work.person(caller.avatar)?.active ?? ''));
}

const ownChoices = (requester: Requester): Choice[] =>
  own(requester).map((character) => ({
    value: character.id,
    label: who(character.id),
    note: requester.work.gameOf(character).name,
  }));

export function sheetLines(work: Work, character: Character): string[] {
  const { name, sheet } = work.gameOf(character);
  return [
    `${who(character.id)} (${name})`,
    ...sheet.describe(work.world, work.sheet(character)),
    ...purseLines(work.sim, character.id),
  ];
}

/** The ruleset's questions, which know only the lore. */
function makingFields({ sheet }: Ruleset): Fields<Requester> {
  const entries = Object.entries(sheet.making.fields ?? {}).map(
    ([name, { ask, choices, anyWillDo: _, ...field }]): [string, Field<Requester>] => [
      name,
      {
        ...field,
        ask: typeof ask === 'function' ? ({ work }, args) => ask(work.world, args) : ask,
        choices: choices && (({ work }, args) => choices(work.world, args)),
      },
    ],
  );
  return Object.fromEntries(entries);
}

function checkOffered({ sim }: Work, ruleset: Ruleset): Refusal | undefined {
  if (sim.gamesOffered.includes(ruleset)) return undefined;
  return refuse('not-offered', `This sim does not play ${ruleset.name}.`);
}

export function makeCommand(ruleset: Ruleset): OwnCommand {
  const { making } = ruleset.sheet;
  return ownCommand({
    id: `new-${ruleset.id}`,
    label: ruleset.name,
    help: `Makes a character for ${ruleset.name}. You can do it on the web too, under My page.`,
    menu: `${MENU}/New character`,
    // The name comes last, so that it need not ride along in every dialog's token.
    fields: { ...makingFields(ruleset), name: { schema: characterName, ask: "What is your character's name?" } },
    check: (requester, args) =>
      checkOffered(requester.work, ruleset) ??
      checkRoom(requester.work.sim, { avatar: requester.caller.avatar }) ??
      checkMayLeave(requester) ??
      making.check?.(requester.work.world, args) ??
      (args.name === undefined ? undefined : checkName(requester.work, args.name)),
    run(requester, { name, ...answers }) {
      const { work, caller } = requester;
      const character =
        making.checkWhole?.(work.world, answers) ??
        createCharacter(work, {
          player: { avatar: caller.avatar },
          name,
          ruleset,
          fields: making.toFields(answers, work.world),
        });
      if (isRefusal(character)) return character;
      activate(work.sim, personOf(work.sim, caller.avatar), character.id);
      tellCaller(requester, sheetLines(work, character));
      work.emit({ type: 'character-made', character: character.id, anew: false });
      if (!heldBack(work.sim, character.id)) tellCaller(requester, ['Touch the HUD for your moves, or type /7 help.']);
      return {};
    },
  });
}

function checkActive(requester: Requester): Refusal | undefined {
  return active(requester) ? checkFree(requester.work, active(requester)) : NO_CHARACTER;
}

function checkOwn(requester: Requester, character: string | undefined): Refusal | undefined {
  if (character === undefined || own(requester).some(({ id }) => id === character)) return undefined;
  return refuse('not-your-character', 'That is not one of your characters.');
}

function checkRace({ work, character }: Requester, race: unknown): Refusal | undefined {
  if (!race || !character || !work.facts.isEstablished(character.id)) return undefined;
  if (race === work.gameOf(character).sheet.show(work.world, work.sheet(character)).race) return undefined;
  return refuse('has-race', 'This character has been approved, so only staff can change its race.');
}

function remakeCommand(ruleset: Ruleset): OwnCommand {
  const { making, edit } = ruleset.sheet;
  return ownCommand({
    id: `remake-${ruleset.id}`,
    label: 'Redo stats',
    help: "Chooses your character's stats anew, until it first rolls.",
    menu: MENU,
    fields: makingFields(ruleset),
    check(requester, args) {
      if (active(requester)?.ruleset !== ruleset.id)
        return refuse('wrong-game', `Your character is not one for ${ruleset.name}.`);
      if (active(requester)?.rolled)
        return refuse('has-rolled', 'This character has rolled, so only staff can change its stats or class now.');
      const character = active(requester);
      const grown = character && ruleset.sheet.checkRemaking?.(requester.work.sheet(character));
      return (
        checkActive(requester) ?? grown ?? checkRace(requester, args.race) ?? making.check?.(requester.work.world, args)
      );
    },
    run(requester, answers: Args) {
      const { work } = requester;
      const character = active(requester);
      if (!character) return NO_CHARACTER;
      const before = work.sheet(character);
      const sheet =
        making.checkWhole?.(work.world, answers) ?? edit(work.world, before, making.toFields(answers, work.world));
      if (isRefusal(sheet)) return sheet;
      saveSheet(work.sim, character.id, before, sheet, { reason: 'Redo stats' });
      tellCaller(requester, sheetLines(work, work.character(character.id) ?? character));
      if (!same(before, sheet)) work.emit({ type: 'character-made', character: character.id, anew: true });
      return {};
    },
  });
}

const switchCharacter = ownCommand({
  id: 'switch-character',
  label: 'Switch',
  help: 'Changes which of your characters you play, outside a fight.',
  menu: MENU,
  fields: { character: { schema: id, ask: 'Play which character?', choices: ownChoices } },
  check(requester, { character }) {
    if (character && character === active(requester)?.id)
      return refuse('already-active', `You are already playing ${who(character)}.`);
    return checkOwn(requester, character) ?? (own(requester).length > 0 ? checkMayLeave(requester) : NO_CHARACTER);
  },
  run(requester, { character }) {
    activate(requester.work.sim, personOf(requester.work.sim, requester.caller.avatar), character);
    return tellCaller(requester, [`You are now playing ${who(character)}.`]);
  },
});

/** Who the audit log says did it. The row names the character. */
const THE_PLAYER: Staffer = { id: null, name: 'Its player', role: 'dm', avatar: null };

const rename = ownCommand({
  id: 'rename-character',
  label: 'Rename',
  help: 'Renames your character. Once it has rolled, that is once a week at most.',
  menu: MENU,
  fields: { name: { schema: characterName, ask: "What is your character's new name?" } },
  check(requester, { name }) {
    const character = active(requester);
    if (!character) return NO_CHARACTER;
    if (name === character.name) return refuse('no-change', 'That is its name already.');
    return (
      checkActive(requester) ??
      (name === undefined ? undefined : checkName(requester.work, name, character.id)) ??
      checkRenameDue(requester.work, character)
    );
  },
  run(requester, { name }) {
    const character = active(requester);
    if (!character) return NO_CHARACTER;
    const { work } = requester;
    updateCharacter(work.sim.sql, character.id, { name, renamedAt: character.rolled ? work.now : null });
    audit(work, THE_PLAYER, 'Renamed a character', character.id, JSON.stringify({ name, formerName: character.name }));
    tellCaller(requester, [`${character.name} is now ${who(character.id)}.`]);
    work.emit({ type: 'character-made', character: character.id, anew: true });
    return {};
  },
});

const remove = ownCommand({
  id: 'delete-character',
  label: 'Delete',
  help: 'Deletes one of your characters. Only staff can bring it back, and only for 30 days.',
  menu: MENU,
  fields: {
    character: { schema: id, ask: 'Delete which character?', choices: ownChoices },
    sure: {
      schema: z.literal(true),
      ask: (_, { character }) => `Delete ${who(String(character))}, XP and all?`,
      choices: () => [{ value: true, label: 'Yes, delete' }],
    },
  },
  check(requester, args) {
    const { work } = requester;
    const character = own(requester).find(({ id }) => id === args.character);
    return (
      checkOwn(requester, args.character) ??
      checkActive(requester) ??
      checkFree(work, character) ??
      (character && checkDeleting(work, character)) ??
      (character && work.gameOf(character).sheet.checkDeleting?.(work.world, work.sheet(character)))
    );
  },
  run(requester, args) {
    const { work } = requester;
    for (const character of own(requester)) if (character.id === args.character) deleteCharacter(work.sim, character);
    freeCaptivesOf(work, args.character);
    audit(work, THE_PLAYER, 'Deleted a character', args.character);
    return tellCaller(requester, [`${who(args.character)} is deleted.`]);
  },
});

const commandsFor = remembered(({ all }: Games) => {
  const makers = all.map(makeCommand);
  const changers = [switchCharacter, rename, ...all.map(remakeCommand), remove];
  // With no character yet, making one is the first thing on the menu.
  return {
    first: [...makers.map((command) => ({ ...command, menu: '' })), ...changers],
    later: [...makers, ...changers],
  };
});

export function characterCommands(requester: Requester): OwnCommand[] {
  const { first, later } = commandsFor(requester.work.sim.games);
  return requester.character?.npc || own(requester).length > 0 ? later : first;
}
