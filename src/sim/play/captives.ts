/** As soon as someone is dead, deleted, banned or erased, their captives are free, and what they kept up ends. */
import type { CharacterId } from '../../shared/ids.ts';
import { invalid, type Refusal } from '../../shared/refusal.ts';
import { sheetsNaming } from '../../store/characters.ts';
import type { Performed } from '../performed.ts';
import type { Character, Work } from '../work.ts';
import { perform } from './perform.ts';

function canHold(work: Work, id: CharacterId): boolean {
  const captor = work.undeleted(id);
  if (!captor) return false;
  if (captor.avatar && typeof work.person(captor.avatar)?.banned === 'string') return false;
  return work.gameOf(captor).sheet.show(work.world, work.sheet(captor)).condition !== 'dead';
}

export function freeIfCaptorGone(work: Work, captive: Character): void {
  const ruleset = work.gameOf(captive);
  const captor = ruleset.captivity?.captorOf(work.world, work.sheet(captive));
  if (!ruleset.captivity || !captor || canHold(work, captor)) return;
  const actor = { kind: 'clock' as const, character: captive.id };
  perform(work, { ruleset, command: ruleset.captivity.command, args: {}, actor });
}

function endKeptUp(work: Work, bearer: Character, caster: CharacterId): void {
  const [ruleset, scene] = [work.gameOf(bearer), work.facts.sceneOf(bearer.id)];
  const command = ruleset.casterGone;
  if (!command || bearer.deletedAt !== null) return;
  const actor = { kind: 'clock' as const, character: bearer.id };
  perform(work, {
    ruleset,
    command,
    args: { caster },
    actor,
    scene: scene?.ruleset === ruleset.id ? scene.id : undefined,
  });
}

/** It does nothing while the captor can still hold them. */
export function freeCaptivesOf(work: Work, captor: CharacterId): void {
  if (canHold(work, captor)) return;
  for (const { id } of sheetsNaming.all(work.sim.sql, { quoted: JSON.stringify(captor) })) {
    const captive = work.character(id);
    if (!captive) continue;
    freeIfCaptorGone(work, captive);
    endKeptUp(work, captive, captor);
  }
}

export function freeCaptivesOfTheDead(work: Work, { played }: Performed): void {
  for (const { path, to } of played.patches)
    if (to === 'dead' && path[0]?.startsWith('sheet:')) freeCaptivesOf(work, path[0].slice('sheet:'.length));
}

/** For a captor whom staff name. */
export function checkCaptor(work: Work, captive: Character, captor: CharacterId): Refusal | undefined {
  if (work.facts.samePerson(captive.id, [captor]))
    return invalid('boundBy', 'nobody is their own captive, nor that of another character of theirs');
  return canHold(work, captor) ? undefined : invalid('boundBy', 'someone who is dead or banned holds no captives');
}
