/** A HUD with no viewer and no script, which only a practice sim has. */
import type { AvatarId } from '../../shared/ids.ts';
import type { RequestBody } from '../../sim/commands/dispatch.ts';
import { hud } from '../../sim/devices/hud.ts';
import type { Key } from '../../sim/devices/keys.ts';
import { refusalReply, replyOf } from '../../sim/replies.ts';
import type { Work } from '../../sim/work.ts';

const PRACTICE_YARD = { x: 128, y: 128, z: 20 };

interface Wearer {
  avatar: AvatarId;
  region: string;
  /** The server's public address. */
  address: string;
}

/** Returns the reply as a script would get it. */
export function askAsHud(work: Work, { avatar, region, address }: Wearer, request: RequestBody): string {
  const key: Key = {
    id: `practice-${avatar}`,
    secret: '',
    kind: 'hud',
    owner: avatar,
    parent: null,
    createdAt: 0,
    revokedAt: null,
    vouched: 1,
    staff: null,
    playing: null,
    typingUntil: null,
    held: null,
  };
  const arrival = {
    key,
    owner: avatar,
    username: null,
    object: null,
    position: { ...PRACTICE_YARD, region },
    address,
  };
  const refusal = hud.arrive?.(work, arrival, request);
  const { body } = refusal ? refusalReply(refusal, true) : replyOf(work, hud.answer(work, arrival, request));

  return body;
}
