import { useState } from 'preact/hooks';
import { listed } from '../../../src/rules/core/text.ts';
import { useLoad } from '../api/queries.ts';
import { useLive } from '../api/use-live.ts';
import { useSim } from '../shell/sim-context.ts';
import { Copy } from '../ui/buttons.tsx';
import { Modal } from '../ui/modal.tsx';
import { Card, Page } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { capitalized, plain } from '../ui/words.ts';
import { AreaEditor, ONE } from './area-editor.tsx';
import { type Area, type Mark, RegionMap } from './region-map.tsx';
import { Remove, Retired } from './removing.tsx';

type Draft = Partial<Area> & Pick<Area, 'kind'>;

const KINDS = ['zones', 'places'] as const;
const ABOUT = {
  zones: 'A zone decides who was there when a fight began. A region with none is one zone.',
  places: 'A place, such as an inn or a keep, has holders, residents and guards.',
};

/** Whom an area belongs to: each of its fields that names something else, such as its holders and its guards. */
function Belonging({ area }: { area: Area }) {
  const { api } = useSim();
  const named = useLoad([api.sim, 'map names'], () => api.call('GET ~/map-names')).data?.items ?? [];
  const facts = Object.entries(area).flatMap(([field, value]) => {
    const ids: unknown[] = [value].flat();
    const names = named.filter((one) => one.field === field && ids.includes(one.id)).map(({ name }) => name);
    return names.length > 0 ? `${plain(field)}: ${listed(names)}` : [];
  });
  return <p class="lines">{facts.join('\n')}</p>;
}

function Areas({ kind, areas, onEdit }: { kind: Area['kind']; areas: Area[]; onEdit(draft: Draft): void }) {
  const { api, may } = useSim();

  const add = (
    <button type="button" class="small" onClick={() => onEdit({ kind })}>
      New {ONE[kind]}
    </button>
  );
  return (
    <Card title={capitalized(kind)} actions={may('admin') && add}>
      <p class="quiet">{ABOUT[kind]}</p>
      {areas.length > 0 && (
        <ul class="rows">
          {areas.map((area) => (
            <li key={area.id}>
              <div>
                <strong>{area.name}</strong>{' '}
                <small>
                  {Math.round(area.max[0] - area.min[0])} × {Math.round(area.max[1] - area.min[1])} m
                </small>
                <Belonging area={area} />
                {kind === 'places' && (
                  <p class="quiet">
                    A guard's description: <code>{area.id}</code>{' '}
                    <Copy text={area.id} what={`the id of ${area.name}`} look="small" />
                  </p>
                )}
              </div>
              {may('admin') && (
                <div class="buttons">
                  <button type="button" class="small" aria-label={`Edit ${area.name}`} onClick={() => onEdit(area)}>
                    Edit
                  </button>
                  <Remove
                    kind={kind}
                    id={area.id}
                    name={area.name}
                    onRemove={() => api.call(`DELETE ~/${kind}/:id`, { id: area.id, basedOn: { name: area.name } })}
                  />
                </div>
              )}
            </li>
          ))}
        </ul>
      )}
      <Retired kind={kind} />
    </Card>
  );
}

function Atlas({ areas, marks }: { areas: Area[]; marks: Mark[] }) {
  const { may } = useSim();
  const [chosen, setChosen] = useState('');
  const [drawn, setDrawn] = useState<Pick<Area, 'min' | 'max'>>();
  const [draft, setDraft] = useState<Draft>();
  const regions = new Map([...areas, ...marks].map(({ region }) => [region.toLowerCase(), region]));
  const region = regions.get(chosen) ?? [...regions.values()][0] ?? '';
  const here = (one: { region: string }): boolean => one.region.toLowerCase() === region.toLowerCase();
  function edit(area: Draft): void {
    setDrawn(undefined);
    setDraft({ region, ...area });
  }
  const switches = [...regions].map(([key, name]) => (
    <button key={key} type="button" class="small" aria-pressed={name === region} onClick={() => setChosen(key)}>
      {name}
    </button>
  ));
  return (
    <div class="columns even">
      <Card title={region || 'Your region'} actions={regions.size > 1 && switches}>
        <RegionMap
          region={region}
          areas={areas.filter(here)}
          marks={marks.filter(here)}
          onDraw={may('admin') ? setDrawn : undefined}
        />
      </Card>
      <div>
        {KINDS.map((kind) => (
          <Areas
            key={kind}
            kind={kind}
            areas={areas.filter((area) => area.kind === kind && here(area))}
            onEdit={edit}
          />
        ))}
      </div>
      {drawn && (
        <Modal title="What have you drawn?" onClose={() => setDrawn(undefined)}>
          <p>
            {ABOUT.zones} {ABOUT.places}
          </p>
          <div class="buttons form-foot">
            {KINDS.map((kind) => (
              <button key={kind} type="button" class="primary" onClick={() => edit({ kind, ...drawn })}>
                A {ONE[kind]}
              </button>
            ))}
            <button type="button" onClick={() => setDrawn(undefined)}>
              Cancel
            </button>
          </div>
        </Modal>
      )}
      {draft && (
        <AreaEditor
          area={areas.find(({ kind, id }) => kind === draft.kind && id === draft.id) ?? draft}
          marks={marks}
          onClose={() => setDraft(undefined)}
        />
      )}
    </div>
  );
}

export function MapPage() {
  const { api } = useSim();
  const areas = useLoad([api.sim, 'areas'], async (): Promise<Area[]> => {
    const lists = KINDS.map(async (kind) => (await api.call(`GET ~/${kind}`)).items.map((item) => ({ ...item, kind })));
    return (await Promise.all(lists)).flat();
  });
  const marks = useLive(api, 'GET ~/marks');
  return (
    <Page title="Map" lead="Draw zones and places here, or mark their corners by standing there with a paired HUD.">
      <Loaded load={areas}>{(all) => <Atlas areas={all} marks={marks.data?.items ?? []} />}</Loaded>
    </Page>
  );
}
