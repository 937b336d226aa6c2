/** Writes docs/game-reference.md from the schema of a definition. `npm run reference` brings the page up to date. */
import { expect, test } from 'vitest';
import { z } from 'zod';
import { definitionSchema } from '../../src/rules/combat/definition/definition.ts';

const ROOT = z.toJSONSchema(definitionSchema, { io: 'input', unrepresentable: 'any', reused: 'ref' });

function resolved({ $ref, allOf = [], ...own }) {
  const named = $ref ? [ROOT.$defs[$ref.split('/').at(-1)]] : [];
  return Object.assign({}, ...[...named, ...allOf].map(resolved), own);
}

const code = (value) => `\`${typeof value === 'string' && value !== '' ? value : JSON.stringify(value)}\``;
const valuesOf = (schema) => schema.enum ?? ('const' in schema ? [schema.const] : undefined);
const typesOf = (form) => valuesOf(resolved(form.properties.type ?? {})) ?? [];

/** The parts that come in several types, each known by its first. */
const FAMILIES = { damage: 'effects', state: 'conditions' };
/** So many of their types have these fields that each is described once. */
const SHARED = ['to', 'if', 'not'];

function page() {
  /** By the part's fields, so that one that is used in many places is described once. */
  const parts = new Map();

  function linkTo(name, forms) {
    const family = FAMILIES[typesOf(forms[0])[0]];
    const key = family ?? JSON.stringify(Object.keys(forms[0].properties));
    if (!parts.has(key)) {
      const isTaken = [...parts.values()].some(({ title }) => title === name.at(-1));
      parts.set(key, { title: family ?? name.slice(isTaken ? -2 : -1).join(' '), forms });
    }
    const { title } = parts.get(key);
    return `[${title}](#${title.toLowerCase().replaceAll(' ', '-')})`;
  }

  function takes(given, name) {
    const schema = resolved(given);
    const { type, items, maxItems, maxLength, maxProperties, minimum, maximum, additionalProperties: each } = schema;
    const forms = (schema.oneOf ?? schema.anyOf ?? (schema.properties ? [schema] : [])).map(resolved);
    if (valuesOf(schema)) return valuesOf(schema).map(code).join(', ');
    if (forms[0]?.format === 'formula') return 'formula';
    if (forms.length > 0) {
      const objects = forms.filter(({ properties }) => properties);
      const others = forms.filter(({ properties }) => !properties).map((form) => takes(form, name));
      return [...new Set([...(objects.length > 0 ? [linkTo(name, objects)] : []), ...others])].join(' or ');
    }
    if (type === 'array') return `a list of up to ${maxItems}${items ? `: ${takes(items, name)}` : ''}`;
    if (type === 'object') return `up to ${maxProperties}, by id: ${takes(each, name)}`;
    if (type === 'string') return `text (${maxLength})`;
    if (type === 'boolean') return 'yes or no';
    if (type === 'null') return code(null);
    return `${minimum} to ${maximum}`;
  }

  function table(title, { properties, required = [] }, without) {
    const rows = Object.entries(properties)
      .filter(([field]) => !without.includes(field))
      .map(([field, given]) => {
        const { description = '', default: usual } = resolved(given);
        const isEmpty = usual === undefined || ['{}', '[]', 'null', '""', 'false'].includes(JSON.stringify(usual));
        const otherwise = required.includes(field) ? 'needed' : isEmpty ? '' : code(usual);
        const cells = [code(field), takes(given, [title, field]), otherwise, description];
        return `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
      });
    return rows.length > 0 ? [['| Field | Takes | Default | Means |', '|---|---|---|---|', ...rows].join('\n')] : [];
  }

  function section({ title, forms }) {
    if (forms.length === 1) return [`## ${title}`, ...table(title, forms[0], [])];
    const shared = Object.fromEntries(Object.entries(forms[0].properties).filter(([field]) => SHARED.includes(field)));
    const kinds = forms.flatMap((form) => {
      const has = Object.keys(shared).filter((field) => form.properties[field]);
      const { default: usual } = resolved(form.properties.to ?? {});
      const also = `Takes ${has.map(code).join(' and ')}${usual === 'self' ? '; `to` is `self` unless given' : ''}.`;
      const lead = `**\`type\`: ${typesOf(form).map(code).join(', ')}.** ${form.description}. ${also}`;
      return [lead, ...table(title, form, ['type', ...SHARED])];
    });
    return [
      `## ${title}`,
      'Each has a `type`. Several types share:',
      ...table(title, { properties: shared }, []),
      ...kinds,
    ];
  }

  linkTo(['game'], [ROOT]);
  const blocks = [
    '# The parts of a game',
    'Every field of [a game of your own](own-games.md), made from its schema by `npm run reference`. [Moves](house-moves.md) explains how the parts\n' +
      'of a move work together. "text (40)" is at most 40 characters, and a [formula](dice.md#formulas) at most 300.',
  ];
  // Describing one part finds those within it, which join the end of the map.
  for (const part of parts.values()) blocks.push(...section(part));
  return `${blocks.join('\n\n')}\n`;
}

test("the manual's reference of a game's parts is what the schema says", () =>
  expect(page()).toMatchFileSnapshot('../../docs/game-reference.md'));
