/** One duel, through the real rules, with the server playing both sides. */
import type { Dice } from '../../../dice/stream.ts';
import { playOut } from '../../../rules/core/referee.ts';
import { blankScene } from '../../../rules/core/scene.ts';
import { Stage } from '../../../rules/core/stage.ts';
import type { Sheet } from '../character/sheet.ts';
import { enlist, storedFight } from '../fight/fight.ts';
import type { Play } from '../game.ts';
import { mhirdrun } from '../index.ts';
import { bestOf, housePlans, makeBestMove } from '../npcs/tactics.ts';
import type { Catalog } from './ring.ts';
import { ringFacts } from './ring.ts';

/** Moves by both sides, after which it is a draw. */
const LONGEST = 60;

/** A move of the first fighter's that is made at its first chance, whatever it seems to be worth. */
function playForced(play: Play, move: string): boolean {
  const plans = [...housePlans(play, 'free'), ...housePlans(play, 'standard')].filter(({ args }) => args.move === move);
  const plan = bestOf(play, plans);
  plan?.command.play(play, plan.args);
  return plan !== undefined;
}

export interface Duel {
  catalog: Catalog;
  /** Both are changed. */
  us: Sheet;
  them: Sheet;
  weGoFirst: boolean;
  dice: Dice;
  forced?: string | undefined;
}

/** 1 for a win, 0 for a loss and a half for a draw. Whoever is out or helpless has lost. */
export function duel({ catalog, us, them, weGoFirst, dice, forced }: Duel): number {
  const sheets: Record<string, Sheet> = { us, them };
  const order = weGoFirst ? ['us', 'them'] : ['them', 'us'];
  const [initiator] = order;
  const opening = { phase: 'gathering', openedAt: 0, zone: '', catalogVersion: 0, locked: true, turn: null };
  const fight = storedFight.parse({ ...opening, initiator, controller: initiator, order, fighters: {} });
  for (const id of order) enlist(fight, id, id === initiator ? 'attackers' : 'defenders', 'founder').auto = true;
  const scene = { ...blankScene('duel'), state: fight };
  const source = {
    document: (key: string) => (key.startsWith('sheet:') ? (sheets[key.slice('sheet:'.length)] ?? null) : {}),
    facts: ringFacts(catalog, sheets),
    history: () => [],
  };
  const hasLost = (id: string): boolean => fight.fighters[id]?.out !== null || sheets[id]?.condition !== 'well';

  let due = forced;
  for (let seq = 0; seq <= LONGEST && !hasLost('us') && !hasLost('them'); seq++) {
    const actor = { kind: 'staff' as const, character: fight.turn?.of };
    // Nothing is kept for a journal, so the rules may change the sheets and the scene in place.
    const stage = new Stage({ ruleset: mhirdrun, scene, seq, now: 0, actor, source, dice, looking: true });
    const play = stage as unknown as Play;
    if (due && play.me === 'us' && playForced(play, due)) due = undefined;
    else if (fight.turn) makeBestMove(play);
    playOut(stage);
  }
  return hasLost('us') === hasLost('them') ? 0.5 : Number(hasLost('them'));
}
