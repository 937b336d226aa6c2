/** A HUD's face, from the same tiles that its script paints on prims. */
import type { CSSProperties } from 'preact';
import { COLOURS, readPaint, type Tile } from '../../../src/hud/face/tiles.ts';
import { Countdown } from '../ui/countdown.tsx';
import { type HudRequest, labelOf, type Painted } from './hud-reply.ts';

interface FaceProps {
  face: Painted;
  /** The label of the button to point out. */
  suggested: string | undefined;
  onSend(request: HudRequest): void;
}

const NO_BOX = [0, 0, 1, 1, 0] as const;

export function Face({ face: { paint, press, until }, suggested, onSend }: FaceProps) {
  const tiles = readPaint(paint);
  const [left, top, width, height] = tiles[0]?.box ?? NO_BOX;
  const styleOf = ({ box = [...NO_BOX], tint, ink, text }: Tile): CSSProperties => ({
    left: `${((box[0] - left) / width) * 100}%`,
    top: `${((box[1] - top) / height) * 100}%`,
    width: `${(box[2] / width) * 100}%`,
    height: `${(box[3] / height) * 100}%`,
    background: `#${tint}`,
    ...(text !== undefined && ink && { color: `#${ink}` }),
  });
  const label = ({ name, text = '' }: Tile) =>
    name === 'clock' && until ? <Countdown until={until} now={Date.now} /> : text.replace('[Practice] ', '');
  return (
    <div class="face hud-buttons" style={{ aspectRatio: `${width} / ${height}` }}>
      {tiles.map((tile) => {
        const { name, pick, text = '' } = tile;
        if (!pick)
          return (
            <div key={name} class={name} style={styleOf(tile)}>
              <span>{label(tile)}</span>
            </div>
          );
        const plain = name === 'cog' ? 'Cog' : labelOf(tile);
        return (
          <button
            key={name}
            type="button"
            class={plain === suggested ? 'suggested' : name}
            style={styleOf(tile)}
            aria-label={plain}
            aria-description={text.split('\n')[1]}
            aria-disabled={tile.ink === COLOURS.fadedInk || undefined}
            // The second half of a double click would land on the next face.
            onClick={({ detail }) => detail < 2 && onSend({ command: 'click', token: press, pick })}
          >
            {text}
          </button>
        );
      })}
    </div>
  );
}
