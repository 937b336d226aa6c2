import { Badge, Card } from '../ui/page.tsx';
import { type Fight, nameIn } from './scene.ts';

/** What each storyteller answered to the six questions about a death. */
export function Fates({ fight }: { fight: Fight }) {
  return (
    <>
      {fight.fates
        .filter(({ questions }) => questions.length > 0)
        .map(({ character, storyteller, questions }) => (
          <Card
            key={character}
            title={`${nameIn(fight, storyteller ?? '')}'s answers about ${nameIn(fight, character)}`}
          >
            <ul class="rows">
              {questions.map(({ question, yes }) => (
                <li key={question}>
                  <span>{question}</span>
                  <Badge tone={yes ? 'good' : 'warn'}>{yes ? 'Yes' : 'No'}</Badge>
                </li>
              ))}
            </ul>
          </Card>
        ))}
    </>
  );
}
