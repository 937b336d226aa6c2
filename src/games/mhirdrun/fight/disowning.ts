/** The lines of Take back, a command of 0.2.0, which its stored fights may hold. */
import { phrases } from '../../../rules/core/phrase.ts';
import { who } from '../../../rules/core/text.ts';

phrases('disown', {
  join: (by: string) => `${who(by)} never asked to join, and counts for neither side.`,
  ready: (by: string) => `${who(by)} never pressed Ready.`,
  shuffle: (by: string) => `${who(by)} never asked for the shuffle, so the order will be shuffled anew at the lock.`,
  dismiss: (by: string) => `${who(by)} dismissed nobody. Whoever was sent away may join again.`,
});
