/** The buttons under each part of a game. */
import { createContext } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import { listed } from '../../../src/rules/core/text.ts';
import { Ask } from '../form/form.tsx';
import { MannerContext, type PartProps } from '../form/manner.ts';
import { fields, text } from '../form/schema.ts';
import { plain } from '../ui/words.ts';
import { parts, schemaAt, valueAt } from './definition-schema.ts';
import { copied, removed, usersOf } from './part-edits.ts';
import { type Draft, renamed } from './renaming.ts';

export const DraftContext = createContext<[Draft, (draft: Partial<Draft>) => void]>([
  { game: {}, renames: {} },
  () => {},
]);

const GOING: Record<string, string> = {
  stats: 'Bonuses to it go with it, and players get back the points that they spent on it.',
  moves: 'Whatever grants it does so no longer.',
};

function Remove({ path, name }: PartProps) {
  const [[{ game }, edit], manner] = [useContext(DraftContext), useContext(MannerContext)];
  const titleOf = (part: string): string => manner?.dress(schemaAt(game, [part]), [part]).title ?? plain(part);
  const users = useMemo(() => usersOf(game, path, titleOf), [game]);
  if (users.length === 0)
    return (
      <button type="button" class="small danger" onClick={() => edit({ game: removed(game, path) })}>
        Remove {name}
      </button>
    );
  const options = parts(valueAt(game, path.slice(0, -1))).filter(({ value }) => value !== path.at(-1));
  const isNeeded = usersOf(removed(game, path), path).length > 0;
  const successor = { type: 'string', title: 'In its place', options, empty: 'Nothing: I will change those rules' };
  return (
    <Ask<{ successor?: string }>
      label={`Remove ${name}`}
      submit="Remove"
      look="small danger"
      schema={fields(isNeeded && options.length > 0 ? { successor } : {}, ['successor'])}
      onSubmit={async ({ successor }) => edit({ game: removed(game, path, successor) })}
    >
      It is used by {listed(users)}. {GOING[path[0] ?? '']}
    </Ask>
  );
}

export function PartButtons(props: PartProps) {
  const { path, name, most } = props;
  const [draft, edit] = useContext(DraftContext);
  return (
    <>
      <Ask<{ name: string }>
        label={`Rename ${name}`}
        submit="Rename"
        look="small"
        schema={fields({ name: text('New name', most) })}
        initial={{ name }}
        onSubmit={async ({ name }) => edit(renamed(draft, path, name.trim()))}
      >
        Every rule that uses it follows, and characters keep what they have.
      </Ask>
      {['moves', 'statuses', 'checks', 'entries'].includes(path.at(-2) ?? '') && (
        <Ask<{ name: string }>
          label={`Copy ${name}`}
          submit="Copy"
          look="small"
          schema={fields({ name: text("The copy's name", most) })}
          onSubmit={async ({ name }) => edit({ game: copied(draft.game, path, name.trim()) })}
        />
      )}
      <Remove {...props} />
    </>
  );
}
