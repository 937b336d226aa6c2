/** The sim's fight games: their rulebooks, and for its own their versions. */
import { useRef, useState } from 'preact/hooks';
import type { WrittenDefinition } from '../../../src/rules/combat/definition/definition.ts';
import type { Item } from '../api/client.ts';
import { useRead } from '../api/queries.ts';
import { overwritten } from '../form/edits.ts';
import { Ask, Form } from '../form/form.tsx';
import { fields, text } from '../form/schema.ts';
import { go } from '../shell/address.ts';
import { NotFound } from '../shell/outside.tsx';
import { useSim } from '../shell/sim-context.ts';
import { Handout } from '../ui/buttons.tsx';
import { Badge, Card, Page } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { idFor } from '../ui/words.ts';
import { Book } from './book.tsx';
import { Choosing, gameBy, LONGEST_GAME_NAME, OWN } from './choosing.tsx';
import type { GameMaker } from './questions.tsx';
import { useWorkshop } from './use-workshop.ts';
import { Versions } from './versions.tsx';

type Game = Item<'GET ~/games'>;

/** No id is spelled so. */
const NEW = '_new';

const FRONT = fields(
  {
    public: { type: 'boolean', title: 'Anyone with the link may read it' },
    foreword: text('Foreword', 20_000, 'Your own words, above the rules. A line that starts with "# " is a heading.'),
  },
  ['public', 'foreword'],
);

const TEMPLATES: Record<string, string> = {
  opposed: 'A d20 and a stat on each side. A hit takes 1 of 10 HP.',
  'target-number': 'A d20 and a stat must reach a number. Damage is rolled.',
  pool: 'Each rolls a handful of d6, and counts successes.',
  narrated: 'No stats. The dice only say who won.',
};

const NEW_GAME = fields(
  { name: text("The game's name", LONGEST_GAME_NAME), only: { type: 'boolean', title: 'Offer players no other game' } },
  ['only'],
);

function NewGame({ taken }: { taken: string[] }) {
  const { api, href } = useSim();
  const templates = useRead(api, 'GET ~/game-templates').data?.items ?? [];
  const readyMade = templates.map(({ id, definition }) => ({
    id,
    name: (definition as WrittenDefinition).name,
    about: TEMPLATES[id] ?? '',
  }));
  const [chosen, setChosen] = useState<string>();
  const make = useRef<GameMaker>(undefined);
  async function begin({ name, only }: { name: string; only?: boolean }): Promise<string> {
    const rules = chosen === OWN ? gameBy(make.current, name) : { template: chosen };
    return (await api.call('POST ~/games', { body: { ...rules, name, only, id: idFor(name, taken, 'game') } })).id;
  }
  return (
    <Page title="New game" back={['Games', href('games')]}>
      <Card>
        <Form<{ name: string }>
          schema={NEW_GAME}
          submit="Make the game"
          keepsDraft
          onSubmit={async (values) => go(href(chosen === OWN ? 'practice' : 'games', await begin(values)))}
          below={() => (
            <Choosing
              legend="How does it settle a fight?"
              {...{ readyMade, chosen }}
              onChoose={setChosen}
              onAnswer={(maker) => (make.current = maker)}
            />
          )}
        />
      </Card>
    </Page>
  );
}

function Editing({ id }: { id: string }) {
  const [workshop, game] = [useWorkshop(), useRead(useSim().api, 'GET ~/games/:id', { id })];
  return (
    <Loaded load={workshop}>
      {({ Editor }) => <Loaded load={game}>{(saved) => <Editor saved={saved} />}</Loaded>}
    </Loaded>
  );
}

function Rulebook({ id }: { id: string }) {
  const { api, may } = useSim();
  const load = useRead(api, 'GET ~/games/:id/rulebook', { id });
  return (
    <Loaded load={load}>
      {(book) => (
        <Card title="Rulebook">
          <p>It is made from the rules themselves, so it is never out of date. What you mark as hidden stays off it.</p>
          {may('admin') && (
            <Form
              schema={FRONT}
              current={{ public: book.public, foreword: book.foreword }}
              submit="Save"
              done="Saved."
              onSubmit={(_, changed, seen) => {
                const body = { ...changed, ...('foreword' in changed && { foreword: String(changed.foreword ?? '') }) };
                return api.call('PATCH ~/games/:id/rulebook', { id, body, basedOn: overwritten(seen ?? {}, body) });
              }}
            />
          )}
          {book.public && <Handout label="Public link" text={book.url} />}
          <details>
            <summary>Read it</summary>
            <Book {...book} />
          </details>
        </Card>
      )}
    </Loaded>
  );
}

function GamePage({ game: { id, name, version, offered } }: { game: Game }) {
  const { api, href, may } = useSim();
  const actions = (
    <>
      {version && may('admin') && (
        <a class="button primary" href={href('games', id, 'edit')}>
          Edit the rules
        </a>
      )}
      <a class="button" href={href('practice', id)}>
        Practise it
      </a>
      {version && offered && may('admin') && (
        <Ask
          label="Retire"
          look="danger"
          onSubmit={() => api.call('DELETE ~/games/:id', { id }).then(() => go(href('games')))}
        >
          Players are offered it no longer. Its characters can still be played, and Settings can offer it again. A game
          that never had a character is removed for good, with all its versions.
        </Ask>
      )}
    </>
  );
  return (
    <Page title={name} back={['Games', href('games')]} actions={actions}>
      <Rulebook id={id} />
      {version && <Versions id={id} latest={version} />}
    </Page>
  );
}

function GameList({ games }: { games: Game[] }) {
  const { href, may } = useSim();
  return (
    <Page
      title="Games"
      lead="How fights are settled in this sim."
      actions={
        may('admin') && (
          <a class="button primary" href={href('games', NEW)}>
            New game
          </a>
        )
      }
    >
      <Card>
        {games.length === 0 && <p>This sim has no fight game.</p>}
        <ul class="rows">
          {games.map(({ id, name, offered, version }) => (
            <li key={id}>
              <div>
                <a href={href('games', id)}>{name}</a> {!offered && <Badge>Not offered</Badge>}
                <p class="quiet">{version ? `Your own, version ${version}` : 'Built in'}</p>
              </div>
            </li>
          ))}
        </ul>
      </Card>
    </Page>
  );
}

export function Games({ path: [id, action] }: { path: string[] }) {
  const { api, schemas, may } = useSim();
  const isShown = (game: Game): boolean =>
    game.sceneKind === 'fight' && (game.version !== null || schemas.rulesets.some((one) => one.id === game.id));
  return (
    <Loaded load={useRead(api, 'GET ~/games')}>
      {({ items }) => {
        const game = items.filter(isShown).find((one) => one.id === id);
        if (!id) return <GameList games={items.filter(isShown)} />;
        if (id === NEW && may('admin')) return <NewGame taken={items.map((one) => one.id)} />;
        if (game?.version && action === 'edit' && may('admin')) return <Editing key={id} id={id} />;
        return game ? <GamePage game={game} /> : <NotFound />;
      }}
    </Loaded>
  );
}
