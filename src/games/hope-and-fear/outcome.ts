/** What an action or reaction roll costs, and what comes of it. */
import type { Edge } from '../../dice/roll.ts';
import { type Phrase, phrases, type Wording, worded } from '../../rules/core/phrase.ts';
import { capitalized, counted, sentences, who } from '../../rules/core/text.ts';
import { tableOf } from '../../rules/table/table.ts';
import { type Duality, type DualityRoll, rollDuality } from './duality.ts';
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

const LINES = phrases('hf.roll', {
  trait: (trait: Trait) => TRAITS[trait],
  experience: (name: string) => `"${name}"`,
  bonus: 'bonus',
  spends: (hope: number, left: number) => `spends ${hope} Hope (${left} left)`,
  makes(by: string, kind: RollKind, dice: Phrase, difficulty?: number, spent?: Phrase) {
    const against = difficulty === undefined ? '' : ` against ${difficulty}`;
    return `${who(by)}${spent ? ` ${worded(spent)} and` : ''} makes ${ROLL_KINDS[kind]}${against}: ${worded(dice)}`;
  },
  verdict: (kind: RollKind, tone: DualityRoll['tone'], success?: boolean) =>
    verdict(kind, { tone, success: success ?? null }),
  outcome: (...parts: Phrase[]) => sentences(...parts.map(worded)),
  gmMoves: (roller: string) => `The GM makes a move on ${who(roller)}'s roll with Fear.`,
  gmTakes: (roller: string, gained: Wording) => `The GM takes Fear from ${who(roller)}'s roll. ${worded(gained)}`,
  askGm: (by: string, held: number, most: number, total: number, success: boolean | undefined) => ({
    text: `${who(by)} ${success === undefined ? `rolled ${total}` : success ? 'succeeded' : 'failed'} with Fear. Make a move now, or take a Fear for later?`,
    options: {
      'make-move': { label: 'Make a move' },
      'take-fear': { label: 'Take Fear', note: `you hold ${held} of ${most}` },
    },
  }),
  hopeStays: (hope: number) => `Hope stays at ${hope}, the most`,
  hopeRises: (hope: number) => `Hope rises to ${hope}`,
  stressFalls: (stress: number) => `Stress falls to ${stress}`,
  tokens: (tokens: number) => `The tracker holds ${counted(tokens, 'token')}`,
  failed: (by: string) => `${who(by)} failed with Hope: make a move.`,
});

export function dualityOf(view: View, { kind, trait, difficulty, edge, experiences, bonus }: Attempt): Duality {
  const modifiers = [
    { name: LINES.trait(trait), value: view.sheet(view.me).stats[trait] },
    ...experiences.map((one) => ({ name: LINES.experience(one.name), value: one.bonus })),
    ...(bonus === 0 ? [] : [{ name: LINES.bonus, value: bonus }]),
  ];
  const helpers = kind === 'action' ? (view.scene.state?.helpers[view.me] ?? []) : [];
  return { modifiers, edge, difficulty, helpers };
}

function verdict(kind: RollKind, { tone, success }: Pick<DualityRoll, 'tone' | 'success'>): string {
  if (tone === 'critical') return 'Critical success!';
  const mood = kind === 'reaction' ? '' : `with ${tone === 'hope' ? 'Hope' : 'Fear'}`;
  if (success === null) return capitalized(`${mood && `${mood}, `}for the GM to judge`);
  return `${success ? 'Success' : 'Failure'} ${mood}`.trim();
}

const fearChosen = step<{ roller: string }>('fear-chosen', (play, { roller }, { picks }) => {
  if (picks.includes('make-move')) play.say(LINES.gmMoves(roller));
  else play.say(LINES.gmTakes(roller, gainFear(play, 1)));
});

function askGm(play: Play, rolled: DualityRoll): void {
  const { gm, fear } = tableOf(play);
  play.ask({
    kind: 'fear',
    to: [gm],
    text: LINES.askGm(play.me, fear, play.settings.maxFear, rolled.total, rolled.success ?? undefined),
    options: [{ id: 'make-move' }, { id: 'take-fear' }],
    fallback: ['take-fear'],
    seconds: play.settings.choiceSeconds,
    waits: false,
    next: fearChosen({ roller: play.me }),
  });
}

/** The GM may take or spend Fear while another question about it is open. */
export function recountFear(play: Play): void {
  for (const prompt of play.scene.prompts) {
    if (prompt.kind !== 'fear' || typeof prompt.text === 'string') continue;
    const [key, by, , , ...roll] = prompt.text;
    prompt.text = [key, by, tableOf(play).fear, play.settings.maxFear, ...roll];
  }
}

function gainHope(play: Play): Phrase {
  const sheet = play.sheet(play.me);
  if (sheet.hope >= play.settings.maxHope) return LINES.hopeStays(sheet.hope);
  sheet.hope += 1;
  return LINES.hopeRises(sheet.hope);
}

function followAction(play: Play, rolled: DualityRoll): Phrase[] {
  const table = tableOf(play);
  const sheet = play.sheet(play.me);
  const results = rolled.tone === 'fear' ? [] : [gainHope(play)];
  if (rolled.tone === 'critical' && sheet.stress > 0) {
    sheet.stress -= 1;
    results.push(LINES.stressFalls(sheet.stress));
  }
  if (table.trackerOut) {
    table.tokens += 1;
    results.push(LINES.tokens(table.tokens));
  }
  delete table.helpers[play.me];
  return results;
}

export function attempt(play: Play, tried: Attempt): void {
  const { kind, difficulty, experiences } = tried;
  const sheet = play.sheet(play.me);
  sheet.hope -= experiences.length;
  const spent = experiences.length > 0 ? LINES.spends(experiences.length, sheet.hope) : undefined;
  const rolled = rollDuality(dualityOf(play, tried), play.dice.roll);
  const line = LINES.makes(play.me, kind, rolled.shown, difficulty, spent);
  const results = kind === 'action' ? followAction(play, rolled) : [];
  play.say(LINES.outcome(line, LINES.verdict(kind, rolled.tone, rolled.success ?? undefined), ...results));
  if (kind === 'reaction') return;
  if (rolled.tone === 'fear') askGm(play, rolled);
  else if (rolled.success === false) play.tell(tableOf(play).gm, LINES.failed(play.me));
}
