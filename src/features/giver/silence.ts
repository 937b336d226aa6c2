/** Which regions have a giver, and telling staff of one that has fallen silent. */
import type { AvatarId } from '../../shared/ids.ts';
import { noteDecision } from '../../sim/decisions.ts';
import { personalData } from '../../sim/people/personal-data.ts';
import type { Work } from '../../sim/work.ts';
import { type KnownGiver, watchesOf, watchOver } from './watch.ts';

/** Longer than a region takes to restart. */
const TELL_AFTER_MS = 3 * 60_000;
/** By then it was taken away on purpose. */
const FORGET_AFTER_MS = 3 * 24 * 3600_000;

/** Old keys lose their powers then, and no backup gives them back. */
export const FIRST_GIVER = 'first-giver';

/** Returns whether it was not known to be reporting. */
export function noteReporting({ sim, outgoing }: Work, region: string, owner: AvatarId): boolean {
  const givers = sim.meta('givers');
  const known = givers?.[region.toLowerCase()];
  if (known?.missedAt === null && known.owners?.includes(owner)) return false;
  if (!givers) noteDecision(sim, FIRST_GIVER, '');
  const owners = [...new Set([...(known?.owners ?? []), owner])];
  if (known?.told) outgoing.tellStaff([`The giver in ${region} is back.`]);
  sim.setMeta('givers', { ...givers, [region.toLowerCase()]: { region, owners, missedAt: null, told: false } });
  return true;
}

function afterSilence({ sim, outgoing }: Work, name: string, giver: KnownGiver): KnownGiver | undefined {
  const now = sim.host.now();
  const watch = watchesOf(sim).get(name);
  watch?.seen.clear();
  const missedAt = giver.missedAt ?? watch?.at ?? now;
  if (now - missedAt >= FORGET_AFTER_MS) return undefined;
  const told = now - missedAt >= TELL_AFTER_MS;
  if (told && !giver.told)
    outgoing.tellStaff([`The giver in ${giver.region} is silent. Play goes on, but no new HUD gets a key there.`]);
  return missedAt === giver.missedAt && told === giver.told ? giver : { ...giver, missedAt, told };
}

export function noteSilence(work: Work): void {
  const { sim } = work;
  for (const [name, giver] of Object.entries(sim.meta('givers') ?? {})) {
    const next = watchOver(sim, name) ? giver : afterSilence(work, name, giver);
    if (next === giver || sim.meta('movedTo')) continue;
    const { [name]: _, ...others } = sim.meta('givers') ?? {};
    sim.setMeta('givers', next ? { ...others, [name]: next } : others);
  }
}

personalData({
  forget({ sim }, { avatars }) {
    const givers = sim.meta('givers');
    if (!givers) return;
    const kept = Object.entries(givers).map(([name, giver]) => {
      return [name, { ...giver, owners: giver.owners?.filter((owner) => !avatars.includes(owner)) }];
    });
    sim.setMeta('givers', Object.fromEntries(kept));
  },
});
