import { phrases, type Wording, worded } from '../../../rules/core/phrase.ts';
import { holdersOf } from '../../../rules/core/stand-ins.ts';
import { who } from '../../../rules/core/text.ts';
import { refuse } from '../../../shared/refusal.ts';
import { command } from '../game.ts';
import { giveUpEscape, spendStandard } from '../resolving/allowed.ts';
import { type Attempt, oddsOf, throwDice } from '../resolving/rolling.ts';
import { DAY_MS } from '../spoils/bonds.ts';
import { barForADay, checkRaid, hasStattedGuards, isGuarded, placeField, placeHere, raidsOn } from './places.ts';

const NAME = 'R.I.P. Redshirt';

const LINES = phrases('redshirt', {
  name: NAME,
  called: (place: string) => `No roll: the guards of ${place} have stats, so staff run this.`,
  call: (place: string) => `Wants to attack ${place}, whose guards have stats.`,
  miss: (line: Wording, place: string) =>
    `${worded(line)} The guards of ${place} drive them off, and they may not return for 24 hours.`,
  hit: (line: Wording, place: string) => `${worded(line)} The guards of ${place} die unheard. Nobody else is told.`,
  partial: (line: Wording, place: string) => `${worded(line)} The guards of ${place} die, but not before they cry out.`,
  word: (by: string, place: string) => `A neighbor brings word: ${who(by)} killed the guards of ${place}.`,
});

const attempt = (by: string): Attempt => ({ by, name: LINES.name, stat: 'dex' });

export const redshirt = command({
  id: 'rip-redshirt',
  label: NAME,
  menu: 'Daring',
  aliases: ['redshirt'],
  fields: { place: placeField },
  check: (view, args) =>
    checkRaid(view, NAME, args.place, (place) =>
      isGuarded(view, place)
        ? undefined
        : refuse('no-npcs', `Nobody guards ${place.name}. You can Pillage and Plunder.`),
    ),
  odds: (view) => oddsOf(view, attempt(view.me)),
  play(play, args) {
    const place = placeHere(play, args.place);
    if (!place) return;
    // Turned down here and not in `check`, since a refusal can call nobody.
    if (hasStattedGuards(place)) {
      play.tell(play.me, LINES.called(place.name));
      play.callStaff(play.me, LINES.call(place.name));
      return;
    }
    spendStandard(play);
    giveUpEscape(play);
    const { tier, line } = throwDice(play, attempt(play.me));
    if (tier === 'miss') {
      barForADay(play, place.id, 'barred');
      play.say(LINES.miss(line, place.name));
      return;
    }
    raidsOn(play, place.id).npcsBackAt = play.now + DAY_MS;
    if (tier === 'hit') {
      play.tell(play.me, LINES.hit(line, place.name));
      return;
    }
    play.say(LINES.partial(line, place.name));
    play.tell(holdersOf(place.id), LINES.word(play.me, place.name));
  },
});
