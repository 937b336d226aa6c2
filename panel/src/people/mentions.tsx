import { useRead } from '../api/queries.ts';
import { Ask } from '../form/form.tsx';
import { fields, text } from '../form/schema.ts';
import { useSim } from '../shell/sim-context.ts';
import { Do } from '../ui/buttons.tsx';
import { Card } from '../ui/page.tsx';

/** Shown only while there are any. */
export function Mentions() {
  const { api } = useSim();
  const mentions = useRead(api, 'GET ~/mentions').data?.items ?? [];
  if (mentions.length === 0) return null;
  return (
    <Card title="These may still name someone who was erased">
      <p class="quiet">Other people wrote them, so Obelisk has not changed them. Reword each one, or leave it.</p>
      <ul class="rows">
        {mentions.map((mention) => (
          <li key={mention.id}>
            <div>
              {mention.text}
              <p class="quiet">
                {mention.where.join(' · ')}
                {!mention.editable && '. Edit it on its own page.'}
              </p>
            </div>
            <div class="buttons">
              {mention.editable && (
                <Ask<{ text: string }>
                  label="Reword"
                  look="small"
                  submit="Save"
                  done="Reworded."
                  schema={fields({ text: text('Words', 1000) })}
                  initial={{ text: mention.text }}
                  onSubmit={(body) => api.call('PUT ~/mentions/:id', { id: mention.id, body })}
                />
              )}
              <Do look="small" work={() => api.call('DELETE ~/mentions/:id', { id: mention.id })}>
                Leave it
              </Do>
            </div>
          </li>
        ))}
      </ul>
    </Card>
  );
}
