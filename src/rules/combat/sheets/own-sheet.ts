/** What players change on their own sheets, in a game that lets them: a bar, or a text. */

import { z } from 'zod';
import { words } from '../../../shared/input.ts';
import { invalid, refuse } from '../../../shared/refusal.ts';
import { phrases } from '../../core/phrase.ts';
import type { Command } from '../../core/ruleset.ts';
import { capitalized, who } from '../../core/text.ts';
import type { Definition } from '../definition/definition.ts';
import { barName, whenEmpty } from '../definition/sheet.ts';
import { checkConscious, checkUnoccupied, outsideFights } from '../state/allowed.ts';
import { restoreBar, startOf } from '../state/bars.ts';
import { type Combat, command } from '../state/game.ts';
import { barOf } from '../state/sheet.ts';

const LINES = phrases('own-sheet', {
  restores: (by: string, bar: string, value: number, max: number) =>
    `${who(by)} restores their own ${bar} (${value}/${max}).`,
  written: (name: string, isEmpty: boolean) => `Your ${name} is ${isEmpty ? 'cleared' : 'saved'}.`,
});

function restoreCommand(definition: Definition): Command<Combat>[] {
  const bars = Object.fromEntries(Object.entries(definition.bars).filter(([, { restore }]) => restore));
  const choices = Object.entries(bars).map(([value, bar]) => ({ value, label: capitalized(barName(value, bar)) }));
  const restore = command({
    id: 'restore',
    label: 'Restore',
    help: 'Restores one of your own bars at once, outside a fight. It is said aloud.',
    aliases: ['reset'],
    menu: '',
    inCharacter: false,
    fields: {
      bar: { schema: z.enum(Object.keys(bars)), ask: 'Which one?', choices: () => choices, skipIfAlone: true },
    },
    check(view, { bar = '' }) {
      const { value, max } = barOf(view.sheet(view.me), bar);
      const isWhole = bars[bar] && value === startOf(bars[bar], max);
      const needless = isWhole ? refuse('no-change', 'There is nothing to restore.') : undefined;
      // The unconscious may bring themselves round, but not whoever waits to hear their fate.
      const unable = view.sheet(view.me).condition === 'unconscious' ? undefined : checkConscious(view);
      return outsideFights(view, 'Restoring') ?? unable ?? checkUnoccupied(view) ?? needless;
    },
    play(play, { bar }) {
      const sheet = play.sheet(play.me);
      const wasEmpty = barOf(sheet, bar).value === 0;
      restoreBar(definition, sheet, bar);
      const fells = whenEmpty(bar, bars[bar]) !== 'plays-on';
      if (wasEmpty && fells && sheet.hp > 0) Object.assign(sheet, { condition: 'well', restingSince: null });
      const { value, max } = barOf(sheet, bar);
      play.say(LINES.restores(play.me, bars[bar] ? barName(bar, bars[bar]) : bar, value, max));
    },
  });
  return choices.length > 0 ? [restore] : [];
}

function writeCommand({ texts }: Definition): Command<Combat>[] {
  const choices = Object.entries(texts).map(([value, { name }]) => ({ value, label: name }));
  const write = command({
    id: 'write-sheet',
    label: 'Write sheet',
    help: 'Writes one of the texts on your sheet.',
    menu: 'Cog',
    inCharacter: false,
    // A scene of its own, so that no fight's record holds the words.
    scene: () => null,
    fields: {
      field: { schema: z.enum(Object.keys(texts)), ask: 'Which one?', choices: () => choices, skipIfAlone: true },
      text: { schema: words(500, 0).optional(), ask: 'What should it say? Send it empty for nothing.' },
    },
    check(view, { field = '', text = '' }) {
      const most = texts[field]?.most ?? Infinity;
      const tooLong = text.length > most ? invalid('text', `it may be ${most} characters long at most`) : undefined;
      return outsideFights(view, 'Changing a sheet') ?? tooLong;
    },
    play(play, { field, text = '' }) {
      play.sheet(play.me).texts[field] = text;
      play.tell(play.me, LINES.written(texts[field]?.name ?? field, text === ''));
    },
  });
  return choices.length > 0 ? [write] : [];
}

export const ownSheetCommands = (definition: Definition): Command<Combat>[] => [
  ...restoreCommand(definition),
  ...writeCommand(definition),
];
