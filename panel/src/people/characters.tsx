import { useState } from 'preact/hooks';
import type { ShownCharacter } from '../../../src/sim/people/characters.ts';
import { useList } from '../api/queries.ts';
import { Unapproved } from '../community/approve.tsx';
import { Ask } from '../form/form.tsx';
import { fields, text } from '../form/schema.ts';
import { go } from '../shell/address.ts';
import { useSim } from '../shell/sim-context.ts';
import { Badge, Card, Page } from '../ui/page.tsx';
import { Search } from '../ui/search.tsx';
import { Empty, Listed } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';
import { NAME } from './correction.tsx';
import { DeletedCharacters } from './deleted.tsx';
import { isAvatar, playerName } from './player-name.ts';

export function PlayedBy({ character }: { character: ShownCharacter }) {
  const { href } = useSim();
  if (character.npc) return <Badge>NPC</Badge>;
  if (isAvatar(character.avatar)) return <a href={href('players', character.avatar)}>{playerName(character)}</a>;
  return (
    <>
      <a href={href('players', character.username ?? '')}>{character.username}</a> <Badge>No HUD yet</Badge>
    </>
  );
}

export function CharacterRows({ characters }: { characters: ShownCharacter[] }) {
  const { href, game } = useSim();
  return (
    <Table
      rows={characters}
      keyOf={({ id }) => id}
      columns={{
        Name: (character) => (
          <>
            <a href={href('characters', character.id)}>{character.name}</a> <Unapproved character={character} />
          </>
        ),
        Player: (character) => <PlayedBy character={character} />,
        Game: ({ ruleset }) => game(ruleset)?.name,
        Sheet: ({ summary }) => summary[0],
      }}
    />
  );
}

function NewCharacter({ npc }: { npc: boolean }) {
  const { api, schemas, href } = useSim();
  const ruleset = {
    title: 'Game',
    default: (schemas.rulesets.find(({ id }) => id === schemas.usualGame) ?? schemas.rulesets[0])?.id,
    options: schemas.rulesets.map(({ id, name }) => ({ value: id, label: name })),
  };
  const avatar = text('Player', 100, 'Their username, such as ann.smith, or their UUID.');
  return (
    <Ask<{ name: string }>
      label={npc ? 'New NPC' : 'New character'}
      look={npc ? undefined : 'primary'}
      submit="Make the sheet"
      schema={fields({ name: NAME, ruleset, ...(!npc && { avatar }) })}
      onSubmit={async (values) =>
        go(href('characters', (await api.call('POST ~/characters', { body: { ...values, npc } })).id))
      }
    >
      {npc
        ? 'Staff play an NPC from a fight’s page or a paired HUD.'
        : 'Players can also make their own, from the HUD.'}{' '}
      You fill in the sheet next.
    </Ask>
  );
}

export function Characters() {
  const { api } = useSim();
  const [q, setQ] = useState('');
  const [npcs, setNpcs] = useState(false);
  const pages = useList(api, 'GET ~/characters', { query: { q, limit: 50, npc: npcs ? 'true' : undefined } });
  const empty =
    q || npcs ? (
      <Empty title="Nobody matches">Try a part of the name, or the player's username.</Empty>
    ) : (
      <Empty title="No characters yet">Players make theirs from the HUD. An admin can also import a spreadsheet.</Empty>
    );
  return (
    <Page
      title="Characters"
      actions={
        <>
          <NewCharacter npc />
          <NewCharacter npc={false} />
        </>
      }
    >
      <Card>
        <div class="joined">
          <Search label="Search by name or player" onSearch={setQ} />
          <button type="button" aria-pressed={npcs} onClick={() => setNpcs(!npcs)}>
            Only NPCs
          </button>
        </div>
        <Listed pages={pages} empty={empty}>
          {(characters) => <CharacterRows characters={characters} />}
        </Listed>
      </Card>
      {!q && <DeletedCharacters />}
    </Page>
  );
}
