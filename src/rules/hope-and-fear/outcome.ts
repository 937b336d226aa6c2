/** What an action or reaction roll costs, and what comes of it. */
import type { Edge } from '../../dice/roll.ts';
import { sentences } from '../core/table/sentences.ts';
import { tableOf } from '../core/table/table.ts';
import { capitalized, counted, who } from '../core/text.ts';
import { type Duality, type Fall, rollDuality } from './duality.ts';
import { type Experience, type Play, ROLL_KINDS, type RollKind, step, TRAITS, type Trait, type View } from './game.ts';
import { gainFear } from './pool.ts';

export interface Attempt {
  kind: RollKind;
  trait: Trait;
  difficulty: number | undefined;
  edge: Edge;
  experiences: Experience[];
  /** From a feature or an item that the sheet does not know. */
  bonus: number;
}

export function dualityOf(view: View, { kind, trait, difficulty, edge, experiences, bonus }: Attempt): Duality {
  const modifiers = [
    { name: TRAITS[trait], value: view.sheet(view.me).stats[trait] },
    ...experiences.map((one) => ({ name: `"${one.name}"`, value: one.bonus })),
    ...(bonus === 0 ? [] : [{ name: 'bonus', value: bonus }]),
  ];
  const helpers = kind === 'action' ? (view.scene.state?.helpers[view.me] ?? []) : [];
  return { modifiers, edge, difficulty, helpers: helpers.map(who) };
}

function verdict(kind: RollKind, { tone, success }: Fall): string {
  if (tone === 'critical') return 'Critical success!';
  const mood = kind === 'reaction' ? '' : `with ${tone === 'hope' ? 'Hope' : 'Fear'}`;
  if (success === null) return capitalized(`${mood && `${mood}, `}for the GM to judge`);
  return `${success ? 'Success' : 'Failure'} ${mood}`.trim();
}

const fearChosen = step<{ roller: string }>('fear-chosen', (play, { roller }, { picks }) => {
  if (picks.includes('make-move')) play.say(`The GM makes a move on ${who(roller)}'s roll with Fear.`);
  else play.say(`The GM takes Fear from ${who(roller)}'s roll. ${gainFear(play, 1)}`);
});

function askGm(play: Play, fall: Fall): void {
  const { gm, fear } = tableOf(play);
  const rolled = fall.success === null ? `rolled ${fall.total}` : fall.success ? 'succeeded' : 'failed';
  play.ask({
    kind: 'fear',
    to: [gm],
    text: `${who(play.me)} ${rolled} with Fear. Make a move now, or take a Fear for later?`,
    options: [
      { id: 'make-move', label: 'Make a move' },
      { id: 'take-fear', label: 'Take Fear', note: `you hold ${fear} of ${play.settings.maxFear}` },
    ],
    fallback: ['take-fear'],
    seconds: play.settings.choiceSeconds,
    waits: false,
    next: fearChosen({ roller: play.me }),
  });
}

function gainHope(play: Play): string {
  const sheet = play.sheet(play.me);
  if (sheet.hope >= play.settings.maxHope) return `Hope stays at ${sheet.hope}, the most`;
  sheet.hope += 1;
  return `Hope rises to ${sheet.hope}`;
}

function followAction(play: Play, fall: Fall): string[] {
  const table = tableOf(play);
  const sheet = play.sheet(play.me);
  const outgoing = fall.tone === 'fear' ? [] : [gainHope(play)];
  if (fall.tone === 'critical' && sheet.stress > 0) {
    sheet.stress -= 1;
    outgoing.push(`Stress falls to ${sheet.stress}`);
  }
  if (table.trackerOut) {
    table.tokens += 1;
    outgoing.push(`The tracker holds ${counted(table.tokens, 'token')}`);
  }
  delete table.helpers[play.me];
  return outgoing;
}

export function attempt(play: Play, tried: Attempt): void {
  const { kind, difficulty, experiences } = tried;
  const sheet = play.sheet(play.me);
  sheet.hope -= experiences.length;
  const spends = experiences.length > 0 ? ` spends ${experiences.length} Hope (${sheet.hope} left) and` : '';
  const against = difficulty === undefined ? '' : ` against ${difficulty}`;
  const fall = rollDuality(dualityOf(play, tried), play.dice.roll);
  const line = `${who(play.me)}${spends} makes ${ROLL_KINDS[kind]}${against}: ${fall.shown}`;
  play.say(sentences(line, verdict(kind, fall), ...(kind === 'action' ? followAction(play, fall) : [])));
  if (kind === 'reaction') return;
  if (fall.tone === 'fear') askGm(play, fall);
  else if (fall.success === false) play.tell(tableOf(play).gm, `${who(play.me)} failed with Hope: make a move.`);
}
