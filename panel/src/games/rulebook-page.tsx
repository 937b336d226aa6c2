import { clientOf } from '../api/client.ts';
import { useRead } from '../api/queries.ts';
import { Outside } from '../shell/outside.tsx';
import { Page } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { Book } from './book.tsx';

export function RulebookPage({ sim, game }: { sim: string; game: string }) {
  const load = useRead(clientOf(sim, game), 'GET ~/rulebook');
  return (
    <Outside wide sim={load.data?.sim}>
      {load.failure?.status === 401 ? (
        <Page
          title="This rulebook is not public"
          lead="Check that all of the link was copied, or ask the sim's staff."
        />
      ) : (
        <Loaded load={load}>
          {(book) => (
            <Page
              title={book.name}
              lead={`The rulebook of ${book.sim}. It is made from the rules that your HUD plays by.`}
            >
              <Book {...book} />
            </Page>
          )}
        </Loaded>
      )}
    </Outside>
  );
}
