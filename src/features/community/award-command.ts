/** An award from a paired HUD: to whom, what, and why. */
import { z } from 'zod';
import { counted, who } from '../../rules/core/text.ts';
import type { CharacterId } from '../../shared/ids.ts';
import { words } from '../../shared/input.ts';
import { isRefusal, refuse } from '../../shared/refusal.ts';
import type { Requester } from '../../sim/requester.ts';
import { ownCommand, tellCaller } from '../../sim/requester.ts';
import { audit, ownAmong } from '../../sim/staff/audit.ts';
import { award, charactersHere } from './awards.ts';
import { inWords, readPrize, thingsIn } from './prize.ts';

const zoneOf = ({ work, caller }: Requester): string => work.person(caller.avatar)?.zone ?? '';

function recipients(requester: Requester, to: string): CharacterId[] {
  if (to === 'everyone') return charactersHere(requester.work);
  return to === 'zone' ? charactersHere(requester.work, zoneOf(requester)) : [to];
}

export const awardCommand = ownCommand({
  id: 'award',
  label: 'Award',
  help: 'Gives an award to one character, to this zone or to everyone.',
  menu: 'Staff',
  fields: {
    to: {
      schema: z.string().max(64),
      ask: 'Award whom?',
      choices: (requester) => [
        { value: 'zone', label: 'This zone' },
        { value: 'everyone', label: 'Everyone' },
        ...recipients(requester, 'zone').map((value) => ({ value, label: who(value) })),
      ],
    },
    prize: { schema: words(100), ask: 'What does each get? For example: 2 XP, 10 coins' },
    reason: { schema: words(300), ask: 'What for? They are told.' },
  },
  check: ({ work }, { prize }) => [prize && readPrize(work.sim, prize)].find(isRefusal),
  run(requester, { to, reason, ...typed }) {
    const { work, caller } = requester;
    const prize = readPrize(work.sim, typed.prize);
    if (isRefusal(prize)) return prize;
    if (!caller.staff) return refuse('not-staff', 'Only staff can do that.');
    const characters = recipients(requester, to);
    const made = award(work, { characters, prize, reason, by: caller.staff.name });
    if (isRefusal(made)) return made;
    const summary = `${inWords(work.sim, thingsIn(prize))} to ${counted(characters.length, 'character')}`;
    const own = ownAmong(work, { ...caller.staff, avatar: caller.avatar }, characters);
    audit(work, caller.staff, 'Made an award, from a HUD', own ?? '', `${summary}: ${reason}`);
    return tellCaller(requester, [`Awarded ${summary}.`]);
  },
});
