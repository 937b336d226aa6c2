/** Where a player says what they usually do. Each change is saved as it is made. */
import type { Client, Reply } from '../api/client.ts';
import { refresh, useLoad } from '../api/queries.ts';
import { Card } from '../ui/page.tsx';
import { toast } from '../ui/toast.tsx';

type Answer = Reply<'GET ~/player-page/standing-answers'>['answers'][number];
type Change = { when?: NonNullable<Answer['when']>; picks?: string[] };

function Picks({ answer: { name, options, picks }, save }: { answer: Answer; save(change: Change): void }) {
  const shown = [...picks, ''].slice(0, options.length);
  return (
    <>
      {shown.map((pick, at) => (
        <select
          key={`${at} ${pick}`}
          aria-label={`${name}: pick ${at + 1}`}
          value={pick}
          onChange={({ currentTarget: { value } }) => save({ picks: picks.toSpliced(at, 1, value).filter(Boolean) })}
        >
          <option value="">{at === 0 ? 'Ask me' : 'Then ask me'}</option>
          {options.map(({ id, label }) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
        </select>
      ))}
    </>
  );
}

/** `version` changes whenever the answers may have. */
export function StandingAnswers({ api, version }: { api: Client; version: unknown }) {
  const { data } = useLoad([api.token, 'standing answers', version], () =>
    api.call('GET ~/player-page/standing-answers'),
  );
  if (!data || data.answers.length === 0) return null;
  const saver =
    ({ move, name }: Answer) =>
    (change: Change) =>
      api
        .call('POST ~/player-page/standing-answers', { body: { move, ...change } })
        .then(
          () => toast(`Saved for ${name}.`),
          (failure: Error) => toast(`Not saved. ${failure.message}`),
        )
        .then(refresh);
  return (
    <Card title="Standing answers">
      <p class="quiet">Say what you usually do, and the fight will not stop to ask. Nobody else sees these.</p>
      <ul class="rows">
        {data.answers.map((answer) => (
          <li key={answer.move}>
            <strong>{answer.name}</strong>
            <div class="buttons">
              {answer.whens.length > 0 && (
                <select
                  aria-label={`${answer.name}: when it is offered`}
                  value={`${answer.when}`}
                  onChange={({ currentTarget }) =>
                    saver(answer)({ when: answer.whens[currentTarget.selectedIndex]?.value })
                  }
                >
                  {answer.whens.map(({ value, label }) => (
                    <option key={value} value={`${value}`}>
                      Offer it: {label.toLowerCase()}
                    </option>
                  ))}
                </select>
              )}
              <Picks answer={answer} save={saver(answer)} />
            </div>
          </li>
        ))}
      </ul>
    </Card>
  );
}
