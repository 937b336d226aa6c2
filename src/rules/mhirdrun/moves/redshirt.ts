import { refuse } from '../../../shared/refusal.ts';
import { who } from '../../core/text.ts';
import { command } from '../game.ts';
import { spendStandard } from '../resolving/allowed.ts';
import { type Attempt, oddsOf, throwDice } from '../resolving/rolling.ts';
import {
  barForADay,
  checkRaid,
  DAY_MS,
  hasStattedGuards,
  isGuarded,
  placeField,
  placeHere,
  raidsOn,
} from './places.ts';

const NAME = 'R.I.P. Redshirt';

const attempt = (by: string): Attempt => ({ by, name: NAME, stat: 'dex' });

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
      play.tell(play.me, `No roll: the guards of ${place.name} have stats, so staff run this. They have been called.`);
      play.callStaff(play.me, `Wants to attack ${place.name}, whose guards have stats.`);
      return;
    }
    spendStandard(play);
    const { tier, line } = throwDice(play, attempt(play.me));
    if (tier === 'miss') {
      barForADay(play, place.id, 'barred');
      play.say(`${line} The guards of ${place.name} drive them off, and they may not return for 24 hours.`);
      return;
    }
    raidsOn(play, place.id).npcsBackAt = play.now + DAY_MS;
    if (tier === 'hit') {
      play.tell(play.me, `${line} The guards of ${place.name} die unheard. Nobody else is told.`);
      return;
    }
    play.say(`${line} The guards of ${place.name} die, but not before they cry out.`);
    play.tell(place.holders, `A neighbor brings word: ${who(play.me)} killed the guards of ${place.name}.`);
  },
});
