import type { PromptOption } from '../../../src/rules/core/scene.ts';
import { Ask } from '../form/form.tsx';
import { fields, type Schema, text } from '../form/schema.ts';
import { useSim } from '../shell/sim-context.ts';
import { REASON } from './scene.ts';

const MOST_BUTTONS = 3;
const REMARK = fields({ text: text('A word to the player', 300, 'You may leave it empty.') }, ['text']);

interface AnswerProps {
  prompt: { id: string; text: string; character: string | null; pick: number; remark: boolean };
  options: PromptOption[];
  /** The name of the player whom this would overrule. */
  player?: string | undefined;
}

export function Answer({ prompt, options, player }: AnswerProps) {
  const { api } = useSim();
  const why: Record<string, Schema> = player ? { reason: REASON } : {};
  const send = (picks: string[], { text, reason }: Record<string, string>): Promise<unknown> =>
    api.call('POST ~/prompts/:id', {
      id: prompt.id,
      basedOn: { id: prompt.id },
      body: { picks, text, reason, as: prompt.character ?? undefined },
    });

  if (!player && prompt.pick === 1 && options.length > 0 && options.length <= MOST_BUTTONS)
    return (
      <div class="buttons">
        {options.map(({ id, label, note }) => (
          <Ask<Record<string, string>>
            key={id}
            label={label}
            look="small"
            schema={prompt.remark ? REMARK : undefined}
            done="Answered."
            onSubmit={(values) => send([id], values)}
          >
            {prompt.text} {note && `(${label}: ${note})`}
          </Ask>
        ))}
      </div>
    );

  const named = options.map(({ id, label, note }) => ({ value: id, label: note ? `${label} (${note})` : label }));
  const picks = Array.from({ length: options.length > 0 ? prompt.pick : 0 }, (_, at) => `choice-${at + 1}`);
  const asked = picks.map((name) => [name, { options: named, title: picks.length === 1 ? 'Answer' : undefined }]);
  return (
    <Ask<Record<string, string>>
      label={player ? 'Answer for them' : 'Answer'}
      title={player ? `Answer for ${player}` : 'Answer'}
      submit="Answer"
      look="small"
      done="Answered."
      schema={fields({ ...(picks.length > 0 ? Object.fromEntries(asked) : { text: text('Answer', 500) }), ...why })}
      onSubmit={(values) =>
        send(
          picks.flatMap((name) => values[name] ?? []),
          values,
        )
      }
    >
      {prompt.text}
    </Ask>
  );
}
