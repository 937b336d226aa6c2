import { Ask } from '../form/form.tsx';
import { fields, text } from '../form/schema.ts';
import { useSim } from '../shell/sim-context.ts';

/** The queue's buttons for a character that waits to be approved. */
export function Approve({ id }: { id: string }) {
  const { api, href } = useSim();
  const decide = (approved: boolean) => (filled: { remark?: string }) =>
    api.call('POST ~/characters/:id/approval', { id, body: { approved, ...filled } });
  return (
    <>
      <a class="button small" href={href('characters', id)}>
        Read the sheet
      </a>
      <Ask
        label="Approve"
        look="small"
        schema={fields({ remark: text('Remark', 300, 'Told to the player. You may leave it empty.') }, ['remark'])}
        done="Approved."
        onSubmit={decide(true)}
      />
      <Ask
        label="Send back"
        look="small"
        schema={fields({ remark: text('What to change', 300, 'Told to the player, who can then ask again.') })}
        done="Sent back."
        onSubmit={decide(false)}
      />
    </>
  );
}
