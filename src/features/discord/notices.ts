/** Which of a sim's events go to Discord, and in what words. */

import { wordPrompt } from '../../rules/core/prompt-words.ts';
import { STAFF } from '../../rules/core/scene.ts';
import { listed, who } from '../../rules/core/text.ts';
import type { SimEvent } from '../../sim/feature.ts';
import type { Performed } from '../../sim/performed.ts';
import { proofUrl } from '../../sim/play/proof.ts';
import type { Sim } from '../../sim/sim.ts';
import { membersOf } from '../../sim/stored.ts';
import type { Work } from '../../sim/work.ts';
import { hooksOf } from './hooks.ts';
import { post } from './outbox.ts';

const pageOf = ({ about }: Sim): string => `/#/sims/${about.id}`;

function noticesOfPlay(work: Work, { ruleset, before, after, played }: Performed): void {
  const { sim } = work;
  for (const prompt of played.undoes ? [] : after.scene.prompts) {
    if (!prompt.to.includes(STAFF) || before.scene.prompts.some(({ id }) => id === prompt.id)) continue;
    post(sim, ruleset.deathPrompts?.includes(prompt.kind) ? 'death' : 'call', () => ({
      text: wordPrompt(prompt).text,
      link: pageOf(sim),
    }));
  }
  if (after.row.kind !== 'fight' || before.row.over || !after.row.over || played.undoes) return;
  post(sim, 'fight-ended', () => ({
    text: `The fight of ${listed(Object.keys(membersOf(ruleset, after.scene)).map(who))} is over. Read it, and check its dice:`,
    link: proofUrl(sim, '', after.row),
  }));
}

export function postNotices(work: Work, event: SimEvent): void {
  const { sim } = work;
  if (hooksOf(sim.sql).length === 0) return;
  if (event.type === 'played') noticesOfPlay(work, event.performed);
  else if (event.type === 'announcement') post(sim, event.type, () => ({ text: event.text }));
  else if (event.type === 'call' || event.type === 'approval')
    post(sim, event.type, () => ({ text: event.text, link: pageOf(sim) }));
}
