/** Any object can put what looks like a roll in chat. This tells a player the ones that the server really made. */
import { duration } from '../../rules/core/text.ts';
import { latestRolls } from '../../store/lines.ts';
import { ownCommand } from '../own-command.ts';
import { isInEarshot } from '../places.ts';
import { tellCaller } from '../requester.ts';

const MOST_ROLLS = 5;
const WITHIN_MS = 3600_000;

export const rollLog = ownCommand({
  id: 'log',
  label: 'Last rolls',
  menu: 'Cog/Dice',
  aliases: ['rolls'],
  help: 'Tells you the last real rolls said within earshot of where you stand. One that is missing from it was faked.',
  run(requester) {
    const { sim, now } = requester.work;
    const here = requester.caller.position;
    const near = latestRolls(sim.sql, now - WITHIN_MS).filter(
      ({ place }) => place && here && isInEarshot('say', place, here),
    );
    const rolls = near.slice(0, MOST_ROLLS).reverse();
    if (rolls.length === 0) return tellCaller(requester, ['No real roll has been made near here in the last hour.']);
    return tellCaller(requester, [
      'The last real rolls made near here, oldest first:',
      ...rolls.map(({ at, text }) => `${duration(Math.max(1, (now - at) / 1000))} ago: ${text}`),
    ]);
  },
});
