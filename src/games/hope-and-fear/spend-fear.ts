/** What the GM spends Fear and tokens on. What cannot be paid in full is refused. */
import { z } from 'zod';
import { type Phrase, phrases, worded } from '../../rules/core/phrase.ts';
import { sentences } from '../../rules/core/text.ts';
import { gmCommand } from '../../rules/table/gm.ts';
import { keysOf } from '../../rules/table/keys.ts';
import { named } from '../../rules/table/names.ts';
import { tableOf } from '../../rules/table/table.ts';
import { words } from '../../shared/input.ts';
import { refuse } from '../../shared/refusal.ts';
import { command, type Feature, type Play } from './game.ts';
import { type Cost, mustAfford, poolNow, showCost, TOKENS_PER_FEAR } from './pool.ts';
import { featureField, mustExist, threatField, threatOf } from './threats.ts';

const USES = {
  interrupt: { label: 'Interrupt', does: 'to interrupt with a move' },
  'add-tokens': { label: 'Add tokens', does: 'to add 2 tokens to the tracker' },
  improvise: { label: 'Improvise', does: 'to improvise a move' },
};
const ONE_FEAR: Cost = { fear: 1, tokens: 0 };
const ONE_TOKEN: Cost = { fear: 0, tokens: 1 };

const costOf = ({ fear }: Feature): Cost => ({ fear, tokens: 1 });
const narration = words(500, 0).optional();

const LINES = phrases('hf.spend', {
  spends: (cost: Cost, purpose: Phrase, pool: Phrase, text?: string) =>
    sentences(`The GM spends ${showCost(cost)} ${worded(purpose)}`, text, worded(pool)),
  use: (use: keyof typeof USES) => USES[use].does,
  feature: (threat: string, feature: string) => `on ${threat}'s ${feature}`,
  activate: (threat: string | undefined) => `to activate ${threat ?? 'an adversary'}`,
});

function spend(play: Play, cost: Cost, purpose: Phrase, text?: string): void {
  const table = tableOf(play);
  table.fear -= cost.fear;
  table.tokens -= cost.tokens;
  play.say(LINES.spends(cost, purpose, poolNow(table), text));
}

const spendFear = command({
  id: 'spend-fear',
  label: 'Spend Fear',
  menu: 'GM',
  fields: {
    use: {
      schema: z.enum(keysOf(USES)),
      ask: 'Spend 1 Fear on what?',
      choices: () => keysOf(USES).map((value) => ({ value, label: USES[value].label })),
    },
    text: {
      schema: narration,
      ask: (_, { use }) => (use === 'improvise' ? 'What happens? The table is told.' : undefined),
    },
  },
  check: (view, { use }) =>
    use === 'interrupt' && !tableOf(view).trackerOut
      ? refuse('tracker-away', 'You can interrupt only while the action tracker is out.')
      : mustAfford(view, ONE_FEAR),
  play(play, { use, text }) {
    if (use === 'add-tokens') tableOf(play).tokens += TOKENS_PER_FEAR;
    spend(play, ONE_FEAR, LINES.use(use), text);
  },
});

const useFeature = command({
  id: 'use-feature',
  label: 'Use feature',
  menu: 'GM',
  fields: { threat: { ...threatField, skipIfAlone: true }, feature: featureField },
  check(view, { threat, feature }) {
    const chosen = named(threatOf(view, threat)?.features ?? [], feature);
    return mustExist(view, threat, feature) ?? mustAfford(view, chosen ? costOf(chosen) : ONE_TOKEN);
  },
  play(play, args) {
    const threat = threatOf(play, args.threat);
    const feature = named(threat?.features ?? [], args.feature);
    if (threat && feature) spend(play, costOf(feature), LINES.feature(threat.name, feature.name), feature.text);
  },
});

const activate = command({
  id: 'activate',
  label: 'Activate',
  menu: 'GM',
  fields: {
    threat: {
      schema: threatField.schema.optional(),
      ask: 'Spend a token on which adversary?',
      choices: (view) => [...threatField.choices(view), { value: undefined, label: 'Unnamed' }],
      skipIfAlone: true,
    },
    text: { schema: narration },
  },
  check(view, { threat }) {
    if (threatOf(view, threat)?.kind === 'environment')
      return refuse('not-adversary', 'An environment acts through its features. Choose Use feature.');
    return mustExist(view, threat) ?? mustAfford(view, ONE_TOKEN);
  },
  play: (play, { threat, text }) => spend(play, ONE_TOKEN, LINES.activate(threatOf(play, threat)?.name), text),
});

export const spendingCommands = [spendFear, useFeature, activate].map(gmCommand);
