/**
 * A module that stores anything about people says so here, once, beside its table. Erasing a person then reaches it
 * without knowing of it.
 */
import type { AvatarId, CharacterId } from '../../shared/ids.ts';
import type { Work } from '../work.ts';

export interface Erased {
  /** Their UUID, and their username, which stands for it until they have had a HUD. */
  avatars: AvatarId[];
  /** The deleted too. Their rows stay, with no name and no player, since old scenes refer to them. */
  characters: CharacterId[];
}

/** Words that people typed, which may name someone else. */
export interface FreeText {
  /** Where it stands, as staff are told: "A ban's reason". */
  where: string;
  all(work: Work): string[];
  /** For one that is not stored as people read it. */
  shown?(text: string): string;
  /** Changes each that is exactly `from`. Without this, staff edit it on its own page. */
  rewrite?(work: Work, from: string, to: string): void;
}

export interface PersonalData {
  /** Deletes what is about them. It runs while their rows can still be read. */
  forget?(work: Work, erased: Erased): void;
  texts?: FreeText;
}

const declared: PersonalData[] = [];

export function personalData(data: PersonalData): void {
  declared.push(data);
}

export const allPersonalData = (): readonly PersonalData[] => declared;

/** Every text in a document, however deep, so that a new field needs no declaring. */
export function textsWithin(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsWithin) : [];
}

/** Noted with the erasure, so that a server which stops before it has rewritten the file does so when it starts. */
export const noteErasing = ({ sim }: Work): void => sim.setMeta('erasing', (sim.meta('erasing') ?? 0) + 1);
