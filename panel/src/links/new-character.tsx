import { useEffect, useState } from 'preact/hooks';
import type { Client, Reply } from '../api/client.ts';
import { useRead } from '../api/queries.ts';
import { Form } from '../form/form.tsx';
import { fields, type Schema, type Values } from '../form/schema.ts';
import { Card, Note } from '../ui/page.tsx';
import { toast } from '../ui/toast.tsx';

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

const onlyAnswer = ({ choices, optional }: Question): unknown =>
  choices?.length === 1 && !optional ? choices[0]?.value : undefined;

/** Gives a question its only answer. Or empties one that an earlier answer has ruled out, so that it is asked again. */
function Settle({ question, fill }: { question: Question | undefined; fill(values: Values): void }) {
  const [name, only] = [question?.name, question && onlyAnswer(question)];
  useEffect(() => (name ? fill({ [name]: only }) : undefined), [name, only]);
  return null;
}

/** Each question appears once the choice before it is made. */
export function NewCharacter({ api, games, title, onDone }: NewCharacterProps) {
  const first = games[0]?.id ?? '';
  // Also those of questions that are not shown just now, since their answers come back with them.
  const [chosen, setChosen] = useState<Values>({ game: first });
  const { data, failure } = useRead(api, 'GET ~/player-page/questions', { query: { game: first, ...chosen } });
  const questions = data?.questions ?? [];
  const answersTo = (asked: Question[], values: Values): Values & { game: string } => ({
    ...Object.fromEntries(asked.map(({ name }) => [name, values[name]])),
    game: String(values.game ?? first),
  });
  const picked = questions.filter(({ choices }) => choices);
  const ruledOut = picked.find(
    ({ name, choices }) => chosen[name] !== undefined && !choices?.some(({ value }) => value === chosen[name]),
  );
  const settled = picked.find((one) => chosen[one.name] === undefined && onlyAnswer(one) !== undefined);
  async function make(values: Values): Promise<void> {
    await api.call('POST ~/player-page/characters', { body: answersTo(questions, values) });
    const view = await api.call('GET ~/player-page/now').catch(() => undefined);
    toast(`Your character is made.${view?.heldBack === null ? ' Touch your HUD to play.' : ''}`);
    onDone();
  }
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
        above={(fill) => <Settle question={ruledOut ?? settled} fill={fill} />}
        onEdit={(values) => setChosen({ ...chosen, ...answersTo(picked, values) })}
        onSubmit={make}
      />
    </Card>
  );
}
