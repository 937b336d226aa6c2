/** What a newcomer to the practice table might press next, worked out from the fight or the table as it stands. */
import type { ShownScene } from '../../../src/sim/play/show-scene.ts';
import { type Fight, type GameTable, isFight, isTable } from '../scenes/scene.ts';
import { buttonsOn, isAsking } from './hud-reply.ts';
import { dialogShown, type Seat } from './practice-table.ts';

export interface Hint {
  seat?: Seat;
  /** Empty where any of the seat's buttons will do. */
  button?: string;
  text: string;
}

const ATTACKS = ['Hack and Slash', 'Volley', 'Brawl', 'Attack'];

/** Points out the first of these buttons that the seat has, if it has any. */
function press(
  seat: Seat | undefined,
  labels: string[],
  say: (name: string, label: string) => string,
): Hint | undefined {
  const shown = seat ? (dialogShown(seat)?.buttons ?? buttonsOn(seat.face)) : [];
  const button = labels.find((label) => shown.some((one) => one.label === label));
  return seat && button ? { seat, button, text: say(seat.name, button) } : undefined;
}

const first = (seats: Seat[], hint: (seat: Seat) => Hint | undefined): Hint | undefined =>
  seats.map(hint).find(Boolean);

function forQuestion(seats: Seat[], { prompts }: ShownScene): Hint | undefined {
  return first(seats, (seat) => {
    const prompt = prompts.find(({ character }) => character === seat.id);
    if (!prompt) return undefined;
    return (
      press(
        seat,
        prompt.kind === 'defend' ? ['Defend'] : [],
        (name) => `An ally is about to be hurt. ${name} may Defend them.`,
      ) ??
      press(seat, ['Deal damage'], (name) => `${name} has hit, and chooses what that does. Try Deal damage.`) ??
      press(seat, ['Answer'], (name) => `${name} has a question waiting. Press Answer.`) ?? {
        seat,
        button: '',
        text: `${seat.name} has a choice to make.`,
      }
    );
  });
}

/** Everyone joins, and the sides are kept even, so that whoever is hit has an ally to Defend them. */
function whileGathering(seats: Seat[], { fighters }: Fight): Hint | undefined {
  const defenders = fighters.filter(({ side }) => side === 'defenders');
  const side = defenders.length * 2 <= fighters.length ? 'Defenders' : 'Attackers';
  const attacked = seats.find(({ id }) => id === defenders[0]?.character);
  return (
    first(seats, (seat) =>
      press(seat, [side], (name) => `Put ${name} with the ${side}, so that everyone has an ally.`),
    ) ??
    forMenu(seats) ??
    first(seats, (seat) => press(seat, ['Join'], (name) => `${name} can Join a side before the fight starts.`)) ??
    press(attacked, ['Ready'], (name) => `${name} was attacked, and presses Ready when nobody else is coming.`) ??
    first(seats, (seat) =>
      press(seat, ['Start', 'Shuffle', 'Lock'], (name, label) => `${name} presses ${label}, and the turns begin.`),
    )
  );
}

function onTurn(seats: Seat[], { turn }: Fight): Hint | undefined {
  const seat = seats.find(({ id }) => id === turn);
  return press(seat, [...ATTACKS, 'Run Away', 'Pass'], (name, label) => `It is ${name}'s turn. Try ${label}.`);
}

function atTable(seats: Seat[], { gm }: GameTable): Hint | undefined {
  const players = seats.filter(({ id }) => id !== gm);
  return (
    first(seats, (seat) => press(seat, ['Join table'], (name) => `${name} sits down with Join table.`)) ??
    first(players, (seat) =>
      press(
        seat,
        ["Death's Door", 'Roll as asked', 'Action roll', 'Roll'],
        (name, label) => `Try ${label} for ${name}. The GM's own moves are under GM.`,
      ),
    )
  );
}

function forMenu(seats: Seat[]): Hint | undefined {
  const seat = seats.find(({ deep, face }) => deep || isAsking(face));
  return seat && { seat, button: '', text: `Go on with ${seat.name}'s menu.` };
}

function toBegin(seats: Seat[]): Hint | undefined {
  return first(
    seats,
    (seat) =>
      press(seat, ['Attack'], (name) => `You play everyone. Start with Attack on ${name}'s HUD.`) ??
      press(seat, ['Open table'], (name) => `You play everyone. ${name} is the GM, and starts with Open table.`),
  );
}

function inScene(seats: Seat[], scene: ShownScene): Hint | undefined {
  if (isTable(scene) && !scene.over) return forMenu(seats) ?? atTable(seats, scene);
  if (!isFight(scene) || scene.fighters.length === 0) return forMenu(seats) ?? toBegin(seats);
  if (scene.over) return { text: 'The fight is over. Start again to try other moves.' };
  return scene.phase === 'gathering' ? whileGathering(seats, scene) : (forMenu(seats) ?? onTurn(seats, scene));
}

export function hintFor(seats: Seat[], scene: ShownScene | undefined): Hint {
  const hint = scene ? (forQuestion(seats, scene) ?? inScene(seats, scene)) : (forMenu(seats) ?? toBegin(seats));
  return hint ?? { text: 'Try any button. Nothing here touches the real sim.' };
}
