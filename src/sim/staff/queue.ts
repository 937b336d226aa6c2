/** What is waiting for staff: calls, questions that only they can answer, and fights that have stalled. */
import { wordPrompt } from '../../rules/core/prompt-words.ts';
import { type PromptOption, STAFF } from '../../rules/core/scene.ts';
import { duration, listed, who } from '../../rules/core/text.ts';
import { openCalls } from '../../store/lists.ts';
import { scenesInPlay, scenesWithPrompts } from '../../store/scenes.ts';
import { rulesetOf } from '../games.ts';
import { membersOf } from '../play/journal.ts';
import type { Work } from '../work.ts';

/** A post takes ten minutes, and a turn is passed after twenty unless the sim says otherwise. */
const STALLED_MS = 30 * 60_000;

export interface QueueItem {
  kind: 'call' | 'prompt' | 'stalled';
  /** The call's number, the prompt's id, or the fight's. */
  id: string;
  at: number;
  text: string;
  scene: string | null;
  /** For a prompt: the NPC that it is put to, or null where it is put to staff. */
  character: string | null;
  options: PromptOption[];
  pick: number;
}

export function staffQueue(work: Work): QueueItem[] {
  const { sim, now } = work;
  const plain = { options: [], pick: 0 };
  const calls = openCalls.all(sim.sql, {}).map(
    ({ n, at, text, scene, character }): QueueItem => ({
      kind: 'call',
      id: `${n}`,
      at,
      text,
      scene,
      character,
      ...plain,
    }),
  );
  const prompts = scenesWithPrompts.all(sim.sql, {}).flatMap(({ id: scene, movedAt }) =>
    (work.scene(scene)?.scene.prompts ?? []).map(wordPrompt).flatMap(({ id, to, text, options, pick }): QueueItem[] => {
      const asked = to.find((one) => one === STAFF || (work.character(one)?.npc && !work.playerOf(one)));
      if (!asked) return [];
      const character = asked === STAFF ? null : asked;
      const named = options.map((option) => ({ ...option, label: work.named(option.label) }));
      return [
        {
          kind: 'prompt',
          id,
          at: movedAt,
          text: character ? `For ${who(character)}: ${text}` : text,
          scene,
          character,
          options: named,
          pick,
        },
      ];
    }),
  );
  const stalled = scenesInPlay.all(sim.sql, {}).flatMap((row): QueueItem[] => {
    const scene = row.kind === 'fight' && now - row.movedAt > STALLED_MS ? work.scene(row.id)?.scene : undefined;
    if (!scene || scene.pause) return [];
    const fighters = listed(Object.keys(membersOf(rulesetOf(row), scene)).map(who));
    const text = `Nobody has moved for ${duration((now - row.movedAt) / 1000)} in the fight of ${fighters}.`;
    return [{ kind: 'stalled', id: row.id, at: row.movedAt, text, scene: row.id, character: null, ...plain }];
  });
  return [...calls, ...prompts, ...stalled]
    .map((item) => ({ ...item, text: work.named(item.text) }))
    .sort((a, b) => b.at - a.at);
}
