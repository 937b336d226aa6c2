/** The target's roll against a move, and its retakes. The definition says which check it is. */

import { z } from 'zod';
import { id } from '../../../shared/input.ts';
import { refuse } from '../../../shared/refusal.ts';
import { phrases } from '../../core/phrase.ts';
import type { Prompt } from '../../core/scene.ts';
import { askUnlessUsual } from '../../core/standing-answers.ts';
import type { Definition } from '../definition/definition.ts';
import type { Effect } from '../definition/effect.ts';
import type { MoveInPlay } from '../state/action.ts';
import { checkForced } from '../state/allowed.ts';
import { fighterOf, fightOf } from '../state/fight.ts';
import { command, definitionOf, type Extension, type Play, step, type View } from '../state/game.ts';
import { isLasting, type Status, statusesOn } from '../state/sheet.ts';
import { endStatuses } from '../state/statuses.ts';
import { NO_SUCH_TARGET, reachOf } from '../state/targets.ts';
import { strike } from './blow.ts';
import { applyEffect } from './effects.ts';
import { type Attempt, oddsOf, rollFor } from './rolling.ts';

const NAME = 'Saving Throw';
const LINES = phrases('save', {
  name: NAME,
  hit: 'They resist!',
  partial: 'They fail, but the struggle leaves the caster open.',
  miss: 'They fail.',
  roll: `a ${NAME}`,
  offer: (lasting: string, odds: string) => `You are ${lasting}. Retake the ${NAME}? ${odds}.`,
});

export const saveAttempt = (view: View, by: string, using: string): Attempt => ({
  by,
  name: LINES.roll,
  stat: using,
  kind: 'saving-throw',
  check: definitionOf(view).saves?.check,
});

function saves(play: Play, victim: string, using: string, caster: string | undefined, verdicts = LINES): boolean {
  const { tier } = rollFor(play, saveAttempt(play, victim, using), verdicts);
  if (tier === 'partial' && caster && play.exists(caster)) {
    const action = { by: victim, target: caster, name: LINES.name };
    play.push(
      ...(definitionOf(play).saves?.partial ?? []).map((effect) => applyEffect({ action, on: caster, effect })),
    );
  }
  return tier === 'hit';
}

export const savingThrowAgainst = step<{ action: MoveInPlay; effects: Effect[] }>('saving-throw', (play, spell) => {
  const { by, target, save } = spell.action;
  if (fighterOf(play, target)?.out) return;
  if (!save || !saves(play, target, save.stat, by)) play.push(strike(spell));
});

/** A lasting effect can outlive its fight, and by then its caster may be far off, or in another. */
function isCasterHere(view: View, victim: string, caster: string): boolean {
  if (fightOf(view)) return fighterOf(view, caster)?.out === null;
  return !view.facts.isBusy(caster) && view.facts.isNear(victim, [caster], reachOf(view, true));
}

function retake(play: Play, victim: string, lasting: Status | undefined): void {
  if (!lasting?.save || !lasting.by) return;
  const saved = isCasterHere(play, victim, lasting.by)
    ? saves(play, victim, lasting.save.stat, lasting.by)
    : saves(play, victim, lasting.save.stat, undefined, { ...LINES, partial: LINES.miss });
  if (saved) endStatuses(play, victim, (one) => one === lasting);
}

interface Retake {
  victim: string;
  name: string;
}

const lastingOf = (view: View, { victim, name }: Retake): Status | undefined =>
  statusesOn(view.sheet(victim)).find((one) => isLasting(one) && one.name === name);

const retakeAnswered = step<Retake>('retake-answered', (play, offer, { picks }) => {
  if (picks.includes('roll')) retake(play, offer.victim, lastingOf(play, offer));
});

const offerRetake = step<Retake>('offer-retake', (play, offer) => {
  const save = lastingOf(play, offer)?.save;
  if (!save) return;
  askUnlessUsual(play, {
    kind: 'saving-throw',
    picksFor: 'saving-throw',
    to: [offer.victim],
    text: LINES.offer(offer.name, oddsOf(play, saveAttempt(play, offer.victim, save.stat))),
    options: [{ id: 'roll' }, { id: 'decline' }],
    seconds: play.settings.choiceSeconds,
    next: retakeAnswered(offer),
  });
});

const openOffer = ({ scene, me }: View): Prompt | undefined =>
  scene.prompts.find(({ kind, to }) => kind === 'saving-throw' && to.includes(me));

/** In a fight a retake is offered; outside one, players keep their own turns. */
function retakable(view: View): Status | undefined {
  const offer = openOffer(view);
  if (offer) return lastingOf(view, offer.next.data as Retake);
  return fightOf(view) ? undefined : statusesOn(view.sheet(view.me)).find(({ save }) => save?.retake);
}

/** Retakes a failed save, or else rolls one against a spell that is only narrated. */
export const savingThrow = ({ stats }: Definition, usual: string) =>
  command({
    id: 'saving-throw',
    label: NAME,
    menu: 'Daring',
    aliases: ['save'],
    fields: {
      stat: {
        schema: z.enum(Object.keys(stats)).optional(),
        ask: (view) => (retakable(view) ? undefined : 'Which stat does the spell call for?'),
        choices: () => Object.entries(stats).map(([value, { name }]) => ({ value, label: name })),
        decidesOdds: true,
      },
      caster: { schema: id.optional() },
    },
    check(view, { caster }) {
      // Otherwise anyone could roll until a partial save did its harm to an enemy.
      if (caster && view.actor.kind !== 'staff')
        return refuse('not-staff', 'Only staff name the caster of such a spell.');
      if (caster && !view.exists(caster)) return NO_SUCH_TARGET;
      if (openOffer(view)) return undefined;
      const pending = fightOf(view) && statusesOn(view.sheet(view.me)).some(({ save }) => save?.retake);
      if (pending) return refuse('not-yet', 'Your Saving Throw is offered again at the end of your turn.');
      return checkForced(view);
    },
    odds(view, args) {
      const using = retakable(view)?.save?.stat ?? args.stat;
      return using && oddsOf(view, saveAttempt(view, view.me, using));
    },
    play(play, args) {
      const [offer, lasting] = [openOffer(play), retakable(play)];
      if (offer) play.lapse(offer);
      else if (lasting) retake(play, play.me, lasting);
      else saves(play, play.me, args.stat ?? usual, args.caster);
    },
  });

export const retakes: Extension = {
  turnCloses(play, turn) {
    const name = turn.retakes.shift();
    if (name !== undefined) play.push(offerRetake({ victim: turn.of, name }));
  },
};
