/** Recover clears what a fight left behind; rest, given hours, restores the rest. */
import { refuse } from '../../../shared/refusal.ts';
import { phrases } from '../../core/phrase.ts';
import { duration, listed, who } from '../../core/text.ts';
import { fullAmmo } from '../character/weapons.ts';
import { command, step, type View } from '../game.ts';
import { findHouseMove } from '../house/catalog.ts';
import { checkAlive, checkUnheld, checkUnoccupied, makeMove, outsideFights } from '../resolving/allowed.ts';
import { letGo } from '../resolving/lasting.ts';

const restSeconds = ({ settings }: View): number => settings.restHours * 3600;

const LINES = phrases('recover', {
  cleared: (by: string, cleared: string[]) => `${who(by)} recovers, and is no longer ${listed(cleared, 'or')}.`,
  nothing: 'You have no debility or vulnerability to recover from. Rest restores HP.',
  rested: (character: string) => `${who(character)} is rested: HP, mana and ammo are full again.`,
  rests: (by: string) => `${who(by)} settles down to rest.`,
  until: (seconds: number) => `You will be rested in ${duration(seconds)}, unless you take damage or make a move.`,
});

export const recover = command({
  id: 'recover',
  label: 'Recover',
  menu: '',
  check: (view) => outsideFights(view, 'Recovering') ?? checkAlive(view) ?? checkUnoccupied(view) ?? checkUnheld(view),
  play(play) {
    const sheet = play.sheet(play.me);
    const cleared = [...sheet.debilities, ...(sheet.vulnerable ? ['vulnerable'] : [])];
    makeMove(play, play.me);
    Object.assign(sheet, { debilities: [], vulnerable: false, bonuses: [], headStart: 0 });
    if (cleared.length > 0) play.say(LINES.cleared(play.me, cleared));
    else play.tell(play.me, LINES.nothing);
  },
});

const rested = step<{ character: string; since: number }>('rested', (play, { character, since }) => {
  if (!play.exists(character)) return;
  const sheet = play.sheet(character);
  if (sheet.restingSince !== since || sheet.condition === 'dead') return;
  const quiver = fullAmmo(play, sheet.weapons);
  Object.assign(sheet, { hp: sheet.maxHp, mana: sheet.maxMana, quiver, ammo: Math.max(sheet.ammo, quiver) });
  Object.assign(sheet, { condition: 'well', restingSince: null, fled: null, lasting: [] });
  for (const key of Object.keys(sheet.used)) {
    if (findHouseMove(play, key)?.refill === 'rest') delete sheet.used[key];
  }
  play.tell(character, LINES.rested(character));
});

export const rest = command({
  id: 'rest',
  label: 'Rest',
  menu: '',
  check(view) {
    const since = view.sheet(view.me).restingSince;
    const left = duration(Math.max(1, ((since ?? 0) - view.now) / 1000 + restSeconds(view)));
    const resting = since === null ? undefined : refuse('already-resting', `You are resting, with ${left} to go.`);
    return outsideFights(view, 'Rest') ?? checkAlive(view) ?? checkUnoccupied(view) ?? resting;
  },
  play(play) {
    play.sheet(play.me).restingSince = play.now;
    letGo(play, play.me);
    play.say(LINES.rests(play.me));
    play.tell(play.me, LINES.until(restSeconds(play)));
    play.startClock('rest', restSeconds(play), rested({ character: play.me, since: play.now }));
  },
});
