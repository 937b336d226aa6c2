/** Adversaries and environments, which the GM writes. Players learn of one only when it acts. */
import { z } from 'zod';
import type { Args, Choice } from '../../rules/core/form.ts';
import { phrases } from '../../rules/core/phrase.ts';
import { capitalized, sentences } from '../../rules/core/text.ts';
import { gmCommand, tellSender } from '../../rules/table/gm.ts';
import { distinctNames, named } from '../../rules/table/names.ts';
import { tableOf } from '../../rules/table/table.ts';
import { words } from '../../shared/input.ts';
import { type Refusal, refuse } from '../../shared/refusal.ts';
import { FIGURES, giveFigures, showFigures } from './figures.ts';
import { command, type Threat, type View } from './game.ts';

const MOST = { threats: 40, features: 9 };

const name = words(60);
const text = words(500, 0).default('');
const fear = z.int().min(0).max(99).default(1);
const features = z
  .array(z.strictObject({ name, text, fear }))
  .max(MOST.features)
  .refine(distinctNames, 'two have the same name');

/** Threats are picked by name, as the GM would type them. */
export function threatOf(view: View, wanted: unknown): Threat | undefined {
  return typeof wanted === 'string' ? named(Object.values(tableOf(view).threats), wanted) : undefined;
}

export function showFeatures(threat: Threat): string {
  const each = threat.features.map((one) => sentences(`${one.name} (${one.fear} Fear)${one.text && `: ${one.text}`}`));
  return `${showFigures(threat)} ${each.join(' ') || 'No features yet.'}`.trim();
}

export const threatField = {
  schema: name,
  ask: 'Which adversary or environment?',
  choices: (view: View): Choice[] =>
    Object.values(tableOf(view).threats).map((one) => ({ value: one.name, label: one.name, note: one.kind })),
};

export const featureField = {
  schema: name,
  ask: 'Which feature?',
  choices: (view: View, { threat }: Args): Choice[] =>
    (threatOf(view, threat)?.features ?? []).map((one) => ({
      value: one.name,
      label: one.name,
      note: `${one.fear} Fear`,
    })),
};

export function mustExist(view: View, threat: string | undefined, feature?: string): Refusal | undefined {
  if (threat === undefined) return undefined;
  const found = threatOf(view, threat);
  if (!found) return refuse('no-threat', `Nothing here is called "${threat}". Write it under GM, Prepare.`);
  if (feature === undefined || named(found.features, feature)) return undefined;
  return refuse('no-feature', `${found.name} has no feature called "${feature}". Add it under GM, Prepare.`);
}

function mustHaveAny(view: View): Refusal | undefined {
  if (Object.keys(tableOf(view).threats).length > 0) return undefined;
  return refuse('no-threat', 'You have written no adversary or environment yet.');
}

/** Undo passes over writing, so that taking back a roll does not cost the GM what they typed since. */
const writing = { menu: 'GM/Prepare', undo: 'never' } as const;

const LINES = phrases('hf.threat', {
  written: (name: string) => `${name} is written down. Give it features with Add feature.`,
  features: (threat: Threat) => `${threat.name}: ${showFeatures(threat)}`,
  deleted: (threat: string, feature: string | undefined) =>
    `${feature ? `${threat}'s ${feature}` : threat} is deleted.`,
  read: (threat: Threat) => `${capitalized(threat.kind)} ${threat.name}: ${showFeatures(threat)}`,
});

function writeCommand(kind: Threat['kind']) {
  return command({
    ...writing,
    id: `write-${kind}`,
    label: `New ${kind}`,
    fields: {
      name: { schema: name, ask: `What is the ${kind} called?` },
      features: { schema: features.default([]) },
      ...(kind === 'adversary' &&
        Object.fromEntries(Object.entries(FIGURES).map(([figure, schema]) => [figure, { schema }]))),
    },
    check(view, args) {
      if (threatOf(view, args.name)) return refuse('name-taken', `"${args.name}" is taken. Choose another name.`);
      if (Object.keys(tableOf(view).threats).length < MOST.threats) return undefined;
      return refuse('too-many', `A table holds ${MOST.threats} adversaries and environments. Delete one first.`);
    },
    play(play, args) {
      const table = tableOf(play);
      table.written += 1;
      const { name, features, ...figures } = args;
      const threat = { kind, name, features };
      giveFigures(threat, figures);
      table.threats[`threat-${table.written}`] = threat;
      tellSender(play, LINES.written(args.name));
    },
  });
}

const addFeature = command({
  ...writing,
  id: 'add-feature',
  label: 'Add feature',
  fields: {
    threat: threatField,
    name: { schema: name, ask: 'What is the feature called? Name one it has to rewrite it.' },
    text: { schema: text, ask: 'What does it do? The table is told this when you use it.' },
    fear: {
      schema: fear,
      ask: 'How much Fear does it cost, besides a token?',
      choices: () => [0, 1, 2, 3, 4, 5].map((value) => ({ value, label: `${value}` })),
    },
  },
  check(view, args) {
    const held = threatOf(view, args.threat)?.features ?? [];
    if (args.name && held.length >= MOST.features && !named(held, args.name))
      return refuse('too-many', `It has ${MOST.features} features already. Delete one first.`);
    return mustExist(view, args.threat);
  },
  play(play, args) {
    const threat = threatOf(play, args.threat);
    if (!threat) return;
    const feature = { name: args.name, text: args.text, fear: args.fear };
    const known = named(threat.features, args.name);
    if (known) Object.assign(known, feature);
    else threat.features.push(feature);
    tellSender(play, LINES.features(threat));
  },
});

const deleteThreat = command({
  ...writing,
  id: 'delete-threat',
  label: 'Delete',
  fields: {
    threat: threatField,
    feature: {
      schema: name.optional(),
      ask: 'Delete all of it, or one feature? Undo does not bring it back.',
      choices: (view, args) => [{ value: undefined, label: 'All of it' }, ...featureField.choices(view, args)],
    },
  },
  check: (view, { threat, feature }) => mustExist(view, threat, feature),
  play(play, args) {
    const table = tableOf(play);
    const threat = threatOf(play, args.threat);
    if (!threat) return;
    const feature = named(threat.features, args.feature);
    if (feature) threat.features = threat.features.filter((one) => one !== feature);
    else table.threats = Object.fromEntries(Object.entries(table.threats).filter(([, one]) => one !== threat));
    tellSender(play, LINES.deleted(threat.name, feature?.name));
  },
});

const readThreat = command({
  ...writing,
  id: 'read-threat',
  label: 'Read',
  fields: { threat: { ...threatField, skipIfAlone: true } },
  check: (view, { threat }) => mustHaveAny(view) ?? mustExist(view, threat),
  play(play, args) {
    const threat = threatOf(play, args.threat);
    if (threat) tellSender(play, LINES.read(threat));
  },
});

export const threatCommands = [
  writeCommand('adversary'),
  writeCommand('environment'),
  addFeature,
  readThreat,
  deleteThreat,
].map(gmCommand);
