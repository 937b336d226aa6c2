/** What Hack and Slash, Volley and Brawl share: each is a Standard Move in a fight, and each can open one. */
import { z } from 'zod';
import type { Tier } from '../../../rules/core/move-roll.ts';
import { phrases } from '../../../rules/core/phrase.ts';
import type { Command } from '../../../rules/core/ruleset.ts';
import { type Refusal, refuse } from '../../../shared/refusal.ts';
import type { Sheet } from '../character/sheet.ts';
import { statName } from '../character/stats.ts';
import { inHand, type Weapon } from '../character/weapons.ts';
import { command, type Mhirdrun, type Play, step, type View } from '../game.ts';
import { checkStandard, spendStandard } from './allowed.ts';
import { declare } from './interrupting.ts';
import { type Outcome, resolve } from './outcome.ts';
import { checkReach } from './reach.ts';
import { type Attempt, betterStat, oddsOf, rollFor } from './rolling.ts';
import { checkEnemy, checkMelee, reengage, targetField } from './targets.ts';
import { checkUnbarred } from './traits.ts';

export const attackStat = z.enum(['str', 'dex']);
type AttackStat = z.output<typeof attackStat>;

interface AttackRules {
  id: string;
  name: string;
  aliases: string[];
  melee: boolean;
  /** No bonus adds to its damage. */
  plain?: boolean;
  checkArms(sheet: Sheet, weapon: Weapon | null): Refusal | undefined;
  /** With two, the better is rolled unless the player says. */
  stats(weapon: Weapon | null): [AttackStat] | [AttackStat, AttackStat];
  outcome(tier: Tier): Outcome;
}

interface Aim {
  target?: string | undefined;
  stat?: AttackStat | undefined;
}

export interface AttackMove {
  id: string;
  name: string;
  command: Command<Mhirdrun>;
  check(view: View, aim: Aim): Refusal | undefined;
  attempt(view: View, by: string, aim: Aim): Attempt;
  outcome(tier: Tier): Outcome;
  plain: boolean | undefined;
  odds(view: View, aim: Aim): string;
  make(play: Play, aim: Aim & { target: string }): void;
}

const LINES = phrases('attack', {
  hit: 'A strong hit!',
  partial: 'A hit, at a cost.',
  miss: 'A miss.',
});

export function attackMove(rules: AttackRules): AttackMove {
  const { id, name, aliases, melee, plain } = rules;
  const { name: title } = phrases(id, { name });

  function attempt(view: View, by: string, { target, stat }: Aim): Attempt {
    const sheet = view.sheet(by);
    const [first, second = first] = rules.stats(inHand(view, sheet));
    return { by, name: title, target, kind: 'attack', stat: stat ?? betterStat(sheet, first, second) };
  }

  const roll = step<Aim & { by: string; target: string }>(id, (play, { by, target, stat }) => {
    const { tier, result, exposed } = rollFor(play, attempt(play, by, { target, stat }), LINES);
    resolve(play, { by, target, name: title, attack: true, result, exposed, plain }, rules.outcome(tier));
  });

  function check(view: View, { target, stat }: Aim): Refusal | undefined {
    const sheet = view.sheet(view.me);
    const weapon = inHand(view, sheet);
    const wrongStat = stat && !rules.stats(weapon).includes(stat);
    return (
      checkUnbarred(view, view.me, 'attacks') ??
      rules.checkArms(sheet, weapon) ??
      (wrongStat ? refuse('wrong-stat', `You cannot ${name} with ${statName(stat)} and this weapon.`) : undefined) ??
      (target && melee ? checkMelee(view, target) : undefined)
    );
  }

  function make(play: Play, { target, stat }: Aim & { target: string }): void {
    spendStandard(play);
    reengage(play, target);
    declare(
      play,
      { id, name: title, by: play.me, target, kind: 'standard', attack: true },
      roll({ by: play.me, target, stat }),
    );
  }

  const odds = (view: View, aim: Aim): string => oddsOf(view, attempt(view, view.me, aim));

  return {
    id,
    name,
    check,
    attempt,
    outcome: rules.outcome,
    plain,
    odds,
    make,
    command: command({
      id,
      label: name,
      menu: '',
      aliases,
      odds,
      play: make,
      fields: { target: { ...targetField, skipIfAlone: true }, stat: { schema: attackStat.optional() } },
      check: (view, aim) =>
        checkStandard(view) ??
        check(view, { stat: aim.stat }) ??
        (aim.target
          ? (checkEnemy(view, aim.target) ?? checkReach(view, aim.target, !melee) ?? check(view, aim))
          : undefined),
    }),
  };
}
