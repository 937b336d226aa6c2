/** What a sim's builder and a player do with the giver. */
import type { Avatar, Blueprint, Region, Thing, Vector } from '../simulated-region/index.ts';

const LANDING: Vector = [120, 128, 22];

/** A builder rezzes the giver, and leaves the region. */
export function setOutGiver(region: Region, giver: Blueprint): Promise<Thing> {
  const builder = region.addAvatar('Sim Builder', LANDING);
  const rezzing = builder.rez(giver);
  builder.place = { region: 'Workshop', position: LANDING };
  return rezzing;
}

/** They wear a new copy of the HUD, and answer Yes when the giver asks whether it is theirs. */
export async function putOnHud(avatar: Avatar, hud: Blueprint | Thing): Promise<Thing> {
  const worn = await avatar.wear(hud);
  await avatar.click('Yes');
  return worn;
}
