/** The rows behind running a community. `by` is the name of a member of staff. */

import type { Generated } from 'kysely';
import type { AvatarId, CharacterId } from '../../shared/ids.ts';

export interface CommunityTables {
  /** `n` is its transfer in the ledger. */
  awards: { n: number; by: string };
  eventNights: {
    n: number;
    name: string;
    /** Null for the whole sim. */
    zone: string | null;
    startsAt: number;
    endsAt: number;
    /** JSON. */
    prize: string;
    by: string;
    state: 'planned' | 'running' | 'ended' | 'unpaid' | 'called-off';
    /** When it next changes by itself. Null once it is over. */
    dueAt: number | null;
    award: number | null;
    /** Why it is unpaid. */
    problem: string | null;
  };
  attendees: { event: number; avatar: AvatarId; character: CharacterId; struck: 0 | 1 };
  /** `told` is how many got it, and null until its time. */
  announcements: { n: Generated<number>; text: string; at: number; by: string; told: number | null };
  /** A digest of the last greeting that each got. */
  greeted: { avatar: AvatarId; digest: string };
  /** `remark` is null while staff have yet to decide. */
  unapproved: { character: CharacterId; at: number; remark: string | null };
}
