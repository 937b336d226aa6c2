/** Owns `greeted`: each player gets the sim's greeting once, and once more whenever staff change it. */

import { withLinks } from '../../rules/core/text.ts';
import { isElsewhere } from '../../sim/content/atlas.ts';
import { hashes } from '../../sim/crypto.ts';
import { tellAvatar } from '../../sim/listeners.ts';
import { personalData } from '../../sim/people/personal-data.ts';
import type { Person, Work } from '../../sim/work.ts';
import { ownTable } from '../../store/table.ts';

const greeted = ownTable('greeted');
const lastGreeting = greeted.rowsBy('avatar');

let known = { greeting: '', digest: '' };

function digestOf(greeting: string): string {
  if (known.greeting !== greeting) known = { greeting, digest: hashes.sha256(greeting).slice(0, 16) };
  return known.digest;
}

export function greet(work: Work, person: Person): void {
  const { sim } = work;
  const { avatar } = person;
  const { greeting } = sim.settings;
  if (!greeting || isElsewhere(sim, person) || lastGreeting(sim.sql, avatar)?.digest === digestOf(greeting)) return;
  greeted.replace(sim.sql, { avatar, digest: digestOf(greeting) });
  tellAvatar(work, avatar, [`[${sim.about.name}] ${withLinks(greeting)}`]);
}

personalData({
  forget({ sim }, { avatars }) {
    for (const avatar of avatars) greeted.remove(sim.sql, { avatar });
  },
  texts: { where: 'The greeting', all: ({ sim }) => [sim.settings.greeting] },
});
