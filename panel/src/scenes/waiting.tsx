import type { ComponentChildren } from 'preact';
import type { ShownPrompt, ShownScene } from '../../../src/sim/play/show-scene.ts';
import { Countdown } from '../ui/countdown.tsx';
import { Card } from '../ui/page.tsx';
import { useLingering } from '../ui/under-dialog.ts';
import { nameIn } from './scene.ts';

interface WaitingProps {
  scene: ShownScene;
  now(): number;
  /** How the reader may answer one, if they may. */
  answer?(prompt: ShownPrompt): ComponentChildren;
}

export function Waiting({ scene, now, answer }: WaitingProps) {
  const prompts = useLingering(scene.prompts, ({ id, character }) => `${id} ${character}`);
  if (prompts.length === 0) return null;
  return (
    <Card title="Waiting for an answer">
      <ul class="rows">
        {prompts.map((prompt) => {
          const { id, character, text, deadline } = prompt;
          return (
            <li key={`${id} ${character}`}>
              <div>
                <strong>{character ? nameIn(scene, character) : 'Staff'}</strong>{' '}
                {deadline && !scene.pause && (
                  <small>
                    has <Countdown until={deadline} now={now} /> left
                  </small>
                )}
                <p class="lines">{text}</p>
              </div>
              {answer?.(prompt)}
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
