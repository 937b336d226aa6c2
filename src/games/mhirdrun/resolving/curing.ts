/** Taking a debility, a lasting effect or a spell off someone. */

import type { Wording } from '../../../rules/core/phrase.ts';
import { phrases, worded } from '../../../rules/core/phrase.ts';
import { who } from '../../../rules/core/text.ts';
import type { Bonus, Lasting } from '../character/sheet.ts';
import type { Debility } from '../character/stats.ts';
import { type Play, step, type View } from '../game.ts';
import type { EffectOf } from '../language/effect.ts';
import { natureOf } from '../language/harm.ts';
import type { Action } from './action.ts';
import { grant } from './bonuses.ts';
import { debilitate } from './debilities.ts';
import { afflict, endLasting } from './lasting.ts';
import { isCalled } from './occasion.ts';
import { setVulnerable } from './troubles.ts';

type Cure = EffectOf<'cure'>;

interface Ailment {
  id: string;
  label: string;
  /** Takes it off the sheet, and puts it on that of the `taker`, if there is one. */
  lift(play: Play, taker: string | undefined): void;
}

const LINES = phrases('cure', {
  nothing: (on: string) => `${who(on)} has nothing of that kind to be rid of.`,
  lifted: (on: string, what: string) => `${who(on)} is no longer ${what}.`,
  bonusGone: (on: string, move: Wording) => `${who(on)} loses what ${worded(move)} gave.`,
  ask: (move: Wording, on: string) => `${worded(move)}: what do you rid ${who(on)} of?`,
});

const debilityOn = (on: string, debility: Debility): Ailment => ({
  id: `debility:${debility}`,
  label: debility,
  lift(play, taker) {
    const sheet = play.sheet(on);
    sheet.debilities = sheet.debilities.filter((other) => other !== debility);
    delete sheet.troubledAt[debility];
    play.say(LINES.lifted(on, debility));
    if (taker) debilitate(play, taker, debility);
  },
});

const openingOn = (on: string): Ailment => ({
  id: 'vulnerable',
  label: 'vulnerable',
  lift(play, taker) {
    setVulnerable(play, on, false);
    play.say(LINES.lifted(on, 'vulnerable'));
    if (taker) setVulnerable(play, taker, true);
  },
});

const lastingOn = (on: string, lasting: Lasting, at: number): Ailment => ({
  id: `lasting:${at}`,
  label: lasting.name,
  lift(play, taker) {
    endLasting(play, on, (other) => other === lasting);
    if (taker && !lasting.holds && !lasting.ally) afflict(play, taker, lasting);
  },
});

const bonusOn = (on: string, bonus: Bonus, at: number): Ailment => ({
  id: `bonus:${at}`,
  label: worded(bonus.name),
  lift(play, taker) {
    const sheet = play.sheet(on);
    sheet.bonuses = sheet.bonuses.filter((other) => other !== bonus);
    play.say(LINES.bonusGone(on, bonus.name));
    if (taker) grant(play, taker, bonus);
  },
});

function fits(lasting: Lasting, { what, name }: Cure): boolean {
  if (name && !isCalled(lasting, name)) return false;
  if (what === 'spell') return lasting.spell === true;
  return what === 'lasting' || (!lasting.ally && (lasting.holds || natureOf(lasting.rules ?? {}) !== 'helpful'));
}

export function ailmentsOf(view: View, on: string, cure: Cure): Ailment[] {
  const { debilities, vulnerable, lasting, bonuses } = view.sheet(on);
  const { what, name } = cure;
  if (what === 'vulnerable') return vulnerable ? [openingOn(on)] : [];
  if (what === 'debility')
    return debilities.filter((one) => !name || one === name.toLowerCase()).map((one) => debilityOn(on, one));
  return [
    ...lasting.flatMap((one, at) => (fits(one, cure) ? lastingOn(on, one, at) : [])),
    ...bonuses.flatMap((one, at) => (what === 'spell' && !name && one.spell ? bonusOn(on, one, at) : [])),
  ];
}

interface Curing {
  by: string;
  on: string;
  cure: Cure;
}

const picked = step<Curing>('cure-picked', (play, { by, on, cure }, { picks }) => {
  const taker = cure.transfer && by !== on ? by : undefined;
  for (const { id, lift } of ailmentsOf(play, on, cure)) if (picks.includes(id)) lift(play, taker);
});

export function cureOf(play: Play, { by, name, triggered }: Action, on: string, cure: Cure): void {
  const options = ailmentsOf(play, on, cure).map(({ id, label }) => ({ id, label }));
  if (options.length === 0 && !triggered) play.say(LINES.nothing(on));
  play.offerChoice({
    kind: 'cure',
    to: [by],
    text: LINES.ask(name, on),
    options,
    pick: cure.all ? options.length : 1,
    seconds: play.settings.choiceSeconds,
    next: picked({ by, on, cure }),
  });
}
