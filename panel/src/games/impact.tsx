import type { Impact } from '../../../src/features/own-games/changing.ts';
import { Badge, Note } from '../ui/page.tsx';
import { capitalized, counted } from '../ui/words.ts';

/** What saving a change to a game would do, from its dry run. */
export function ImpactOf({ impact: { changed, touched, characters, fights, problems } }: { impact: Impact }) {
  if (!changed) return <p>The game is like that already.</p>;
  return (
    <>
      <p>
        {touched > 0
          ? `It touches ${counted(touched, 'character')}, whose players are told.`
          : 'It touches no character.'}{' '}
        {fights > 0 && `${counted(fights, 'fight')} under way will keep the old rules.`}
      </p>
      {problems.map((problem) => (
        <Note key={problem} tone="warn">
          {problem}
        </Note>
      ))}
      <ul class="rows">
        {characters.map(({ id, name, changes, fighting }) => (
          <li key={id}>
            <div>
              <strong>{name}</strong> {fighting && <Badge>After their fight</Badge>}
              <p class="quiet">{changes.map(capitalized).join('. ')}.</p>
            </div>
          </li>
        ))}
      </ul>
      {touched > characters.length && <p class="quiet">And {touched - characters.length} more.</p>}
    </>
  );
}
