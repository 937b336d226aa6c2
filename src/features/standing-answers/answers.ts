/** A character's standing answers, as their player sees and changes them on the HUD and on their page. */

import { z } from 'zod';
import type { When } from '../../rules/core/facts.ts';
import type { PromptOption } from '../../rules/core/scene.ts';
import type { StandingQuestion } from '../../rules/core/standing-answers.ts';
import { listed } from '../../rules/core/text.ts';
import { type Refusal, refuse } from '../../shared/refusal.ts';
import { NO_CHARACTER } from '../../sim/commands/game.ts';
import { currentScene, type Requester } from '../../sim/requester.ts';
import { answerOf, changeAnswer } from './table.ts';

const NOT_HERE = 'not-this-fight';
export const MOST_PICKS = 12;

/** A table may sit for months, so there it lasts for an evening. No fight lasts as long as its time here. */
const NOT_HERE_MS = { table: 12 * 3600_000, fight: 48 * 3600_000, aside: 0 };

export const whenField = z.union([z.enum(['always', 'never', 'decisive', NOT_HERE]), z.int().min(1).max(1000)]);
export const picksField = z.array(z.string().max(80)).max(MOST_PICKS);

export interface Change {
  move: string;
  when?: z.output<typeof whenField> | undefined;
  /** Empty to be asked. */
  picks?: string[] | undefined;
}

export interface ShownAnswer {
  move: string;
  name: string;
  options: PromptOption[];
  picks: string[];
  whens: { value: When | typeof NOT_HERE; label: string }[];
  when: When | typeof NOT_HERE | null;
  /** The answer as a few words. */
  summary: string;
}

const WHENS = { always: 'Always', never: 'Never', decisive: 'When it matters' };

function labelOf(requester: Requester, when: When | typeof NOT_HERE): string {
  if (when === NOT_HERE) return currentScene(requester)?.row.kind === 'table' ? 'Not tonight' : 'Not this fight';
  return typeof when === 'number' ? `${when}+ damage` : WHENS[when];
}

function questionsFor({ work, character }: Requester): StandingQuestion[] {
  if (!character) return [];
  return work.once(
    `standing ${character.id}`,
    () => work.gameOf(character).standingQuestions?.(work.world, work.sheet(character)) ?? [],
  );
}

export function answersOf(requester: Requester): ShownAnswer[] {
  const { work, character } = requester;
  const scene = currentScene(requester)?.row.id;
  return questionsFor(requester).map(({ move, name, options = [], whens = [] }) => {
    const [usual, here] = [undefined, scene].map((where) => answerOf(work.sim, character?.id ?? '', move, where));
    const when = usual?.when === here?.when ? (usual?.when ?? whens[0] ?? null) : NOT_HERE;
    const chosen = (usual?.picks ?? []).flatMap((pick) => options.find(({ id }) => id === pick) ?? []);
    const offered = whens.length > 0 ? [...new Set([...whens, when ?? [], scene ? NOT_HERE : []].flat())] : [];
    const summary = [
      when !== null && `offered ${typeof when === 'number' ? 'for ' : ''}${labelOf(requester, when).toLowerCase()}`,
      options.length > 0 && (chosen.map(({ label }) => label).join(', then ') || 'you pick each time'),
    ];
    return {
      move,
      name,
      options,
      picks: chosen.map(({ id }) => id),
      whens: (offered as (When | typeof NOT_HERE)[]).map((value) => ({ value, label: labelOf(requester, value) })),
      when,
      summary: summary.filter(Boolean).join('; '),
    };
  });
}

export function checkChange(requester: Requester, { move, when, picks = [] }: Partial<Change>): Refusal | undefined {
  if (!requester.character) return NO_CHARACTER;
  const question = questionsFor(requester).find((one) => one.move === move);
  if (move === undefined) return undefined;
  if (!question) return refuse('not-found', 'No move of yours by that name asks you anything.');
  const { name, options = [], whens = [] } = question;
  const unknown = picks.find((pick) => !options.some(({ id }) => id === pick));
  if (unknown !== undefined)
    return refuse(
      'bad-pick',
      `${name} has no option "${unknown}". It has ${listed(options.map(({ id }) => id)) || 'none'}.`,
    );
  if (when === undefined || whens.some((one) => one === when || (typeof one === 'number' && typeof when === 'number')))
    return undefined;
  if (when !== NOT_HERE || whens.length === 0) return refuse('bad-pick', `That is no answer for ${name}.`);
  return currentScene(requester) ? undefined : refuse('bad-pick', 'You are in no fight, and at no table.');
}

export function notHere({ work }: Requester, character: string, move: string, scene: string): void {
  const notUntil = work.now + NOT_HERE_MS[work.scene(scene)?.row.kind ?? 'aside'];
  changeAnswer(work.sim, character, move, { notIn: scene, notUntil });
}

/** Takes a change that `checkChange` allows, and returns the answer as it now stands. */
export function change(requester: Requester, { move, when, picks }: Change): string {
  const { sim } = requester.work;
  const character = requester.character?.id ?? '';
  if (picks) changeAnswer(sim, character, move, { picks: [...new Set(picks)].join(' ') });
  if (when === NOT_HERE) notHere(requester, character, move, currentScene(requester)?.row.id ?? '');
  else if (when !== undefined) changeAnswer(sim, character, move, { asked: `${when}`, notIn: null });
  const now = answersOf(requester).find((one) => one.move === move);
  return `${now?.name}: ${now?.summary}.`;
}
