import type { ShownCharacter } from '../../../src/sim/people/characters.ts';
import type { Seen } from '../api/based-on.ts';
import { useRead } from '../api/queries.ts';
import { Ask } from '../form/form.tsx';
import { fields, text } from '../form/schema.ts';
import { useSim } from '../shell/sim-context.ts';
import { Badge } from '../ui/page.tsx';

export function Unapproved({ character: { approval } }: { character: ShownCharacter }) {
  return approval === 'approved' ? null : (
    <Badge tone="warn">{approval === 'waiting' ? 'To approve' : 'Sent back'}</Badge>
  );
}

/** Each dialog shows the sheet, and decides nothing if its player has changed it since, or other staff have decided. */
export function Decide({ character: { id, name, summary, approval } }: { character: ShownCharacter }) {
  const { api } = useSim();
  const decide = (approved: boolean) => (filled: { remark?: string }, _: unknown, basedOn: Seen) =>
    api.call('POST ~/characters/:id/approval', { id, basedOn, body: { approved, ...filled } });
  const shared = {
    look: 'small' as const,
    basedOn: { approval, name, summary },
    above: () => <p class="lines">{summary.join('\n')}</p>,
  };
  return (
    <>
      <Ask
        {...shared}
        label="Approve"
        title={`Approve ${name}?`}
        schema={fields({ remark: text('Remark', 300, 'Told to the player. You may leave it empty.') }, ['remark'])}
        done="Approved."
        onSubmit={decide(true)}
      />
      {approval !== 'sent-back' && (
        <Ask
          {...shared}
          label="Send back"
          title={`Send ${name} back?`}
          schema={fields({ remark: text('What to change', 300, 'Told to the player, who can then ask again.') })}
          done="Sent back."
          onSubmit={decide(false)}
        />
      )}
    </>
  );
}

/** The queue's buttons for a character that waits to be approved. */
export function Approve({ id }: { id: string }) {
  const { api, href } = useSim();
  const { data: character } = useRead(api, 'GET ~/characters/:id', { id });
  return (
    <>
      <a class="button small" href={href('characters', id)}>
        Read the sheet
      </a>
      {character && <Decide character={character} />}
    </>
  );
}
