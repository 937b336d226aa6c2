/** Pillage and Plunder: a raid on a place that has no guards left and nobody home. */

import { checkSentPicks, picksField } from '../../../rules/combat/moves/choosing.ts';
import { type Attempt, oddsOf, rollFor } from '../../../rules/combat/moves/rolling.ts';
import { rescueFrom } from '../../../rules/combat/spoils/captives.ts';
import { giveUpEscape, spendStandard } from '../../../rules/combat/state/allowed.ts';
import { command, type Extension, step } from '../../../rules/combat/state/game.ts';
import type { Lot } from '../../../rules/core/goods/purse.ts';
import { phrases, type Wording, worded } from '../../../rules/core/phrase.ts';
import { holdersOf } from '../../../rules/core/stand-ins.ts';
import { duration, listed, who } from '../../../rules/core/text.ts';
import { refuse } from '../../../shared/refusal.ts';
import { barForADay, barsAt, checkRaid, isGuarded, placeField, placeHere, redshirt } from './redshirt.ts';
import { askLoot, breakOpen, type Robbery, takeLoot } from './strongbox.ts';

const NAME = 'Pillage and Plunder';
const PICKS = { hit: 3, partial: 2, miss: 1 };

const DEEDS = {
  destroy: { label: 'Destroy an item', question: 'Which item do you destroy?', did: 'destroyed', unnamed: 'an item' },
  steal: { label: 'Steal an item', question: 'Which item do you steal?', did: 'stole', unnamed: 'an item' },
  'recover-ally': { label: 'Free an ally', question: 'Whom do you free?', did: 'freed', unnamed: 'an ally' },
};
type Deed = keyof typeof DEEDS;

interface Raid {
  by: string;
  place: string;
  holders: string[];
  /** The place's id, which a raid begun under the first release lacks. */
  at?: string;
  /** It has broken the place's strongbox open. */
  robbing?: boolean;
  tookCoins?: boolean;
  traceless: boolean;
  /** The picks still to be named, and what those before them came to. */
  toName: Deed[];
  done: Wording[];
}

const showDeeds = (done: Wording[]): string => (done.length > 0 ? listed(done.map(worded)) : 'took nothing');

const LINES = phrases('pillage', {
  name: NAME,
  hit: 'Time for three things.',
  partial: 'Time for two things.',
  miss: 'Time for one thing.',
  askWhat: (deed: Deed) => DEEDS[deed].question,
  what: (deed: Deed, text: string) => (text ? `"${text}"` : DEEDS[deed].unnamed),
  did: (deed: Deed, what: Wording) => `${DEEDS[deed].did} ${worded(what)}`,
  flee: (place: string, done: Wording[], traceless: boolean) =>
    `In ${place} you ${showDeeds(done)}, and left ${traceless ? 'no ' : ''}evidence. Now flee.`,
  raided: (place: string, done: Wording[], by: string | undefined) =>
    `${by ? who(by) : 'Someone'} raided ${place} and ${showDeeds(done)}.`,
  askPrisoner: (what: Wording) => ({
    text: `Is ${worded(what)} a lawful prisoner, or held for a serious crime? Staff must run that.`,
    options: { lawful: { label: 'Yes, call staff' }, captive: { label: 'No' } },
  }),
  call: (what: Wording, place: string) => `Wants to free ${worded(what)}, a lawful prisoner in ${place}.`,
  called: 'Staff must run that rescue.',
  captive: who,
  ask: (picks: number) => ({
    text: `${NAME}: what do you do before you flee?${picks > 1 ? ' Picks may repeat.' : ''}`,
    options: { 'no-evidence': { label: 'No evidence', note: 'or the holders learn who it was' }, ...DEEDS },
  }),
});

const attempt = (by: string): Attempt => ({ by, name: LINES.name, stat: 'dex' });

/** The next pick, if it is to be taken from the strongbox. */
const robberyIn = ({ by, at, robbing, tookCoins, toName: [deed] }: Raid): Robbery | undefined =>
  robbing && at && deed && deed !== 'recover-ally' ? { by, strongbox: at, deed, tookCoins } : undefined;

const goOn = step<Raid & { justTaken?: Lot }>('pillage-go-on', (play, { justTaken, ...raid }) => {
  const { by, place, holders, traceless, toName, done } = raid;
  const robbery = robberyIn(raid);
  if (robbery && askLoot(play, robbery, looted(raid), justTaken)) return;
  if (toName[0]) {
    const text = LINES.askWhat(toName[0]);
    return play.ask({ kind: 'loot', to: [by], text, seconds: play.settings.choiceSeconds, next: named(raid) });
  }
  play.tell(by, LINES.flee(place, done, traceless));
  if (done.length > 0 || !traceless) play.tell(holders, LINES.raided(place, done, traceless ? undefined : by));
});

