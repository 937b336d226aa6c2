/** The sim's fight games: their rulebooks, and for its own their versions. */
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
import { Sparring } from './sparring.tsx';
import { Versions } from './versions.tsx';

type Game = Item<'GET ~/games'>;

const FRONT = fields(
  {
    public: { type: 'boolean', title: 'Anyone with the link may read it' },
    foreword: text('Foreword', 20_000, 'Your own words, above the rules. A line that starts with "# " is a heading.'),
  },
  ['public', 'foreword'],
);

function NewGame({ taken }: { taken: string[] }) {
  const { api, href } = useSim();
  const templates = useRead(api, 'GET ~/game-templates').data?.items ?? [];
  const options = templates.map(({ id, definition }) => ({ value: id, label: Reflect.get(definition, 'name') }));
  const only = { type: 'boolean', title: 'Offer players no other game' };
  return (
    <Ask<{ name: string; template: string }>
      label="New game"
      look="primary"
      submit="Make the game"
      schema={fields({ name: text('Name', 40), template: { title: 'Begin as', options }, only }, ['only'])}
      onSubmit={async (values) =>
        go(
          href(
            'games',
            (await api.call('POST ~/games', { body: { ...values, id: idFor(values.name, taken, 'game') } })).id,
          ),
        )
      }
    />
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
      {version && <Sparring key={version} id={id} />}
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
      actions={may('admin') && <NewGame taken={games.map(({ id }) => id)} />}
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

export function Games({ id }: { id: string | undefined }) {
  const { api, schemas } = useSim();
  const isShown = (game: Game): boolean =>
    game.sceneKind === 'fight' && (game.version !== null || schemas.rulesets.some((one) => one.id === game.id));
  return (
    <Loaded load={useRead(api, 'GET ~/games')}>
      {({ items }) => {
        const game = items.filter(isShown).find((one) => one.id === id);
        if (!id) return <GameList games={items.filter(isShown)} />;
        return game ? <GamePage game={game} /> : <NotFound />;
      }}
    </Loaded>
  );
}
