/** A command's label as a phrase, for the lines that name a command. */
import { type Phrase, phrases } from './phrase.ts';

const labels = new Map<string, string>();

/** Only for what the server has built in. `among` is a game, a kind of scene, or `core` for the commands of every game. */
export function keepLabel(among: string, { id, label }: { id: string; label: string }): void {
  labels.set(`${among} ${id}`, label);
}

const LINES = phrases('command', {
  name: (among: string, id: string) => labels.get(`${among} ${id}`) ?? labels.get(`core ${id}`) ?? id,
  own: (label: string) => label,
});

/** For a name that staff gave. */
export const ownName = LINES.own;

interface Game {
  id: string;
  sceneKind: string;
  own?: { labels: ReadonlyMap<string, string> };
}

/** Another sim may have a game of the same id, so the label that staff gave a move is stored with the line. */
export function commandName({ id: game, sceneKind, own }: Game, id: string): Phrase {
  const label = own?.labels.get(id);
  return label ? LINES.own(label) : LINES.name(own ? sceneKind : game, id);
}
