/** HP and debilities: players change their own, and the GM anyone's at the table. */
import { z } from 'zod';
import { joined, type Phrase, phrases, worded } from '../../rules/core/phrase.ts';
import { capitalized, listed, who } from '../../rules/core/text.ts';
import { checkSheetChange, onceNamed, sheetField } from '../../rules/table/gm.ts';
import { keysOf } from '../../rules/table/keys.ts';
import { type Refusal, refuse } from '../../shared/refusal.ts';
import { mustLive } from './able.ts';
import { waitingAtDoor } from './deaths-door.ts';
import { command, type Play, type View } from './game.ts';
import { isDying, MOST } from './sheet.ts';
import { DEBILITIES, type Debility, STATS } from './stats.ts';

const FALLEN = { dying: ': dying', out: ': out of the action' };
const showSum = (sum: Phrase | undefined): string => (sum ? ` (${worded(sum)})` : '');
const hinderedBy = (debility: Debility): string => listed(DEBILITIES[debility].map((stat) => STATS[stat]));

const LINES = phrases('st.harm', {
  takes: (
    character: string,
    amount: number,
    hp: number,
    maxHp: number,
    sum: Phrase | undefined,
    fallen: keyof typeof FALLEN | undefined,
  ) =>
    `${who(character)} takes ${amount} damage${showSum(sum)} and is at ${hp}/${maxHp} HP${fallen ? FALLEN[fallen] : ''}.`,
  heals: (character: string, amount: number, hp: number, maxHp: number, rises: boolean, sum: Phrase | undefined) =>
    `${who(character)} heals ${amount}${showSum(sum)} and is at ${hp}/${maxHp} HP${rises ? ': back in the action' : ''}.`,
  cleared: (character: string, debility: Debility) => `${who(character)} is no longer ${debility}.`,
  marked: (character: string, debility: Debility) =>
    `${who(character)} is ${debility}: disadvantage on ${hinderedBy(debility)}.`,
  armor: (amount: number, armor: number) => `${amount} less ${armor} armor`,
  fromGm: 'From the GM:',
});

/** Each of these returns the sentence that says what it did. `sum` shows where the amount came from. */
export function loseHp(play: Play, character: string, amount: number, lethal: boolean, sum?: Phrase): Phrase {
  const sheet = play.sheet(character);
  sheet.hp = Math.max(sheet.hp - amount, 0);
  if (sheet.hp === 0 && amount > 0 && (sheet.life === 'living' || sheet.life === 'out')) {
    sheet.life = lethal ? 'living' : 'out';
  }
  if (isDying(sheet)) play.openMenu(character);
  const fallen = isDying(sheet) ? 'dying' : sheet.life === 'out' ? 'out' : undefined;
  return LINES.takes(character, amount, sheet.hp, sheet.maxHp, sum, fallen);
}

export function regainHp(play: Play, character: string, amount: number, sum?: Phrase): Phrase {
  const sheet = play.sheet(character);
  const down = isDying(sheet) || sheet.life === 'out';
  sheet.hp = Math.min(sheet.hp + amount, sheet.maxHp);
  const rises = down && sheet.hp > 0;
  if (rises) sheet.life = 'living';
  return LINES.heals(character, amount, sheet.hp, sheet.maxHp, rises, sum);
}

export function setDebility(play: Play, character: string, debility: Debility, marked: boolean): Phrase {
  const sheet = play.sheet(character);
  sheet.debilities = keysOf(DEBILITIES).filter((one) => (one === debility ? marked : sheet.debilities.includes(one)));
  if (!marked) return LINES.cleared(character, debility);
  return LINES.marked(character, debility);
}

const onSheet = { menu: 'Harm and gear', by: 'either' } as const;
const points = z.int().min(1).max(MOST.hp);

function checkChange(view: View, { target }: { target?: string | undefined }): Refusal | undefined {
  return checkSheetChange(view, target) ?? mustLive(view, target ?? view.me);
}

