/** A house move has many fields, and each kind of move needs only some of them. */
import type { Schema, Values } from '../form/schema.ts';
import type { Section } from '../form/sections.tsx';

const isSet = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : Boolean(value));

const BASICS = ['name', 'text', 'kind'];
const HOLDERS = ['classes', 'races', 'level', 'gained', 'requires', 'replaces'];
const STANDING = ['modifiers', 'triggers'];
const ANSWERING = ['answers', 'interruptsInterrupts'];
const OUTCOMES = ['hit', 'partial', 'miss'];

/** A part that does not suit the kind is still shown while it is filled in, so that it can be emptied. */
export function moveSections({ properties = {} }: Schema, values: Values): Section[] {
  const passive = values.kind === 'passive';
  const ifNeeded = (needed: boolean, names: string[]): string[] =>
    needed || names.some((name) => isSet(values[name])) ? names : [];
  const placed = [...BASICS, ...HOLDERS, ...STANDING, ...ANSWERING, ...OUTCOMES];
  const using = Object.keys(properties).filter((name) => !placed.includes(name));
  return [
    { names: BASICS },
    { title: 'Who has it', names: HOLDERS },
    { title: 'What is always at work', names: ifNeeded(passive, STANDING) },
    { title: 'What it answers', names: ifNeeded(values.kind === 'interrupt', ANSWERING) },
    { title: 'How it is used', names: passive ? [] : using },
    { title: 'What it does', names: passive ? [] : OUTCOMES },
    { title: 'Not for a passive move', names: passive ? [...using, ...OUTCOMES] : [], folded: true },
  ];
}
