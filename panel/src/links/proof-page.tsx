import type { Verdict } from '../../../src/rules/core/verify.ts';
import { clientOf } from '../api/client.ts';
import { useLoad } from '../api/queries.ts';
import { Log } from '../scenes/log.tsx';
import { Outside } from '../shell/outside.tsx';
import { saveFile } from '../ui/buttons.tsx';
import { Card, Note, Page } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { counted, dateAndTime, listed } from '../ui/words.ts';
import { DeadLink } from './kept-link.tsx';

/** As much of a seal as is said in chat. */
const SEAL_LETTERS = 16;

function Finding({ verdict: { holds, problem, dice, loadedDice, entries, replayed } }: { verdict: Verdict }) {
  if (!holds)
    return (
      <div class="verdict bad" role="alert">
        <h2>This record does not hold</h2>
        <p>{problem}</p>
      </div>
    );
  return (
    <>
      <div class="verdict good">
        <h2>This record holds</h2>
        <p>
          Your browser rolled {counted(dice - loadedDice, 'die', 'dice')} again from the sealed seed, and played{' '}
          {counted(replayed, 'step')} again by the rules. All came out as recorded.
          {replayed < entries &&
            ` The other ${entries - replayed} are from another version of the rules, so only their dice were checked.`}
        </p>
      </div>
      {loadedDice > 0 && (
        <Note tone="warn">
          This was practice, and staff chose {counted(loadedDice, 'die', 'dice')} in advance. Those are marked Loaded.
        </Note>
      )}
    </>
  );
}

export function ProofPage({ sim, code }: { sim: string; code: string }) {
  const load = useLoad([sim, 'proof', code], async () => {
    const [proof, { checkRecord }] = await Promise.all([
      clientOf(sim, code).call('GET ~/proof'),
      import('./check-record.ts'),
    ]);
    return { ...proof, ...checkRecord(proof.record) };
  });
  if (load.failure?.status === 401)
    return <DeadLink>Check that all of it was copied, or ask the sim's staff for it again.</DeadLink>;
  return (
    <Outside sim={load.data?.sim.name}>
      <Loaded load={load}>
        {({ record, verdict, story }) => (
          <Page
            title={record.practice ? 'The record of a practice fight' : 'The record of a fight'}
            lead={[listed(Object.values(record.names)), story[0] && dateAndTime(story[0].at)]
              .filter(Boolean)
              .join(' · ')}
          >
            <Finding verdict={verdict} />
            <Card title="Check it yourself">
              <p>
                Before the first roll, the server sealed its dice and said the seal in local chat. If your chat log
                shows <code>{listed(verdict.seals.map((seal) => seal.slice(0, SEAL_LETTERS)))}</code>, these are the
                dice that were sealed then.
              </p>
              <p>
                This page comes from the sim's own server. To rely on nothing of theirs, give the record to{' '}
                <code>obelisk verify</code>.
              </p>
              <button type="button" onClick={() => saveFile(`${sim}-${record.scene}.json`, JSON.stringify(record))}>
                Download the record
              </button>
            </Card>
            <Card title={verdict.holds ? 'What happened' : 'What happened, as far as it holds'}>
              <Log entries={story} />
            </Card>
          </Page>
        )}
      </Loaded>
    </Outside>
  );
}
