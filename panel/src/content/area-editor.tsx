import { useState } from 'preact/hooks';
import type { Seen } from '../api/based-on.ts';
import { Form } from '../form/form.tsx';
import { useMapReferences } from '../form/references.ts';
import { asSchema, blankOf, type Schema, type Values, valuesFor, withOptions } from '../form/schema.ts';
import { useNewId } from '../form/use-new-id.ts';
import { useSim } from '../shell/sim-context.ts';
import { Modal } from '../ui/modal.tsx';
import { Loaded } from '../ui/states.tsx';
import { ago } from '../ui/words.ts';
import { type Area, boxBetween, type Mark } from './region-map.tsx';

export const ONE = { zones: 'zone', places: 'place' };

/** Corners are marked from the ground, and a box needs room for stairs and cellars. */
const ROOM = { below: 5, above: 20 };

const WORDING: Record<string, Schema> = {
  region: { description: 'Spelled as the viewer shows it' },
  min: { title: 'One corner' },
  max: { title: 'The opposite corner' },
  npcs: { title: 'NPC guards' },
};

function Marks({ marks, onUse }: { marks: Mark[]; onUse(box: Values): void }) {
  const { now } = useSim();
  const [chosen, setChosen] = useState<Mark[]>([]);
  function toggle(mark: Mark): void {
    const others = chosen.filter(({ at, region }) => at !== mark.at && region === mark.region);
    const next = chosen.some(({ at }) => at === mark.at) ? others : [...others.slice(-1), mark];
    setChosen(next);
    const [a, b] = next;
    if (!a || !b) return;
    const { min, max } = boxBetween(a.position, b.position);
    onUse({ region: a.region, min: min.with(2, min[2] - ROOM.below), max: max.with(2, max[2] + ROOM.above) });
  }
  return (
    <fieldset class="boxed">
      <legend>Corners marked in-world</legend>
      <small>
        {marks.length < 2
          ? 'Stand at two opposite corners with a paired HUD, and choose Staff, then Mark corner. They appear here.'
          : `Tick two to fill in the corners. The box reaches ${ROOM.below} m under them and ${ROOM.above} m over.`}
      </small>
      <div class="ticks">
        {marks.map((mark) => (
          <label key={mark.at}>
            <input type="checkbox" checked={chosen.some(({ at }) => at === mark.at)} onChange={() => toggle(mark)} />
            {mark.region} {mark.position.join(', ')} <small>{ago(mark.at, now())}</small>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface EditorProps {
  area: Partial<Area> & Pick<Area, 'kind'>;
  marks: Mark[];
  onClose(): void;
}

export function AreaEditor({ area, marks, onClose }: EditorProps) {
  const { api, schemas } = useSim();
  const references = useMapReferences();
  const { kind } = area;
  const newId = useNewId();
  const save = (values: Area, _: unknown, basedOn: Seen): Promise<unknown> =>
    api.call(`PUT ~/${kind}/:id`, {
      id: area.id ?? newId(values.name),
      basedOn,
      body: { ...values, ...boxBetween(values.min, values.max) },
    });
  return (
    <Modal wide title={area.name ?? `New ${ONE[kind]}`} onClose={onClose}>
      <Loaded load={references}>
        {(options) => {
          const offered = withOptions(asSchema(schemas.atlas[kind]), options);
          const worded = Object.entries(offered.properties ?? {}).map(([name, field]) => [
            name,
            { ...field, ...WORDING[name] },
          ]);
          const schema = { ...offered, properties: Object.fromEntries(worded) };
          return (
            <Form
              schema={schema}
              initial={{ ...(blankOf(schema) as Values), ...valuesFor(schema, area) }}
              current={area.id ? area : undefined}
              submit={`Save the ${ONE[kind]}`}
              done="Saved."
              onSubmit={save}
              onClose={onClose}
              above={(fill) => <Marks marks={marks} onUse={fill} />}
            />
          );
        }}
      </Loaded>
    </Modal>
  );
}