const looted = step<Raid>('pillage-looted', (play, raid, { picks }) => {
  const robbery = robberyIn(raid);
  const lot = robbery && takeLoot(play, robbery, picks);
  const done = lot ? [...raid.done, LINES.did(robbery.deed, lot.words)] : raid.done;
  const tookCoins = raid.tookCoins === true || lot?.thing === 'coins';
  play.push(goOn({ ...raid, toName: raid.toName.slice(1), done, tookCoins, justTaken: lot }));
});

const named = step<Raid>('pillage-named', (play, { toName: [deed = 'steal', ...toName], ...raid }, { text }) => {
  const what = LINES.what(deed, text);
  if (deed !== 'recover-ally') return play.push(goOn({ ...raid, toName, done: [...raid.done, LINES.did(deed, what)] }));
  play.ask({
    kind: 'prisoner',
    to: [raid.by],
    text: LINES.askPrisoner(what),
    options: [{ id: 'lawful' }, { id: 'captive' }],
    seconds: play.settings.choiceSeconds,
    next: prisonerKnown({ raid: { ...raid, toName }, what, name: text }),
  });
});

interface Rescue {
  raid: Raid;
  what: Wording;
  /** As it was typed. */
  name?: string;
}

const prisonerKnown = step<Rescue>('pillage-prisoner', (play, { raid, what, name = '' }, { picks }) => {
  if (picks.includes('captive')) {
    const freed = raid.at && rescueFrom(play, raid.at, raid.by, name);
    const done = [...raid.done, LINES.did('recover-ally', freed ? LINES.captive(freed) : what)];
    return play.push(goOn({ ...raid, done }));
  }
  play.callStaff(raid.by, LINES.call(what, raid.place));
  play.tell(raid.by, LINES.called);
  play.push(goOn(raid));
});

const OPTIONS = ['no-evidence', ...Object.keys(DEEDS)].map((id) => ({ id }));

/** `taken` came with the move, and the prompt was for the rest. */
type Picking = Pick<Raid, 'by' | 'place' | 'at' | 'holders'> & { taken?: string[] };

const picked = step<Picking>('pillage-picked', (play, { taken = [], ...raid }, answer) => {
  const picks = [...taken, ...answer.picks];
  const toName = picks.filter((pick): pick is Deed => pick in DEEDS);
  const robs = toName.some((deed) => deed !== 'recover-ally');
  const robbing = robs && raid.at !== undefined && breakOpen(play, raid.by, raid.at);
  play.push(goOn({ ...raid, robbing, traceless: picks.includes('no-evidence'), toName, done: [] }));
});

const pillage = command({
  id: 'pillage-and-plunder',
  label: NAME,
  menu: 'Daring',
  aliases: ['pillage', 'plunder'],
  fields: { place: placeField, picks: picksField },
  check: (view, args) =>
    checkSentPicks(OPTIONS, args.picks) ??
    checkRaid(view, NAME, args.place, (place) => {
      if (isGuarded(view, place)) return refuse('guarded', `${place.name} is still guarded. Try R.I.P. Redshirt.`);
      const seconds = ((barsAt(view, place.id).plundered ?? 0) - view.now) / 1000;
      return seconds > 0
        ? refuse('too-soon', `You can plunder ${place.name} again in ${duration(seconds)}.`)
        : undefined;
    }),
  odds: (view) => oddsOf(view, attempt(view.me)),
  play(play, args) {
    const place = placeHere(play, args.place);
    if (!place) return;
    spendStandard(play);
    giveUpEscape(play);
    barForADay(play, place.id, 'plundered');
    const { tier } = rollFor(play, attempt(play.me), LINES);
    const taken = (args.picks ?? []).slice(0, PICKS[tier]);
    play.offerChoice({
      kind: 'choice',
      to: [play.me],
      text: LINES.ask(PICKS[tier]),
      options: OPTIONS,
      pick: PICKS[tier] - taken.length,
      repeat: true,
      seconds: play.settings.choiceSeconds,
      next: picked({ by: play.me, place: place.name, at: place.id, holders: [holdersOf(place.id)], taken }),
    });
  },
});

export const raids: Extension = { commands: [redshirt, pillage], before: 'yield' };
