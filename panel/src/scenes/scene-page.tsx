import type { ShownScene } from '../../../src/sim/play/show-scene.ts';
import { useRead } from '../api/queries.ts';
import { useLive, useLiveList } from '../api/use-live.ts';
import { SheetButton } from '../people/sheet.tsx';
import { useSim } from '../shell/sim-context.ts';
import { Countdown } from '../ui/countdown.tsx';
import { Card, Note, Page } from '../ui/page.tsx';
import { Empty, Listed, Loaded } from '../ui/states.tsx';
import { capitalized, dateAndTime, listed } from '../ui/words.ts';
import { Answer } from './answer.tsx';
import { Commands } from './commands.tsx';
import { Evidence } from './evidence.tsx';

import { Fighters } from './fighters.tsx';
import { FromTemplate } from './from-template.tsx';
import { Log } from './log.tsx';
import { type Fight, type GameTable, isFight, isTable, type Kind, nameIn, titleOf } from './scene.ts';
import { SceneState } from './scene-state.tsx';
import { Sections } from './sections.tsx';
import { Waiting } from './waiting.tsx';

function Questions({ scene }: { scene: ShownScene }) {
  const { now } = useSim();
  const npcs = isFight(scene) ? scene.fighters.filter(({ npc }) => npc).map(({ character }) => character) : [];
  const playerOf = (character: string | null): string | undefined =>
    character && !npcs.includes(character) ? nameIn(scene, character) : undefined;
  return (
    <Waiting
      scene={scene}
      now={now}
      answer={(prompt) => <Answer prompt={prompt} options={prompt.choices} player={playerOf(prompt.character)} />}
    />
  );
}

function FightSide({ fight }: { fight: Fight }) {
  const { now } = useSim();
  const { locksAt } = fight;
  return (
    <>
      <Card
        title={fight.order.length > 0 ? 'Order of turns' : 'Sides'}
        actions={
          fight.over ? (
            <small>With their sheets as they are now</small>
          ) : (
            <FromTemplate fight={fight.id} game={fight.ruleset} />
          )
        }
      >
        {locksAt && (
          <p class="quiet">
            The sides lock by themselves in <Countdown until={locksAt} now={now} />.
          </p>
        )}
        {fight.warnings.map((warning) => (
          <Note key={warning} tone="warn">
            {warning}
          </Note>
        ))}
        <Fighters
          fight={fight}
          now={now}
          actions={({ character }) => <SheetButton id={character} name={nameIn(fight, character)} />}
        />
      </Card>
      <Sections scene={fight} />
      {fight.fighters
        .filter(({ npc, out }) => npc && !out && !fight.over)
        .map(({ character }) => (
          <Card key={character} title={`Play ${nameIn(fight, character)}`}>
            <Commands kind="fights" scene={fight} npc={character} />
          </Card>
        ))}
    </>
  );
}

function TableSide({ table }: { table: GameTable }) {
  return (
    <>
      <Sections scene={table} />
      <Card title="Sheets">
        <ul class="rows">
          {Object.entries(table.names).map(([id, name]) => (
            <li key={id}>
              {name}
              <SheetButton id={id} name={name} />
            </li>
          ))}
        </ul>
      </Card>
    </>
  );
}

function SceneLog({ kind, scene: { id } }: { kind: Kind; scene: ShownScene }) {
  const { api } = useSim();
  const pages = useLiveList(api, `GET ~/${kind}/:id/log`, { id, query: { limit: 20 } });
  return (
    <Card title="Every roll" actions={<small>Newest first</small>}>
      <Listed pages={pages} empty={<Empty title="Nothing has happened yet" />}>
        {(entries) => <Log entries={entries} />}
      </Listed>
    </Card>
  );
}

function Whereabouts({ scene: { zone, openedAt } }: { scene: ShownScene }) {
  const { api } = useSim();
  const zones = useRead(api, 'GET ~/zones');
  const region = zone?.match(/^region:(.*)/)?.[1]?.replace(/(?<=^|\s)\p{Ll}/gu, capitalized);
  const where = region ?? zones.data?.items.find(({ id }) => id === zone)?.name;
  return <>{[where, `began ${dateAndTime(openedAt)}`].filter(Boolean).join(' · ')}</>;
}

export function ScenePage({ kind, id }: { kind: Kind; id: string }) {
  const { api, href } = useSim();
  const load = useLive(api, `GET ~/${kind}/:id`, { id });
  return (
    <Loaded load={load}>
      {(scene) => (
        <Page
          title={titleOf(scene)}
          back={[`All ${kind}`, href(kind)]}
          lead={
            <>
              <SceneState scene={scene} /> <Whereabouts scene={scene} />
            </>
          }
        >
          <Commands kind={kind} scene={scene} />
          {isFight(scene) && scene.ending && <Note>The fight is over: {scene.ending}.</Note>}
          {scene.unreturned.map(({ transfer, text }) => (
            <Note key={transfer} tone="warn">
              Not returned: {text}
            </Note>
          ))}
          <div class="columns">
            <div>
              <Questions scene={scene} />
              {scene.unreadable && (
                <Note tone="warn">
                  What is stored of this {scene.kind} cannot be read, so it is set aside. Its log is whole, and you can
                  end or void it.
                </Note>
              )}
              {isFight(scene) && !scene.unreadable && <FightSide fight={scene} />}
              {isTable(scene) && !scene.unreadable && <TableSide table={scene} />}
              {scene.near.length > 0 && (
                <Card title="Standing nearby">
                  <p>{listed(scene.near.map(({ name, metres }) => `${name} (${Math.round(metres)} m)`))}</p>
                </Card>
              )}

              {scene.over && <Evidence kind={kind} id={id} />}
            </div>
            <SceneLog kind={kind} scene={scene} />
          </div>
        </Page>
      )}
    </Loaded>
  );
}
