import { useState } from 'preact/hooks';
import type { Client, Reply } from '../api/client.ts';
import { useRead } from '../api/queries.ts';
import { Form } from '../form/form.tsx';
import { fields, type Schema, type Values } from '../form/schema.ts';
import { Card, Note } from '../ui/page.tsx';

type Question = Reply<'GET ~/player-page/questions'>['questions'][number];

interface NewCharacterProps {
  api: Client;
  games: { id: string; name: string }[];
  title: string;
  onDone(): void;
}

function fieldFor({ text, choices }: Question): Schema {
  const [title, ...more] = text.split('\n').reverse();
  const options = choices?.map(({ value, label, note }) => ({ value, label: note ? `${label}: ${note}` : label }));
  return { type: 'string', title, description: more.reverse().join(' ') || undefined, options };
}

/** Each question appears once the choice before it is made. */
export function NewCharacter({ api, games, title, onDone }: NewCharacterProps) {
  const first = games[0]?.id ?? '';
  const [chosen, setChosen] = useState<Values>({ game: first });
  const { data, failure } = useRead(api, 'GET ~/player-page/questions', { query: { game: first, ...chosen } });
  const questions = data?.questions ?? [];
  const only = (values: Values, asked: Question[]): Values & { game: string } => ({
    ...Object.fromEntries(asked.map(({ name }) => [name, values[name]])),
    game: String(values.game ?? first),
  });
  const game = {
    type: 'string',
    title: 'Which game?',
    options: games.map(({ id, name }) => ({ value: id, label: name })),
  };
  const schema = fields(
    { ...(games.length > 1 && { game }), ...Object.fromEntries(questions.map((one) => [one.name, fieldFor(one)])) },
    questions.filter(({ optional }) => optional).map(({ name }) => name),
  );
  return (
    <Card title={title}>
      {failure && <Note tone="bad">{failure.message}</Note>}
      <Form
        schema={schema}
        initial={{ game: first }}
        submit="Make this character"
        done="Your character is made. Touch your HUD to play."
        onEdit={(values) =>
          setChosen(
            only(
              values,
              questions.filter(({ choices }) => choices),
            ),
          )
        }
        onSubmit={(values) => api.call('POST ~/player-page/characters', { body: only(values, questions) }).then(onDone)}
      />
    </Card>
  );
}
