import { useState } from 'preact/hooks';
import type { Item } from '../api/client.ts';
import { useRead } from '../api/queries.ts';
import { useLive } from '../api/use-live.ts';
import { RegionMap } from '../content/region-map.tsx';
import { playerName } from '../people/player-name.ts';
import { useSim } from '../shell/sim-context.ts';
import { Badge, Card, Page } from '../ui/page.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { useLingering } from '../ui/under-dialog.ts';
import { counted } from '../ui/words.ts';
import { AwardButton, Awards } from './award.tsx';

type Visitor = Item<'GET ~/here'>;

const STATUS = { ic: 'IC', ooc: 'OOC', away: 'Away' };

const nameOf = (visitor: Visitor): string => visitor.character?.name ?? playerName(visitor);

function Row({ visitor, chosen, onChoose }: { visitor: Visitor; chosen: boolean; onChoose(id: string): void }) {
  const { href } = useSim();
  const { avatar, character, scene, status } = visitor;
  return (
    <li>
      <div>
        {character ? (
          <label class="choice">
            <input type="checkbox" checked={chosen} onChange={() => onChoose(character.id)} />{' '}
            <strong>{character.name}</strong>
          </label>
        ) : (
          <strong>No character yet</strong>
        )}{' '}
        <Badge tone={status === 'ic' ? 'good' : 'plain'}>{STATUS[status]}</Badge>
        <p class="quiet">
          <a href={href('players', avatar)}>{playerName(visitor)}</a>
          {character && ` · ${character.condition}`}
        </p>
      </div>
      {scene && (
        <a class="button small" href={href(`${scene.kind}s`, scene.id)}>
          {scene.kind === 'fight' ? 'In a fight' : 'At a table'}
        </a>
      )}
    </li>
  );
}

function Maps({ visitors }: { visitors: Visitor[] }) {
  const { api } = useSim();
  const zones = useRead(api, 'GET ~/zones').data?.items ?? [];
  return [...new Set(visitors.map(({ region }) => region))].map((region) => (
    <Card key={region} title={region}>
      <RegionMap
        region={region}
        areas={zones
          .filter((zone) => zone.region.toLowerCase() === region.toLowerCase())
          .map((zone) => ({ ...zone, kind: 'zones' }))}
        marks={[]}
        people={visitors
          .filter((visitor) => visitor.region === region)
          .map((visitor) => ({
            key: visitor.avatar,
            name: nameOf(visitor),
            position: visitor.position,
            fighting: visitor.scene?.kind === 'fight',
          }))}
        onDraw={undefined}
      />
    </Card>
  ));
}

export function Here() {
  const { api } = useSim();
  const load = useLive(api, 'GET ~/here');
  const [chosen, setChosen] = useState<string[]>([]);
  const choose = (id: string): void =>
    setChosen(chosen.includes(id) ? chosen.filter((one) => one !== id) : [...chosen, id]);
  const visitors = (load.data?.items ?? []).toSorted((a, b) => nameOf(a).localeCompare(nameOf(b)));
  const zones = useLingering([...new Map(visitors.map(({ zone, zoneName }) => [zone, zoneName]))], ([zone]) => zone);
  const actions = (
    <>
      {chosen.length > 0 && (
        <AwardButton
          label={`Award the ${chosen.length} ticked`}
          whom={{ characters: chosen }}
          onAwarded={() => setChosen([])}
        >
          Each of the characters that you ticked gets this.
        </AwardButton>
      )}
      <AwardButton label="Award everyone" look="primary" whom={{ everyone: true }}>
        Each character being played in the sim now gets this.
      </AwardButton>
    </>
  );
  return (
    <Page
      title="Who is here"
      lead={load.data && `${counted(visitors.length, 'HUD')} in the sim now.`}
      actions={actions}
    >
      <Loaded load={load}>
        {() =>
          zones.length === 0 ? (
            <Card>
              <Empty title="Nobody is here">Whoever wears a HUD in the sim appears within a minute.</Empty>
            </Card>
          ) : (
            <div class="columns even">
              <div>
                {zones.map(([zone, name]) => (
                  <Card
                    key={zone}
                    title={name}
                    actions={
                      <AwardButton label="Award this zone" look="small" whom={{ zone }}>
                        Each character being played in {name} now gets this.
                      </AwardButton>
                    }
                  >
                    <ul class="rows">
                      {visitors
                        .filter((visitor) => visitor.zone === zone)
                        .map((visitor) => (
                          <Row
                            key={visitor.avatar}
                            visitor={visitor}
                            chosen={chosen.includes(visitor.character?.id ?? '')}
                            onChoose={choose}
                          />
                        ))}
                    </ul>
                  </Card>
                ))}
              </div>
              <div>
                <Maps visitors={visitors} />
              </div>
            </div>
          )
        }
      </Loaded>
      <Awards />
    </Page>
  );
}
