import { phrases } from '../../../rules/core/phrase.ts';
import { duration, who } from '../../../rules/core/text.ts';
import { command, step } from '../game.ts';
import { makeMove } from '../resolving/allowed.ts';
import { unbind } from './bonds.ts';
import { checkSpoils, fightWith, loserField, spare } from './defeat.ts';

/** How many of their latest captives a captor can release from afar. */
const MOST_REMEMBERED = 10;

const LINES = phrases('bind', {
  binds: (by: string, target: string) => `${who(by)} binds ${who(target)}, who is now their captive.`,
  bound: (seconds: number) =>
    `You cannot attack or run for ${duration(seconds)} at most. Once an hour you may try to Slip free, and anyone can release you while your captor is away. You may play another character.`,
  captor: 'To let them go, press Release under Daring.',
  over: (character: string) => `${who(character)}'s time as a captive is over, and they are free.`,
});

const captivityEnds = step<{ character: string; until: number }>('captivity-ends', (play, { character, until }) => {
  const sheet = play.exists(character) ? play.sheet(character) : undefined;
  if (sheet?.bound?.until !== until) return;
  play.tell([character, sheet.bound.by], LINES.over(character));
  unbind(play, sheet);
});

export const bind = command({
  id: 'bind',
  label: 'Bind',
  menu: '',
  help: 'Makes a captive of an enemy whom you have just beaten.',
  aliases: ['capture'],
  fields: { target: loserField('Whom do you bind?') },
  scene: fightWith,
  check: (view, { target }) => checkSpoils(view, 'bound', target),
  play(play, { target }) {
    const [captor, seconds] = [play.sheet(play.me), play.settings.captiveHours * 3600];
    const until = play.now + Math.round(seconds * 1000);
    makeMove(play, play.me);
    Object.assign(play.sheet(target), { bound: { by: play.me, until }, boundAt: play.now });
    spare(play, target, 'bound');
    captor.captives = [target, ...captor.captives.filter((other) => other !== target)].slice(0, MOST_REMEMBERED);
    play.startClock(`captive ${target}`, seconds, captivityEnds({ character: target, until }));
    play.say(LINES.binds(play.me, target));
    play.tell(target, LINES.bound(seconds));
    play.tell(play.me, LINES.captor);
  },
});
