import type { Reply } from '../api/client.ts';
import { useRead } from '../api/queries.ts';
import { PersonHistory } from '../community/history.tsx';
import { fromLocal, timeField } from '../community/local-time.ts';
import { Ask } from '../form/form.tsx';
import { fields, text } from '../form/schema.ts';
import { go } from '../shell/address.ts';
import { useSim } from '../shell/sim-context.ts';
import { Do } from '../ui/buttons.tsx';
import { Card, Note, Page } from '../ui/page.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { ago, dateAndTime } from '../ui/words.ts';
import { Activity } from './activity.tsx';
import { CharacterRows } from './characters.tsx';
import { isAvatar, playerName } from './player-name.ts';
import { PlayerPicker } from './player-picker.tsx';

type Person = Reply<'GET ~/people/:avatar'>;

const STATUS = { ic: 'In character', ooc: 'Out of character', away: 'Away' };

function Sanctions({ person }: { person: Person }) {
  const { api, href } = useSim();
  const { avatar } = person;
  const name = playerName(person);
  async function erase({ word }: { word: string }): Promise<void> {
    if (word.trim().toLowerCase() !== 'erase') throw new Error('Type the word "erase" to go on.');
    await api.call('DELETE ~/people/:avatar', { avatar, basedOn: { banned: person.banned } });
    go(href('players'));
  }
  return (
    <>
      {person.banned ? (
        <Do
          work={() => api.call('DELETE ~/people/:avatar/ban', { avatar, basedOn: { banned: person.banned } })}
          done="The ban is lifted."
        >
          Lift the ban
        </Do>
      ) : (
        <Ask<{ reason: string; until?: string }>
          label="Ban"
          title={`Ban ${name}?`}
          look="danger"
          schema={fields(
            {
              reason: text('Reason', 300, 'Their HUD tells them this.'),
              until: timeField('Until', 'Empty for a ban that lasts until you lift it.'),
            },
            ['until'],
          )}
          onSubmit={({ reason, until }) =>
            api.call('PUT ~/people/:avatar/ban', {
              avatar,
              body: { reason, until: until ? fromLocal(until) : null },
              basedOn: { banned: null },
            })
          }
        >
          Their HUD stops working in this sim. Their characters are kept.
        </Ask>
      )}
      <Ask
        label="Erase"
        title={`Erase ${name}?`}
        look="danger"
        schema={fields({ word: text('Type "erase" to confirm', 20) })}
        done="They are erased."
        onSubmit={erase}
      >
        For someone who asks to be forgotten. Their username, UUID, position, keys and characters' names are removed for
        good. Old fights still check out. You then see where other people's words still name them.
        {person.banned && <strong> They stay banned, though the reason is erased too.</strong>}
      </Ask>
    </>
  );
}

function Alts({ person: { avatar, alts } }: { person: Person }) {
  const { api, href, may } = useSim();
  const picker = (
    <PlayerPicker
      label="Link an alt"
      look="small"
      lead="Which avatar is the same person?"
      except={[avatar, ...alts.map((alt) => alt.avatar)]}
      onPick={(alt) => api.call('POST ~/people/:avatar/alts', { avatar, body: { avatar: alt } })}
    />
  );
  return (
    <Card title="Linked alts" actions={may('admin') && picker}>
      <p class="quiet">
        {alts.length === 0 && 'None. '}Of avatars that are linked as one person, only one can join a fight.
      </p>
      {alts.length > 0 && (
        <ul class="rows">
          {alts.map((alt) => (
            <li key={alt.avatar}>
              <a href={href('players', alt.avatar)}>{playerName(alt)}</a>
              {may('admin') && (
                <Do
                  look="small"
                  work={() => api.call('DELETE ~/people/:avatar/alts', { avatar: alt.avatar })}
                  done="Unlinked."
                >
                  Unlink
                </Do>
              )}
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}

export function PersonPage({ avatar }: { avatar: string }) {
  const { api, href, may, now } = useSim();
  const load = useRead(api, 'GET ~/people/:avatar', { avatar });
  return (
    <Loaded load={load}>
      {(person) => (
        <Page
          title={playerName(person)}
          back={['All players', href('players')]}
          lead={person.seenAt ? `${STATUS[person.status]} · seen ${ago(person.seenAt, now())}` : 'Not seen lately'}
          actions={may('admin') && <Sanctions person={person} />}
        >
          {person.banned && <Note tone="warn">Banned: {person.banned}</Note>}
          <Card title="Characters">
            {person.characters.length > 0 ? (
              <CharacterRows characters={person.characters} />
            ) : (
              <Empty title="No character yet" />
            )}
          </Card>
          <PersonHistory avatar={avatar} />
          <Alts person={person} />
          {isAvatar(person.avatar) && <Activity avatar={person.avatar} />}
          <small>
            Known since {dateAndTime(person.createdAt)}.{' '}
            {isAvatar(person.avatar) ? `UUID ${person.avatar}` : 'They have had no HUD yet.'}
          </small>
        </Page>
      )}
    </Loaded>
  );
}
