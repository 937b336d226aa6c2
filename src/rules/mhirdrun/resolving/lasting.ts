/** Effects that stay on a sheet, and the holding spells among them. */
import { refuse } from '../../../shared/refusal.ts';
import { phrases } from '../../core/phrase.ts';
import { who } from '../../core/text.ts';
import type { Lasting } from '../character/sheet.ts';
import { command, type Play, type View } from '../game.ts';

export const heldBy = (view: View, victim: string): Lasting | undefined =>
  view.sheet(victim).lasting.find(({ holds }) => holds);

/** Whom they are holding. The victim's sheet decides, so a hold cannot end for one and linger for the other. */
export function victimOf(view: View, caster: string): string | null {
  const victim = view.sheet(caster).holding;
  const held =
    victim && view.exists(victim) && view.sheet(victim).lasting.some(({ by, holds }) => holds && by === caster);
  return held ? victim : null;
}

const LINES = phrases('lasting', {
  begins: (victim: string, name: string) => `${who(victim)} is ${name}.`,
  holds: (victim: string, name: string, by: string, retake: boolean | undefined) => {
    const until = `${retake ? `${who(victim)} saves or ` : ''}${who(by)} lets go`;
    return `${who(victim)} is ${name}. Neither can make a move until ${until}.`;
  },
  ends: (victim: string, name: string) => `${who(victim)} is no longer ${name}.`,
  letsGo: (by: string) => `${who(by)} lets go.`,
});

export function afflict(play: Play, victim: string, lasting: Lasting): void {
  const sheet = play.sheet(victim);
  sheet.lasting = [...sheet.lasting.filter(({ name }) => name !== lasting.name), lasting];
  if (!lasting.holds) {
    play.say(LINES.begins(victim, lasting.name));
    return;
  }
  play.sheet(lasting.by).holding = victim;
  play.say(LINES.holds(victim, lasting.name, lasting.by, lasting.save?.retake));
  letGo(play, victim);
}

export function endLasting(play: Play, victim: string, ends: (lasting: Lasting) => boolean): void {
  const sheet = play.sheet(victim);
  for (const { name } of sheet.lasting.filter(ends)) play.say(LINES.ends(victim, name));
  sheet.lasting = sheet.lasting.filter((lasting) => !ends(lasting));
}

export function letGo(play: Play, caster: string): void {
  const victim = victimOf(play, caster);
  if (victim) endLasting(play, victim, ({ by, holds }) => holds && by === caster);
  play.sheet(caster).holding = null;
}

export const letGoCommand = command({
  id: 'let-go',
  label: 'Let go',
  menu: '',
  check: (view) => (victimOf(view, view.me) ? undefined : refuse('not-holding', 'You are holding nobody.')),
  play(play) {
    play.say(LINES.letsGo(play.me));
    letGo(play, play.me);
  },
});
