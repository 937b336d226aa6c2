/** After a missed Last Gasp, the storyteller says whether the fallen is unconscious or dead. No fight waits for it. */

import { phrases } from '../../../rules/core/phrase.ts';
import { STAFF } from '../../../rules/core/scene.ts';
import { who } from '../../../rules/core/text.ts';
import { type Fall, type Fate, fighterOf, fightOf, isNpc } from '../fight/fight.ts';
import { takeOut } from '../fight/leaving.ts';
import { type Play, step } from '../game.ts';
import { letGo } from '../resolving/lasting.ts';
import { restIfUnconscious } from '../resolving/resting.ts';
import { tellQuestions } from './six-questions.ts';

const FATE_SECONDS = 30 * 60;
const CONFIRM_SECONDS = 24 * 3600;

const OPTIONS = [{ id: 'unconscious' }, { id: 'dead' }];

function note(play: Play, victim: string, changes: Partial<Fate>): void {
  const record = play.scene.state?.fates[victim];
  if (record) Object.assign(record, changes);
}

const LINES = phrases('fate', {
  unconscious: (victim: string) => `${who(victim)} is unconscious until rested.`,
  dead: (victim: string) => `${who(victim)} is dead.`,
  unconfirmed: (victim: string) =>
    `${who(victim)}'s Last Gasp was rolled for them, so they lie unconscious unless staff confirm the death.`,
  confirm: (by: string, victim: string) =>
    `${who(by)} chose death for ${who(victim)}, whose Last Gasp was rolled for them. Which is it?`,
  pending: (victim: string, storyteller: string | undefined) =>
    `${storyteller ? who(storyteller) : 'Staff'} will say whether ${who(victim)} is unconscious or dead.`,
  ask: (victim: string, inFight: boolean) => {
    const limit = inFight ? '30 minutes after the fight' : 'in 30 minutes';
    return `Is ${who(victim)} unconscious or dead? With no answer ${limit}, they are unconscious.`;
  },
});

function knockOut(play: Play, victim: string): void {
  note(play, victim, { fate: 'unconscious' });
  // They may have rested, or been put right by staff, while the answer was awaited.
  if (play.sheet(victim).hp > 0) return;
  play.sheet(victim).condition = 'unconscious';
  play.say(LINES.unconscious(victim));
  if (!fightOf(play)) restIfUnconscious(play, victim);
}

const decided = step<{ victim: string; confirm: boolean }>('fate-decided', (play, { victim, confirm }, answer) => {
  if (!play.exists(victim)) return;
  if (answer.text) note(play, victim, { note: answer.text });
  const death = answer.picks.includes('dead');
  // An answer can come a day late, and must not revive someone who has died since.
  if (play.sheet(victim).condition === 'dead') return note(play, victim, { fate: death ? 'dead' : 'unconscious' });
  if (!death) return knockOut(play, victim);
  if (!confirm) {
    note(play, victim, { fate: 'dead' });
    Object.assign(play.sheet(victim), { condition: 'dead', hp: 0, restingSince: null });
    return play.say(LINES.dead(victim));
  }
  note(play, victim, { fate: 'unconfirmed' });
  play.sheet(victim).condition = 'unconscious';
  play.say(LINES.unconfirmed(victim));
  if (!fightOf(play)) restIfUnconscious(play, victim);
  play.ask({
    kind: 'confirm-death',
    to: [STAFF],
    text: LINES.confirm(answer.by ?? '', victim),
    options: OPTIONS,
    seconds: CONFIRM_SECONDS,
    waits: false,
    next: decided({ victim, confirm: false }),
  });
});

export function sealFate(play: Play, victim: string, how: Fall, { rolledForThem }: { rolledForThem: boolean }): void {
  const { storyteller, lethal } = how;
  const [fight, fighter] = [fightOf(play), fighterOf(play, victim)];
  Object.assign(play.sheet(victim), { condition: 'helpless', hp: 0 });
  letGo(play, victim);
  if (fighter) takeOut(play, fighter, 'fallen');
  if (fight) fight.fates[victim] = { storyteller, fate: 'undecided', answers: null, note: '' };
  if (!lethal) {
    knockOut(play, victim);
    return;
  }
  play.say(LINES.pending(victim, storyteller ?? undefined));
  if (storyteller) tellQuestions(play, storyteller);
  play.ask({
    kind: 'fate',
    to: [storyteller ?? STAFF],
    text: LINES.ask(victim, fight !== null),
    options: OPTIONS,
    seconds: fight && storyteller ? null : FATE_SECONDS,
    waits: false,
    next: decided({ victim, confirm: rolledForThem && storyteller !== null && !isNpc(play, victim) }),
  });
}

export function startFateClocks(play: Play): void {
  for (const prompt of play.scene.prompts) {
    if (prompt.kind === 'fate' && prompt.at === null) {
      Object.assign(prompt, { seconds: FATE_SECONDS, at: play.after(FATE_SECONDS) });
    }
  }
}
