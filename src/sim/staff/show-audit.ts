/** A row of the audit log holds ids. Here it is given the names that they have now. */
import { z } from 'zod';
import { isTree } from '../../rules/core/patch.ts';
import { inWords, plain } from '../../shared/spelling.ts';
import { findKey } from '../../store/keys.ts';
import { parseLine } from '../../store/parse-line.ts';
import { kindOfScene } from '../../store/scenes.ts';
import type { Row } from '../../store/tables.ts';
import { nameOf, schemaOf, withNamesOf } from '../content/names.ts';
import { awaitsHud } from '../people/players.ts';
import type { Work } from '../work.ts';

export interface ShownAct extends Omit<Row<'audit'>, 'flagged'> {
  targetName: string | null;
  /** Of a scene. */
  targetKind: Row<'scenes'>['kind'] | null;
  /** `detail` for people to read. */
  detailText: string;
  flagged: boolean;
}

const UUID = /\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b/g;

function playerName(work: Work, avatar: string | null | undefined): string | undefined {
  const person = avatar ? work.person(avatar) : undefined;
  if (!person) return undefined;
  return awaitsHud(person) ? person.avatar : (person.username ?? work.charactersOf(person.avatar)[0]?.name);
}

/** `kind:id` is something on the map or in a catalog. */
function aboutTarget(work: Work, target: string): { id: string; name?: string; schema?: z.ZodType } {
  if (target === 'settings') return { id: target, schema: work.sim.settingsSchema };
  const [kind = '', id] = target.split(':');
  const schema = id && schemaOf(work.sim, kind);
  if (schema) return { id, name: nameOf(work, kind, id), schema };
  const character = work.character(target);
  if (character) return { id: target, name: character.name, schema: work.gameOf(character).sheet.fields };
  return { id: target, name: playerName(work, findKey(work.sim.sql, target)?.owner ?? target) };
}

/** Each field under the title that its form gives it, if it has one. */
function titled(schema: z.ZodType, fields: unknown): unknown {
  if (!(schema instanceof z.ZodObject) || !isTree(fields)) return fields;
  const titleOf = (name: string): string => schema.shape[name]?.meta?.()?.title ?? name;
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [titleOf(name), value]));
}

/** Changed fields are kept as JSON, which earlier releases cut at 1,000 characters. */
function fieldsInWords(work: Work, json: string, schema: z.ZodType | undefined): string {
  const fields = parseLine(json);
  if (fields !== undefined) return inWords(schema ? titled(schema, withNamesOf(work, schema, fields)) : fields);
  const bare = json.replace(/"(\w+)":/g, (_, name: string) => `${plain(name)}: `).replace(/["{}[\]]/g, '');
  return `${bare.replaceAll(',', ', ')}…`;
}

export function showAct(work: Work, row: Row<'audit'>): ShownAct {
  const { id, name, schema } = aboutTarget(work, row.target);
  const detail = work.named(row.detail);
  return {
    ...row,
    action: row.action.replace(/\bchar-\d+$/, (id) => work.character(id)?.name ?? id),
    target: id,
    targetName: name ?? null,
    targetKind: (id.startsWith('scene-') && kindOfScene.one(work.sim.sql, { id })?.kind) || null,
    detail,
    detailText: detail
      .replace(/\{".*\}|\{".*$/s, (json) => fieldsInWords(work, json, schema))
      .replace(UUID, (avatar) => playerName(work, avatar) ?? avatar),
    flagged: row.flagged === 1,
  };
}
