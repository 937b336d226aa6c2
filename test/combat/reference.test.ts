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
const isSafeLimit = (limit) => limit !== undefined && Math.abs(limit) < Number.MAX_SAFE_INTEGER;

function page() {
  /** By the part's fields, so that one that is used in many places is described once. */
  const parts = new Map();

  function linkTo(name, forms) {
    const key = JSON.stringify(forms.map(({ properties }) => Object.keys(properties)));
    if (!parts.has(key)) {
      const isTaken = [...parts.values()].some(({ title }) => title === name.at(-1));
      parts.set(key, { title: name.slice(isTaken ? -2 : -1).join(' '), forms });
    }
    const { title } = parts.get(key);
    return `[${title}](#${title.toLowerCase().replaceAll(' ', '-')})`;
  }

  function takes(given, name) {
    const schema = resolved(given);
    const { type, items, maxItems, maxLength, minimum, maximum, additionalProperties: each } = schema;
    const forms = (schema.oneOf ?? schema.anyOf ?? (schema.properties ? [schema] : [])).map(resolved);
    if (valuesOf(schema)) return valuesOf(schema).map(code).join(', ');
    if (forms.length > 0) {
      const objects = forms.filter(({ properties }) => properties);
      const others = forms.filter(({ properties }) => !properties).map((form) => takes(form, name));
      return [...new Set([...(objects.length > 0 ? [linkTo(name, objects)] : []), ...others])].join(' or ');
    }
    if (type === 'array')
      return `a list${maxItems ? ` of up to ${maxItems}` : ''}${items ? `: ${takes(items, name)}` : ''}`;
    if (type === 'object') return typeof each === 'object' ? `by id: ${takes(each, name)}` : 'an object';
    if (type === 'string') return maxLength ? `text (${maxLength})` : 'text';
    if (type === 'boolean') return 'yes or no';
    if (type === 'null') return code(null);
    return isSafeLimit(minimum) && isSafeLimit(maximum) ? `${minimum} to ${maximum}` : 'a number';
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
    const kinds = forms.flatMap((form) => {
      const types = valuesOf(resolved(form.properties.type ?? {})) ?? [];
      const lead = [types.length > 0 && `**\`type\`: ${types.map(code).join(', ')}.**`, form.description];
      return [lead.filter(Boolean).join(' ') || 'One form:', ...table(title, form, types.length > 0 ? ['type'] : [])];
    });
    return [`## ${title}`, ...kinds];
  }

  linkTo(['game'], [ROOT]);
  const blocks = [
    '# The parts of a game',
    'Every field of [a definition](adding-a-game.md), made from its schema by `npm run reference`. A number after "text" is its most letters.\n' +
      'Amounts and rolls are [formulas](dice.md).',
  ];
  // Describing one part finds those within it, which join the end of the map.
  for (const part of parts.values()) blocks.push(...section(part));
  return `${blocks.join('\n\n')}\n`;
}

test("the manual's reference of a game's parts is what the schema says", () =>
  expect(page()).toMatchFileSnapshot('../../docs/game-reference.md'));
