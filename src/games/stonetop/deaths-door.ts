import { rollMove, showOdds, tierOf } from '../../rules/core/move-roll.ts';
import { phrases, type Wording, worded } from '../../rules/core/phrase.ts';
import { capitalized, sentences, who } from '../../rules/core/text.ts';
import { mustSit } from '../../rules/table/gm.ts';
import { words } from '../../shared/input.ts';
import { refuse } from '../../shared/refusal.ts';
import { BURN, mustBeSettled } from './able.ts';
import { afterRoll, type Result } from './burn-brightly.ts';
import { command, INSERTS, type Play, step, type View } from './game.ts';
import { isDying, MOST } from './sheet.ts';

const DOOR_CHOICE = 'deaths-door';
const NO_STAT = { modifiers: [] };

/** A character's fate is worth taking time over, so these wait for ever and hold nobody up. */
const unhurried = { seconds: null, waits: false };

type Telling = { character: string; what: 'mark' | 'patron' };

const LINES = phrases('st.door', {
  mark: 'You are back from the brink, but not unchanged. What mark has it left on you?',
  patron: 'Which of the Things Below do you call on? Give its name.',
  told: (character: string, what: Telling['what'], text: string) =>
    sentences(`${who(character)} ${what === 'patron' ? 'is in thrall to' : 'bears a mark:'} ${text}`),
  spared: (character: string) => `${who(character)} is no longer dying, so nothing comes of Death's Door.`,
  lastMove: (character: string) =>
    `${who(character)} will make one last move. It counts as a 12, and then they are gone.`,
  damageFirst: 'If that move deals damage, roll the damage first.',
  turns: (character: string, insert: string) =>
    `${who(character)} turns from the Last Door as a ${capitalized(insert)}, with 1 HP.`,
  hit: (lead: Wording, roller: string) => `${worded(lead)} 10+: ${who(roller)} comes back with 1 HP, and marked by it.`,
  partial: (lead: Wording, roller: string) =>
    `${worded(lead)} 7-9: ${who(roller)} will live, but is out of the action until healed.`,
  miss: (lead: Wording, roller: string) =>
    `${worded(lead)} 6-: the Last Door opens, and ${who(roller)} must choose. Play goes on meanwhile.`,
  ask: {
    text: 'The Last Door is open. Take as long as you need: what becomes of you?',
    options: {
      'last-move': { label: 'One last move', note: 'it counts as a 12, and then you are dead' },
      revenant: { note: 'stay, in your body' },
      ghost: { note: 'stay, as a spirit' },
      thrall: { note: 'stay, bound to one of the Things Below' },
    },
  },
  sees: (by: string, text: string) => sentences(`${who(by)} glimpses the Last Door: ${text}`),
  describe: 'In your next post, describe the Last Door as you see it, and the Lady of Crows.',
  faces: (by: string, shown: Wording) => `${who(by)} faces Death's Door: ${worded(shown)}.`,
});

function keepOrAsk(play: Play, telling: Telling, text: string): void {
  const { character, what } = telling;
  if (!play.exists(character)) return;
  if (text === '') {
    play.ask({ ...unhurried, kind: what, to: [character], text: LINES[what], next: told(telling) });
    return;
  }
  const sheet = play.sheet(character);
  if (what === 'patron') sheet.patron = text;
  else sheet.marks = [...sheet.marks, text].slice(-MOST.marks);
  play.say(LINES.told(character, what, text));
}

const told = step<Telling>('door-told', (play, telling, { text }) => keepOrAsk(play, telling, text));

function spared(play: Play, character: string): boolean {
  if (isDying(play.sheet(character))) return false;
  play.say(LINES.spared(character));
  return true;
}

const chosen = step<string>('door-chosen', (play, character, { picks, text }) => {
  if (!play.exists(character) || spared(play, character)) return;
  const sheet = play.sheet(character);
  const insert = INSERTS.find((one) => picks.includes(one));
  if (!insert) {
    sheet.life = 'last-move';
    play.say(LINES.lastMove(character));
    return play.tell(character, LINES.damageFirst);
  }
  if (!sheet.inserts.includes(insert)) sheet.inserts.push(insert);
  sheet.hp = 1;
  play.say(LINES.turns(character, insert));
  if (insert === 'thrall') keepOrAsk(play, { character, what: 'patron' }, text);
});

const outcome = step<Result>('door-outcome', (play, { roller, total, lead }) => {
  if (spared(play, roller)) return;
  const sheet = play.sheet(roller);
  const tier = tierOf(total);
  if (tier === 'hit') {
    sheet.hp = 1;
    play.say(LINES.hit(lead, roller));
    keepOrAsk(play, { character: roller, what: 'mark' }, '');
  } else if (tier === 'partial') {
    sheet.life = 'out';
    play.say(LINES.partial(lead, roller));
  } else {
    play.say(LINES.miss(lead, roller));
    play.ask({
      ...unhurried,
      kind: DOOR_CHOICE,
      to: [roller],
      text: LINES.ask,
      options: [{ id: 'last-move' }, { id: 'revenant' }, { id: 'ghost' }, { id: 'thrall' }],
      next: chosen(roller),
    });
  }
});

/** What a dying character's roll waits on. That may be at a table that they have left, or from another evening. */
export function waitingAtDoor(view: View, character: string): 'fate' | 'burn' | undefined {
  if (!isDying(view.sheet(character))) return undefined;
  if (view.facts.isAsked(character, DOOR_CHOICE)) return 'fate';
  return view.facts.isAsked(character, BURN) ? 'burn' : undefined;
}

export const deathsDoor = command({
  id: 'deaths-door',
  label: "Death's Door",
  menu: '',
  awaited: true,
  fields: {
    text: {
      schema: words(300, 0).optional(),
      ask: 'Describe the Last Door as you see it, and the Lady of Crows who waits there. The table is told. Leave this empty to post it yourself.',
    },
  },
  check(view) {
    const refusal = mustSit(view) ?? mustBeSettled(view);
    if (refusal) return refusal;
    if (!isDying(view.sheet(view.me))) return refuse('not-dying', "Death's Door is only for someone who is dying.");
    if (!waitingAtDoor(view, view.me)) return undefined;
    return refuse('outcome-waits', 'You have rolled already. Touch your HUD and make your choice.');
  },
  odds: () => showOdds(NO_STAT),
  play(play, { text }) {
    if (text) play.say(LINES.sees(play.me, text));
    else play.tell(play.me, LINES.describe);
    const { total, shown } = rollMove(NO_STAT, play.dice.roll);
    afterRoll(play, { roller: play.me, total, lead: LINES.faces(play.me, shown) }, outcome, { isMove: true });
  },
});
