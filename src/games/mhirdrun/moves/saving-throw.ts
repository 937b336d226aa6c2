import { type MoveRoll, showOdds } from '../../../rules/core/move-roll.ts';
import { phrases } from '../../../rules/core/phrase.ts';
import type { Prompt } from '../../../rules/core/scene.ts';
import { id } from '../../../shared/input.ts';
import { refuse } from '../../../shared/refusal.ts';
import type { Lasting } from '../character/sheet.ts';
import { type Stat, stat, statChoices } from '../character/stats.ts';
import { fighterOf, fightOf } from '../fight/fight.ts';
import { command, type Play, step, type View } from '../game.ts';
import type { Effect } from '../language/effect.ts';
import type { Action } from '../resolving/action.ts';
import { checkForced } from '../resolving/allowed.ts';
import { applyEffect } from '../resolving/apply-effect.ts';
import { endLasting } from '../resolving/lasting.ts';
import { reachOf } from '../resolving/reach.ts';
import { type Attempt, gather, oddsOf, rollFor } from '../resolving/rolling.ts';
import { strike } from '../resolving/strike.ts';
import { NO_SUCH_TARGET } from '../resolving/targets.ts';

const NAME = 'Saving Throw';
export const SAVE_THRESHOLDS = { hit: 11, partial: 7 };

const LINES = phrases('save', {
  name: NAME,
  hit: 'They resist!',
  partial: 'They fail, but the struggle leaves the caster open.',
  miss: 'They fail.',
  roll: `a ${NAME}`,
  ask: (lasting: string, roll: MoveRoll) => `You are ${lasting}. Retake the ${NAME}? ${showOdds(roll)}.`,
});

export const saveAttempt = (by: string, using: Stat): Attempt => ({
  by,
  name: LINES.roll,
  stat: using,
  kind: 'saving-throw',
  thresholds: SAVE_THRESHOLDS,
});

function saves(play: Play, victim: string, using: Stat, caster: string | undefined, verdicts = LINES): boolean {
  const { tier } = rollFor(play, saveAttempt(victim, using), verdicts);
  if (tier === 'partial' && caster && play.exists(caster)) {
    const action = { by: victim, target: caster, name: LINES.name };
    play.push(applyEffect({ action, on: caster, effect: { type: 'vulnerable', to: 'target' } }));
  }
  return tier === 'hit';
}

export const savingThrowAgainst = step<{ action: Action; effects: Effect[] }>('saving-throw', (play, spell) => {
  const { by, target, save } = spell.action;
  if (fighterOf(play, target)?.out) return;
  if (!save || !saves(play, target, save.stat, by)) play.push(strike(spell));
});

/** A lasting effect can outlive its fight, and by then its caster may be far off, or in another. */
function isCasterHere(view: View, victim: string, caster: string): boolean {
  if (fightOf(view)) return fighterOf(view, caster)?.out === null;
  return !view.facts.isBusy(caster) && view.facts.isNear(victim, [caster], reachOf(view, true));
}

function retake(play: Play, victim: string, lasting: Lasting | undefined): void {
  if (!lasting?.save) return;
  const saved = isCasterHere(play, victim, lasting.by)
    ? saves(play, victim, lasting.save.stat, lasting.by)
    : saves(play, victim, lasting.save.stat, undefined, { ...LINES, partial: LINES.miss });
  if (saved) endLasting(play, victim, ({ name }) => name === lasting.name);
}

interface Retake {
  victim: string;
  name: string;
}

const lastingOf = (view: View, { victim, name }: Retake): Lasting | undefined =>
  view.sheet(victim).lasting.find((lasting) => lasting.name === name);

const retakeAnswered = step<Retake>('retake-answered', (play, offer, { picks }) => {
  if (picks.includes('roll')) retake(play, offer.victim, lastingOf(play, offer));
});

export const offerRetake = step<Retake>('offer-retake', (play, offer) => {
  const save = lastingOf(play, offer)?.save;
  if (!save) return;
  play.ask({
    kind: 'saving-throw',
    to: [offer.victim],
    text: LINES.ask(offer.name, gather(play, saveAttempt(offer.victim, save.stat))),
    options: [{ id: 'roll' }, { id: 'decline' }],
    seconds: play.settings.choiceSeconds,
    next: retakeAnswered(offer),
  });
});

const openOffer = ({ scene, me }: View): Prompt | undefined =>
  scene.prompts.find(({ kind, to }) => kind === 'saving-throw' && to.includes(me));

/** In a fight a retake is offered; outside one, players keep their own turns. */
function retakable(view: View): Lasting | undefined {
  const offer = openOffer(view);
  if (offer) return lastingOf(view, offer.next.data as Retake);
  return fightOf(view) ? undefined : view.sheet(view.me).lasting.find(({ save }) => save?.retake);
}

/** Retakes a failed save, or else rolls one against a spell that is only narrated. */
export const savingThrow = command({
  id: 'saving-throw',
  label: NAME,
  menu: 'Daring',
  aliases: ['save'],
  fields: {
    stat: {
      schema: stat.optional(),
      ask: (view) => (retakable(view) ? undefined : 'Which stat does the spell call for?'),
      choices: statChoices,
      decidesOdds: true,
    },
    caster: { schema: id.optional() },
  },
  check(view, { caster }) {
    // Otherwise anyone could roll until an enemy was vulnerable.
    if (caster && view.actor.kind !== 'staff')
      return refuse('not-staff', 'Only staff name the caster of such a spell.');
    if (caster && !view.exists(caster)) return NO_SUCH_TARGET;
    if (openOffer(view)) return undefined;
    const pending = fightOf(view) && view.sheet(view.me).lasting.some(({ save }) => save?.retake);
    if (pending) return refuse('not-yet', 'Your Saving Throw is offered again at the end of your turn.');
    return checkForced(view);
  },
  odds(view, args) {
    const using = retakable(view)?.save?.stat ?? args.stat;
    return using && oddsOf(view, saveAttempt(view.me, using));
  },
  play(play, args) {
    const [offer, lasting] = [openOffer(play), retakable(play)];
    if (offer) play.lapse(offer);
    else if (lasting) retake(play, play.me, lasting);
    else saves(play, play.me, args.stat ?? 'wis', args.caster);
  },
});
