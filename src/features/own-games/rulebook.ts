/** The rulebook of a fight game, built in or the sim's own. It is made from the rules that are played, so the two cannot differ. */
import { z } from 'zod';
import { goodsChapters, mhirdrunChapters } from '../../games/mhirdrun/character/chapters.ts';
import { route } from '../../http/route.ts';
import { advancementChapter } from '../../rules/combat/definition/advancement-in-words.ts';
import { chaptersOf, namingOf, shownToAll } from '../../rules/combat/definition/chapters.ts';
import { ratesOf } from '../../rules/combat/growth/rates.ts';
import type { CombatRuleset, World } from '../../rules/combat/state/game.ts';
import type { Chapter } from '../../rules/core/chapter.ts';
import { same } from '../../rules/core/patch.ts';
import { words } from '../../shared/input.ts';
import { isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import { remembered } from '../../shared/remembered.ts';
import type { Sim } from '../../sim/sim.ts';
import type { Work } from '../../sim/work.ts';
import { whyUnreadable } from './unreadable.ts';

const MOST_CHARACTERS = 20_000;

const front = z.strictObject({
  public: z.boolean().default(false),
  foreword: z
    .string()
    .max(MOST_CHARACTERS, `may be ${MOST_CHARACTERS} characters long at most`)
    .overwrite((text) =>
      text
        .split(/\r?\n/)
        .map((line) => words(MOST_CHARACTERS, 0).safeParse(line).data ?? line)
        .join('\n')
        .trim(),
    )
    .default(''),
});

type Front = z.output<typeof front>;

declare module '../../sim/sim.ts' {
  interface Meta {
    /** By game: whether its rulebook is public, and staff's own words for it. */
    rulebooks: Record<string, Front>;
  }
}

const frontOf = (sim: Sim, game: string): Front =>
  Object.entries(sim.meta('rulebooks') ?? {}).find(([id]) => id === game)?.[1] ?? { public: false, foreword: '' };

export function dropRulebook(sim: Sim, game: string): void {
  const { [game]: _, ...others } = sim.meta('rulebooks') ?? {};
  sim.setMeta('rulebooks', others);
}

/** Kept, since it counts odds and anyone may ask for it. */
const ofDefinition = remembered(({ game: { definition }, commands }: CombatRuleset): Chapter[] => {
  const buttons = commands.filter(
    ({ id, by, menu, help }) => by !== 'staff' && menu !== undefined && help && !Object.hasOwn(definition.moves, id),
  );
  const rows = buttons.map(({ label, help = '' }) => [label, help]);
  const grids = [{ caption: 'Buttons', headings: ['Button', 'What it does'], rows }];
  return [...chaptersOf(shownToAll(definition)), { id: 'buttons', title: 'On your HUD', rules: [], grids }];
});

export interface Rulebook extends Front {
  sim: string;
  name: string;
  chapters: Chapter[];
}

function rulebookOf({ sim, world }: Work, id: string): Rulebook | Refusal {
  const found = sim.games.all.find((game) => game.id === id);
  if (!found || !('game' in found)) return refuse('not-found', `There is no fight game "${id.slice(0, 64)}".`);
  const problem = whyUnreadable(found);
  if (problem) return problem;
  const ruleset = found as CombatRuleset;
  const inGame = { ...world, ruleset } as unknown as World;
  const added = ruleset.own ? [] : mhirdrunChapters(inGame);
  const goods = ruleset.own ? goodsChapters(inGame) : [];
  const others = ofDefinition(ruleset).filter((chapter) => !added.some((one) => one.id === chapter.id));
  // The sim's settings give the rates that the game does not.
  const shown = shownToAll(ruleset.game.definition);
  const growing = advancementChapter(shown, namingOf(shown), ratesOf(shown.advancement, (world as World).settings));
  const chapters = [...added, ...others.filter((one) => one.id !== 'advancement')].toSpliced(
    -1,
    0,
    ...goods,
    ...growing,
  );
  return { sim: sim.about.name, name: ruleset.name, ...frontOf(sim, id), chapters };
}

export const rulebookRoutes = [
  route({
    method: 'GET',
    path: '/games/:id/rulebook',
    access: 'dm',
    summary: "A fight game's rulebook, public or not, and the address that it has while it is public",
    handle({ sim, work, address, params: { id } }) {
      const book = rulebookOf(work, id);
      return isRefusal(book) ? book : { ...book, url: `${address}/#/rulebook/${sim.about.id}/${id}` };
    },
  }),
  route({
    method: 'PATCH',
    path: '/games/:id/rulebook',
    access: 'admin',
    summary: 'Make it public or not, and write its foreword. A line that starts with "# " is a heading',
    body: z.strictObject({ public: front.shape.public.unwrap(), foreword: front.shape.foreword.unwrap() }).partial(),
    handle({ sim, work, log, params: { id }, body }) {
      const book = rulebookOf(work, id);
      if (isRefusal(book)) return book;
      const after = { public: body.public ?? book.public, foreword: body.foreword ?? book.foreword };
      if (same(after, frontOf(sim, id))) return after;
      sim.setMeta('rulebooks', { ...sim.meta('rulebooks'), [id]: after });
      log('Changed a rulebook', `games:${id}`, `${book.name}: ${after.public ? 'public' : 'not public'}`);
      return after;
    },
  }),
  route({
    method: 'GET',
    path: '/rulebook',
    access: 'published',
    isPublished: (sim, game) => frontOf(sim, game).public,
    summary: "A public rulebook. The game's id is sent in place of a token",
    handle: ({ work, link }) => rulebookOf(work, link.subject),
  }),
] as const;