/** A miss at Death's Door cannot be healed away. */
function mustNotBeAtDoor(view: View, character: string): Refusal | undefined {
  const waiting = waitingAtDoor(view, character);
  if (waiting === 'burn') return refuse('outcome-waits', `${who(character)} must first say whether to Burn Brightly.`);
  if (!waiting && view.sheet(character).life !== 'last-move') return undefined;
  return refuse('at-the-door', `The Last Door is open for ${who(character)}, and HP no longer matter.`);
}

const checkHpChange = (view: View, args: { target?: string | undefined }): Refusal | undefined =>
  checkChange(view, args) ?? mustNotBeAtDoor(view, args.target ?? view.me);

/** The GM's changes say whose they are; a player's own speak for themselves. */
function sayChange(play: Play, target: string, change: Phrase): void {
  play.say(target === play.me ? change : joined(LINES.fromGm, change));
}

const takeDamage = command({
  ...onSheet,
  id: 'take-damage',
  label: 'Take damage',
  aliases: ['hurt'],
  fields: {
    target: sheetField,
    amount: { schema: points, ask: 'How much damage, before armor?' },
    blow: {
      schema: z.enum(['lethal', 'ignores-armor', 'not-lethal']).default('lethal'),
      ask: 'What kind of blow?',
      choices: () => [
        { value: 'lethal', label: 'Lethal', note: 'less armor; at 0 HP, dying' },
        { value: 'ignores-armor', label: 'Ignores armor', note: 'at 0 HP, dying' },
        { value: 'not-lethal', label: 'Not lethal', note: 'less armor; at 0 HP, out of the action' },
      ],
    },
  },
  check: onceNamed(checkHpChange),
  play(play, { target = play.me, amount, blow }) {
    const sheet = play.sheet(target);
    const armor = blow === 'ignores-armor' ? 0 : sheet.armor;
    const taken = Math.max(amount - armor, 0);
    const sum = armor > 0 ? LINES.armor(amount, armor) : undefined;
    const result = loseHp(play, target, taken, blow !== 'not-lethal' || isDying(sheet), sum);
    sayChange(play, target, result);
  },
});

const heal = command({
  ...onSheet,
  id: 'heal',
  label: 'Heal',
  fields: { target: sheetField, amount: { schema: points, ask: 'How many HP are regained?' } },
  check: onceNamed((view, args) => {
    const refusal = checkHpChange(view, args);
    if (refusal) return refusal;
    const character = args.target ?? view.me;
    const sheet = view.sheet(character);
    // Not even as a GM, since anyone can open a table.
    if (isDying(sheet) && character === view.me && view.actor.kind !== 'staff')
      return refuse('dying', "You are dying, and cannot heal yourself. Unless the GM heals you, face Death's Door.");
    return sheet.hp === sheet.maxHp && sheet.life === 'living'
      ? refuse('unhurt', `${who(character)} is unhurt.`)
      : undefined;
  }),
  play(play, { target = play.me, amount }) {
    sayChange(play, target, regainHp(play, target, amount));
  },
});

function debilityCommand(id: string, label: string, marked: boolean) {
  return command({
    ...onSheet,
    id,
    label,
    fields: {
      target: sheetField,
      debility: {
        schema: z.enum(keysOf(DEBILITIES)),
        ask: 'Which debility?',
        choices: () =>
          keysOf(DEBILITIES).map((value) => ({
            value,
            label: capitalized(value),
            note: hinderedBy(value),
          })),
      },
    },
    check: onceNamed((view, args) => {
      const refusal = checkChange(view, args);
      if (refusal || !args.debility) return refusal;
      const character = args.target ?? view.me;
      if (view.sheet(character).debilities.includes(args.debility) !== marked) return undefined;
      return refuse('no-change', `${who(character)} is ${marked ? 'already' : 'not'} ${args.debility}.`);
    }),
    play(play, { target = play.me, debility }) {
      sayChange(play, target, setDebility(play, target, debility, marked));
    },
  });
}

export const harmCommands = [
  takeDamage,
  heal,
  debilityCommand('mark-debility', 'Mark debility', true),
  debilityCommand('clear-debility', 'Clear debility', false),
];
