/** A region from above, north up. Whatever a pointer does here can also be done in the lists beside it. */
import { useState } from 'preact/hooks';
import type { Item } from '../api/client.ts';

export type Corner = [number, number, number];
export type Mark = Item<'GET ~/marks'>;

export interface Area {
  kind: 'zones' | 'places';
  id: string;
  name: string;
  region: string;
  min: Corner;
  max: Corner;
}

const REGION_METRES = 256;
const CEILING = 4096;
const LEAST_DRAG = 3;
/** About the room that a name takes, in the map's own units. */
const LABEL = { width: 44, height: 9 };

export function boxBetween(a: Corner, b: Corner): Pick<Area, 'min' | 'max'> {
  const each = (pick: typeof Math.min): Corner => [pick(a[0], b[0]), pick(a[1], b[1]), pick(a[2], b[2])];
  return { min: each(Math.min), max: each(Math.max) };
}

type Pin = { key: string; name: string; position: Corner; fighting: boolean };

/** By the key of the pin that bears it. Those whose names would cover each other share one. */
function labelsOf(people: Pin[], scale: number): Map<string, string> {
  const crowds: { first: Pin; others: number }[] = [];
  for (const pin of people) {
    const apart = (other: Pin, axis: 0 | 1): number => Math.abs(other.position[axis] - pin.position[axis]) * scale;
    const crowd = crowds.find(({ first }) => apart(first, 0) < LABEL.width && apart(first, 1) < LABEL.height);
    if (crowd) crowd.others++;
    else crowds.push({ first: pin, others: 0 });
  }
  return new Map(crowds.map(({ first, others }) => [first.key, others ? `${others + 1} people` : first.name]));
}

interface MapProps {
  region: string;
  areas: Area[];
  marks: Mark[];
  people?: Pin[];
  onDraw: ((box: Pick<Area, 'min' | 'max'>) => void) | undefined;
}

export function RegionMap({ region, areas, marks, people = [], onDraw }: MapProps) {
  const [drag, setDrag] = useState<{ from: Corner; to: Corner }>();
  // An OpenSim region may be several times the usual size.
  const corners = [...areas.map(({ max }) => max), ...[...marks, ...people].map(({ position }) => position)];
  const reach = Math.max(1, ...corners.map(([x, y]) => Math.max(x, y)));
  const metres = Math.min(Math.ceil(reach / REGION_METRES), 32) * REGION_METRES;
  const scale = REGION_METRES / metres;
  const labels = labelsOf(people, scale);
  const outline = ({ min, max }: Pick<Area, 'min' | 'max'>) => ({
    x: min[0] * scale,
    y: (metres - max[1]) * scale,
    width: (max[0] - min[0]) * scale,
    height: (max[1] - min[1]) * scale,
  });
  function under(event: PointerEvent, height: number): Corner {
    const frame = (event.currentTarget as Element).getBoundingClientRect();
    const along = (part: number): number => Math.round(Math.min(1, Math.max(0, part)) * metres);
    return [
      along((event.clientX - frame.left) / frame.width),
      along((frame.bottom - event.clientY) / frame.height),
      height,
    ];
  }
  function start(event: PointerEvent): void {
    // A finger on the map is scrolling the page.
    if (!onDraw || event.pointerType === 'touch' || event.button !== 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    setDrag({ from: under(event, 0), to: under(event, CEILING) });
  }
  function finish(event: PointerEvent): void {
    const box = drag && boxBetween(drag.from, under(event, CEILING));
    setDrag(undefined);
    if (box && box.max[0] - box.min[0] >= LEAST_DRAG && box.max[1] - box.min[1] >= LEAST_DRAG) onDraw?.(box);
  }
  return (
    <figure class={onDraw ? 'map drawable' : 'map'}>
      <svg
        role="img"
        aria-label={`Map of ${region || 'the region'}`}
        viewBox="0 0 256 256"
        onPointerDown={start}
        onPointerMove={(event) => drag && setDrag({ ...drag, to: under(event, CEILING) })}
        onPointerUp={finish}
        onPointerCancel={() => setDrag(undefined)}
      >
        {[32, 64, 96, 128, 160, 192, 224].map((at) => (
          <path key={at} class="grid" d={`M${at} 0V256M0 ${at}H256`} />
        ))}
        {areas.map((area) => {
          const { x, y, ...size } = outline(area);
          return (
            <g key={`${area.kind} ${area.id}`} class={area.kind}>
              <rect x={x} y={y} {...size} rx={1.5} />
              <text x={x + 2.5} y={y + 8}>
                {area.name}
              </text>
            </g>
          );
        })}
        {marks.map(({ at, position: [x, y] }, place) => (
          <g key={at} class="mark" transform={`translate(${x * scale} ${(metres - y) * scale})`}>
            <circle r={4.5} />
            <text y={2}>{place + 1}</text>
          </g>
        ))}
        {people.map(({ key, name, position: [x, y], fighting }) => (
          <g
            key={key}
            class={fighting ? 'person fighting' : 'person'}
            transform={`translate(${x * scale} ${(metres - y) * scale})`}
          >
            <circle r={2.5} />
            {labels.has(key) && <text y={9}>{labels.get(key)}</text>}
            <title>{name}</title>
          </g>
        ))}
        {drag && <rect class="drawn" {...outline(boxBetween(drag.from, drag.to))} />}
      </svg>
      <figcaption>
        <small>
          North is up, and each square is {metres / 8} m. {onDraw && 'Drag with a mouse to draw a zone or a place.'}
        </small>
      </figcaption>
    </figure>
  );
}
