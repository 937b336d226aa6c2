import type { ShownScene } from '../../../src/sim/play/show-scene.ts';
import { Badge } from '../ui/page.tsx';
import { counted } from '../ui/words.ts';
import { isFight, isTable } from './scene.ts';

export function SceneState({ scene }: { scene: ShownScene }) {
  if (isFight(scene) && scene.voided) return <Badge>Voided</Badge>;
  if (scene.over) return <Badge>{isTable(scene) ? 'Nobody seated' : 'Ended'}</Badge>;
  if (scene.unreadable) return <Badge tone="bad">Set aside</Badge>;
  if (scene.pause) return <Badge tone="warn">Paused by {scene.pause.by}</Badge>;
  if (isTable(scene)) return <Badge tone="good">{counted(scene.seated.length, 'seat')} taken</Badge>;
  return <Badge tone="good">{scene.phase === 'running' ? `Round ${scene.round}` : 'Gathering'}</Badge>;
}
