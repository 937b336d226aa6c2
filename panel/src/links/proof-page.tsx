import { findings, headline, type Verdict } from '../../../src/rules/core/verdict.ts';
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

function Finding({ verdict }: { verdict: Verdict }) {
  const { holds, problem, loadedDice } = verdict;
  if (!holds)
    return (
      <div class="verdict bad" role="alert">
        <h2>{headline(verdict)}</h2>
        <p>{problem}</p>
      </div>
    );
  return (
    <>
      <div class="verdict good">
        <h2>{headline(verdict)}</h2>
        <p>Your browser has just checked it.</p>
        <ul>
          {findings({ ...verdict, loadedDice: 0, dice: verdict.dice - loadedDice }).map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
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
                dice that were sealed then. A seal is the start of the SHA-256 of a seed, and every die follows from
                that seed: <code>{listed(record.seeds)}</code>.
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
