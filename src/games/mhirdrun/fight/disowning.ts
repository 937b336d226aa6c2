/** Taking back what someone else's Stone did in a player's name. The server knows whether it did. */
import { z } from 'zod';
import { phrases } from '../../../rules/core/phrase.ts';
import { who } from '../../../rules/core/text.ts';
import { refuse } from '../../../shared/refusal.ts';
import { command } from '../game.ts';
import { NOT_IN_FIGHT } from '../resolving/allowed.ts';
import { fighterOf, fightOf } from './fight.ts';
import { checkDismissed, sendAway } from './joining.ts';

const LINES = phrases('disown', {
  join: (by: string) => `${who(by)} never asked to join, and counts for neither side.`,
  ready: (by: string) => `${who(by)} never pressed Ready.`,
  shuffle: (by: string) => `${who(by)} never asked for the shuffle, so the order will be shuffled anew at the lock.`,
  dismiss: (by: string) => `${who(by)} dismissed nobody. Whoever was sent away may join again.`,
});

const TOO_LATE = refuse('too-late', 'The sides are locked, so it stands. Call staff if you never asked for it.');

const joined = (commands: string[] = []): boolean => commands.some((id) => id === 'join' || id === 'join-the-fray');

export const disown = command({
  id: 'disown',
  label: 'Take back',
  sentBy: 'server',
  fields: { commands: { schema: z.array(z.string()) } },
  check(view, { commands }) {
    const [fight, me] = [fightOf(view), fighterOf(view, view.me)];
    if (!fight || !me) return NOT_IN_FIGHT;
    if (joined(commands)) return checkDismissed(view, fight, me.side, view.me);
    return fight.locked ? TOO_LATE : undefined;
  },
  play(play, { commands }) {
    const [fight, me] = [fightOf(play), fighterOf(play, play.me)];
    if (!fight || !me) return;
    if (joined(commands)) {
      play.say(LINES.join(play.me));
      return sendAway(play, fight, play.me);
    }
    if (commands.includes('ready')) me.ready = false;
    if (commands.includes('shuffle')) fight.order = [];
    for (const done of ['ready', 'shuffle', 'dismiss'] as const)
      if (commands.includes(done)) play.say(LINES[done](play.me));
  },
});
