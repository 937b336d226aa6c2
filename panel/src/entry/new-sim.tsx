import { useRef, useState } from 'preact/hooks';
import { nameKey } from '../../../src/shared/spelling.ts';
import { clientOf } from '../api/client.ts';
import { server } from '../api/server.ts';
import { SERVER, useTokens } from '../api/session.ts';
import { Form } from '../form/form.tsx';
import { fields, text } from '../form/schema.ts';
import { Choosing, gameBy, type Offer, OWN } from '../games/choosing.tsx';
import type { GameMaker } from '../games/questions.tsx';
import { go, hrefOf } from '../shell/address.ts';
import { Outside } from '../shell/outside.tsx';
import { Do } from '../ui/buttons.tsx';
import { Card, Page } from '../ui/page.tsx';
import { idFor } from '../ui/words.ts';
import { Restore } from './restore.tsx';
import { SignedOut } from './signed-out.tsx';

const NAME = fields({ name: text("Your sim's name", 60, 'Players see it on their HUD. You can change it later.') });

const READY_MADE: Offer[] = [
  { id: 'mhirdrun', name: 'Mhirdrun', about: '2d6 and a stat, with classes and spells, after Dungeon World.' },
  { id: 'stonetop', name: 'Stonetop', about: 'At a table, with a GM who says when to roll.' },
  { id: 'hope-and-fear', name: 'Hope and Fear', about: 'At a table, with a GM and a pair of d12.' },
];

/** By name, the id of each sim that was asked for and not seen through, and so may have been made. */
const unanswered = new Map<string, string>();

async function found(token: string, name: string, practice: boolean): Promise<string> {
  const sims = await server.sims(token);
  const id = unanswered.get(name) ?? idFor(name, [...sims.map((sim) => sim.id), 'import'], 'sim');
  unanswered.set(name, id);
  if (!sims.some((sim) => sim.id === id && sim.name === name)) await server.found(token, { id, name, practice });
  return id;
}

/** Offers only that game: a ready-made one by its id, or one of the sim's own. Resolves to where to go next. */
async function foundWith(token: string, name: string, game: string | object): Promise<string> {
  const sim = await found(token, name, false);
  const api = clientOf(sim, token);
  const id = idFor(
    name,
    READY_MADE.map((one) => one.id),
    'game',
  );
  if (typeof game === 'string') await api.call('PATCH ~/settings', { body: { games: [game] } });
  else await api.call('POST ~/games', { body: { ...game, id, only: true } });
  unanswered.delete(name);
  return typeof game === 'string' ? hrefOf('sims', sim, 'scripts') : hrefOf('sims', sim, 'practice', id);
}

async function practise(token: string): Promise<void> {
  const ready = (await server.sims(token)).find(({ practice }) => practice);
  go(hrefOf('sims', ready?.id ?? (await found(token, 'Practice', true)), 'practice'));
}

export function NewSim() {
  const token = useTokens().get(SERVER);
  const [chosen, setChosen] = useState<string>();
  const make = useRef<GameMaker>(undefined);
  if (!token) return <SignedOut />;
  // A player chooses a game by its name, so no two may share one.
  const gameName = (name: string): string =>
    READY_MADE.some((one) => nameKey(one.name) === nameKey(name)) ? `Our ${name}` : name;
  const begin = async ({ name }: { name: string }): Promise<void> =>
    go(await foundWith(token, name, chosen === OWN ? gameBy(make.current, gameName(name)) : (chosen ?? '')));
  return (
    <Outside>
      <Page title="Set up your sim" lead="Name it, and say how it plays. Putting it in-world comes afterwards.">
        <Card>
          <Form
            schema={NAME}
            submit="Continue"
            onSubmit={begin}
            below={() => (
              <Choosing
                legend="How does your sim settle a fight?"
                readyMade={READY_MADE}
                chosen={chosen}
                onChoose={setChosen}
                onAnswer={(maker) => (make.current = maker)}
              />
            )}
          />
        </Card>
        <Card title="Want to see it first?">
          <p>Play both sides of a fight here in the browser, with the menus that players get. It needs no viewer.</p>
          <Do work={() => practise(token)}>Try the practice table</Do>
        </Card>
        <Restore token={token} />
      </Page>
    </Outside>
  );
}
