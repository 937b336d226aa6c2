/** What a player's own page shows of play as it goes on. It holds nothing that is for staff or a GM alone. */
import { oddsOf } from '../../hud/action.ts';
import { wordPrompt } from '../../rules/core/prompt-words.ts';
import { commandsOf } from '../../rules/core/referee.ts';
import type { FighterView, FightView } from '../../rules/core/scene-view.ts';
import type { AvatarId } from '../../shared/ids.ts';
import { isRefusal } from '../../shared/refusal.ts';
import { heldBack, showCharacter } from '../people/characters.ts';
import { showScene } from '../play/show-scene.ts';
import { currentScene, promptsOf, type Requester, requesterOf } from '../requester.ts';
import type { Character, Work } from '../work.ts';
import { gameAction } from './game.ts';

export type WatchedFighter = Pick<
  FighterView,
  'character' | 'side' | 'out' | 'badges' | 'npc' | 'hp' | 'maxHp' | 'summary'
>;

export interface WatchedFight extends Pick<FightView, 'phase' | 'round' | 'turn' | 'order' | 'turnEndsAt' | 'locksAt'> {
  id: string;
  fighters: WatchedFighter[];
  names: Record<string, string>;
  paused: boolean;
}

export interface OwnMove {
  label: string;
  help: string | null;
  odds: string;
}

export interface PlayerView {
  character: { id: string; name: string; summary: string[] } | null;
  /** Why that character cannot play yet, as when staff must approve it. */
  heldBack: string | null;
  fight: WatchedFight | null;
  /** What they are being asked. */
  prompts: { id: string; text: string; deadline: number | null }[];
  moves: OwnMove[];
}

/** Each field is named, so that one added for staff does not reach players unnoticed. */
function fightOf(requester: Requester): WatchedFight | null {
  const stored = currentScene(requester);
  const shown = stored && showScene(requester.work, stored);
  if (shown?.kind !== 'fight' || shown.unreadable) return null;
  const { id, phase, round, turn, order, fighters, names, turnEndsAt, locksAt } = shown;
  return {
    id,
    phase,
    round,
    turn,
    order,
    fighters: fighters.map(({ character, side, out, badges, npc, hp, maxHp, summary }) => ({
      character,
      side,
      out,
      badges,
      npc,
      hp,
      maxHp,
      summary,
    })),
    names,
    paused: shown.pause !== null,
    turnEndsAt,
    locksAt,
  };
}

/** Also those that must wait for the player's turn. A move that staff wrote is a choice of the command that uses it. */
function movesOf(requester: Requester, character: Character): OwnMove[] {
  const rolled = commandsOf(requester.work.gameOf(character)).filter(
    ({ by, menu, odds }) => by !== 'staff' && menu !== undefined && odds,
  );
  return rolled.flatMap((command) => {
    const action = gameAction(requester, character, command);
    const [name, first] = Object.entries(action.form.fields ?? {})[0] ?? [];
    const context = action.context({});
    const written = name === 'move' && !isRefusal(context) ? first?.choices?.(context, {}) : undefined;
    const moves = written?.map(({ value, label, note }) => ({
      label,
      help: note && requester.work.named(note),
      odds: oddsOf(action, { move: value }),
    })) ?? [{ label: command.label, help: command.help, odds: oddsOf(action, {}) }];
    return moves.flatMap(({ label, help = null, odds }) =>
      odds ? { label, help, odds: requester.work.named(odds) } : [],
    );
  });
}

export function playerView(work: Work, avatar: AvatarId, address: string): PlayerView {
  const requester = requesterOf(work, { avatar, address });
  const { character } = requester;
  const held = character && heldBack(work.sim, character.id);
  return {
    character: character
      ? { id: character.id, name: character.name, summary: showCharacter(work, character).summary }
      : null,
    heldBack: held ? work.named(held.refusal.message) : null,
    fight: fightOf(requester),
    prompts: promptsOf(requester)
      .map(({ prompt }) => wordPrompt(prompt))
      .map((prompt) => ({
        id: prompt.id,
        text: work.named(prompt.text),
        deadline: prompt.at,
      })),
    moves: character ? movesOf(requester, character) : [],
  };
}
