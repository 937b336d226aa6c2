/** A finished fight's public link. Tables have none, as their records hold what the GM has hidden. */
import { find } from '../../store/query.ts';
import { updateScene } from '../../store/scenes.ts';
import type { Row } from '../../store/tables.ts';
import { randomHex } from '../crypto.ts';
import type { Sim } from '../sim.ts';

/** The same code every time, so that a link once posted keeps working. */
function proofCode(sim: Sim, row: Row<'scenes'>): string {
  const proof = row.proof ?? randomHex(12);
  if (!row.proof) updateScene(sim.sql, row.id, { proof });
  return `${row.id}.${proof}`;
}

export function proofUrl(sim: Sim, address: string, row: Row<'scenes'>): string {
  return `${address}/#/proof/${sim.about.id}/${proofCode(sim, row)}`;
}

export function sceneOfProof(sim: Sim, code: string): string | undefined {
  const [id = '', proof = ''] = code.split('.');
  return find(sim.sql, 'scenes', { id, proof, kind: 'fight' })?.id;
}
