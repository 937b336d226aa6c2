import { refuse } from '../../../shared/refusal.ts';
import { duration, listed, who } from '../../core/text.ts';
import { command, step } from '../game.ts';
import { spendStandard } from '../resolving/allowed.ts';
import { type Attempt, oddsOf, rollFor } from '../resolving/rolling.ts';
import { barForADay, checkRaid, isGuarded, placeField, placeHere, raider, raidsOn } from './places.ts';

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
  traceless: boolean;
  /** The picks still to be named, and what those before them came to. */
  toName: Deed[];
  done: string[];
}

const attempt = (by: string): Attempt => ({ by, name: NAME, stat: 'dex' });

const goOn = step<Raid>('pillage-go-on', (play, raid) => {
  const { by, place, holders, traceless, toName, done } = raid;
  if (toName[0]) {
    const text = DEEDS[toName[0]].question;
    return play.ask({ kind: 'loot', to: [by], text, seconds: play.settings.choiceSeconds, next: named(raid) });
  }
  const deeds = done.length > 0 ? listed(done) : 'took nothing';
  play.tell(by, `In ${place} you ${deeds}, and left ${traceless ? 'no ' : ''}evidence. Now flee.`);
  if (done.length > 0 || !traceless)
    play.tell(holders, `${traceless ? 'Someone' : who(by)} raided ${place} and ${deeds}.`);
});

const named = step<Raid>('pillage-named', (play, { toName: [deed = 'steal', ...toName], ...raid }, { text }) => {
  const what = text ? `"${text}"` : DEEDS[deed].unnamed;
  if (deed !== 'recover-ally')
    return play.push(goOn({ ...raid, toName, done: [...raid.done, `${DEEDS[deed].did} ${what}`] }));
  play.ask({
    kind: 'prisoner',
    to: [raid.by],
    text: `Is ${what} a lawful prisoner, or held for a serious crime? Staff must run that.`,
    options: [
      { id: 'lawful', label: 'Yes, call staff' },
      { id: 'captive', label: 'No' },
    ],
    seconds: play.settings.choiceSeconds,
    next: prisonerKnown({ raid: { ...raid, toName }, what }),
  });
});

const prisonerKnown = step<{ raid: Raid; what: string }>('pillage-prisoner', (play, { raid, what }, { picks }) => {
  if (picks.includes('captive')) return play.push(goOn({ ...raid, done: [...raid.done, `freed ${what}`] }));
  play.callStaff(raid.by, `Wants to free ${what}, a lawful prisoner in ${raid.place}.`);
  play.tell(raid.by, 'Staff have been called, and will run the rescue.');
  play.push(goOn(raid));
});

const picked = step<Pick<Raid, 'by' | 'place' | 'holders'>>('pillage-picked', (play, raid, { picks }) => {
  const toName = picks.filter((pick): pick is Deed => pick in DEEDS);
  play.push(goOn({ ...raid, traceless: picks.includes('no-evidence'), toName, done: [] }));
});

export const pillage = command({
  id: 'pillage-and-plunder',
  label: NAME,
  menu: 'Daring',
  aliases: ['pillage', 'plunder'],
  fields: { place: placeField },
  check: (view, args) =>
    checkRaid(view, NAME, args.place, (place) => {
      if (isGuarded(view, place)) return refuse('guarded', `${place.name} is still guarded. Try R.I.P. Redshirt.`);
      const seconds = ((raidsOn(view, place.id).plundered?.[raider(view)] ?? 0) - view.now) / 1000;
      return seconds > 0
        ? refuse('too-soon', `You can plunder ${place.name} again in ${duration(seconds)}.`)
        : undefined;
    }),
  odds: (view) => oddsOf(view, attempt(view.me)),
  play(play, args) {
    const place = placeHere(play, args.place);
    if (!place) return;
    spendStandard(play);
    barForADay(play, place.id, 'plundered');
    const verdicts = { hit: 'Time for three things.', partial: 'Time for two things.', miss: 'Time for one thing.' };
    const { tier } = rollFor(play, attempt(play.me), verdicts);
    play.ask({
      kind: 'choice',
      to: [play.me],
      text: `${NAME}: what do you do before you flee?${PICKS[tier] > 1 ? ' Picks may repeat.' : ''}`,
      options: [
        { id: 'no-evidence', label: 'No evidence', note: 'or the holders learn who it was' },
        ...Object.entries(DEEDS).map(([id, { label }]) => ({ id, label })),
      ],
      pick: PICKS[tier],
      repeat: true,
      seconds: play.settings.choiceSeconds,
      next: picked({ by: play.me, place: place.name, holders: place.holders }),
    });
  },
});
