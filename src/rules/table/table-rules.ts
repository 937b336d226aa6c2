/** The parts of a `Ruleset` that are the same for every game played at a table. */

import { withHelp } from '../core/form.ts';
import { giveCommand } from '../core/goods/giving.ts';
import { swapCommand } from '../core/goods/swapping.ts';
import { useItemCommand } from '../core/goods/using.ts';
import { phrases } from '../core/phrase.ts';
import type { Play, View } from '../core/play.ts';
import type { Command, Kit, Ruleset } from '../core/ruleset.ts';
import type { Section } from '../core/scene-view.ts';
import { hostingCommands } from './hosting.ts';
import { type Seating, seatingCommands } from './seating.ts';
import { isEmpty, isGm, isSeated, seated, type TableGame, tableName, tableOf } from './table.ts';

export const IDLE_SECONDS = 2 * 3600;

interface TableRules<G extends TableGame> extends Seating<G> {
  /** The game's own, which come first in the menus. */
  commands: Command<G>[];
  /** What `/7 help` says of them, by id. */
  help: Record<string, string>;
  /** Runs between moves. */
  advance?(play: Play<G>): void;
  show(view: View<G>): { fear: number; tokens: number; sections: Section[] };
}

type Shared = 'id' | 'name' | 'sceneKind' | 'commands' | 'advance' | 'members' | 'isOver' | 'abandon' | 'runs' | 'show';

function rise(play: Play<TableGame>): void {
  const table = tableOf(play);
  table.risen = table.evening;
}

const LINES = phrases('table', {
  idle: (gm: string) => `After two quiet hours, everyone stands up from ${tableName({ gm })}. It keeps its counters.`,
});

export function tableRules<G extends TableGame>(kit: Kit<G>, game: TableRules<G>): Pick<Ruleset<G>, Shared> {
  const fallIdle = kit.step('fall-idle', (play) => {
    // Questions with a deadline lapse first, so that none is still open when the table next meets.
    const waiting = play.scene.prompts.find((prompt) => prompt.seconds !== null);
    if (waiting) {
      play.push(fallIdle());
      return play.lapse(waiting);
    }
    const table = tableOf(play);
    play.tell(seated(table), LINES.idle(table.gm));
    rise(play);
  });

  return {
    id: game.id,
    name: game.name,
    sceneKind: 'table',
    commands: [
      ...withHelp(game.commands, game.help),
      ...seatingCommands(kit, game),
      ...hostingCommands(kit),
      giveCommand(kit),
      swapCommand(kit),
      useItemCommand(kit),
    ],
    advance(play) {
      const table = play.scene.state;
      if (table) game.advance?.(play);
      if (!table || isEmpty(table)) play.stopClock('idle');
      else if (play.actor.kind !== 'clock') play.startClock('idle', IDLE_SECONDS, fallIdle());
    },
    members: (table) => Object.fromEntries(Object.keys(table.seats).map((one) => [one, isSeated(table, one)])),
    isOver: isEmpty,
    abandon: rise,
    runs: (view) => isGm(view, view.me),
    show(view) {
      const table = tableOf(view);
      return {
        kind: 'table',
        name: table.name,
        gm: table.gm,
        open: table.open,
        seated: seated(table),
        ...game.show(view),
      };
    },
  };
}
