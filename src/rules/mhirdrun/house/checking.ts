import type { CatalogKind } from '../../core/ruleset.ts';
import { type HouseMove, houseMove } from './catalog.ts';
export const houseMoves: CatalogKind<HouseMove> = { label: 'House moves', schema: houseMove };
