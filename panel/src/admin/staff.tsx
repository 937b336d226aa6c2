import { useState } from 'preact/hooks';
import type { Role } from '../../../src/store/tables.ts';
import type { Seen } from '../api/based-on.ts';
import type { Body, Item } from '../api/client.ts';
import { useRead } from '../api/queries.ts';
import { Ask } from '../form/form.tsx';
import { fields, type Schema, text } from '../form/schema.ts';
import { PlayerPicker } from '../people/player-picker.tsx';
import { ROLE_NAMES, useSim } from '../shell/sim-context.ts';
import { Do, Handout } from '../ui/buttons.tsx';
import { Modal } from '../ui/modal.tsx';
import { Badge, Card, Page } from '../ui/page.tsx';
import { Empty, Listed } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';
import { counted, dateAndTime } from '../ui/words.ts';

type Member = Item<'GET ~/staff'>;

interface Invitation {
  name: string;
  url: string;
  expiresAt: number;
}

const POWERS: Record<Role, string> = {
  dm: 'Runs fights and tables, answers calls, and corrects sheets.',
  admin: 'Also changes the rules, the map and the settings, bans players, and invites DMs.',
  owner: 'Also manages admins, downloads backups, and moves the sim.',
};

const roleField = (owner: boolean): Schema => ({
  default: 'dm',
  options: Object.entries(ROLE_NAMES).flatMap(([value, label]) => (owner || value === 'dm' ? { value, label } : [])),
});

function Manage({ member, onInvite }: { member: Member; onInvite(invitation: Invitation): void }) {
  const { id, name, role } = member;
  const { api, may } = useSim();
  const change = (body: Body<'PATCH ~/staff/:id'>, basedOn: Seen): Promise<unknown> =>
    api.call('PATCH ~/staff/:id', { id, body, basedOn });
  return (
    <>
      <Do
        look="small"
        work={async () => onInvite({ name, ...(await api.call('POST ~/staff/:id/invitation', { id })) })}
      >
        New link
      </Do>
      {may('owner') && (
        <Ask
          label="Role"
          title={`${name}'s role`}
          submit="Save"
          look="small"
          schema={fields({ role: roleField(true) })}
          current={{ role }}
          onSubmit={(body, _, seen) => change(body, seen)}
        />
      )}
      <PlayerPicker
        label="Avatar"
        look="small"
        lead={`Which avatar is ${name}? What they do to their own fights is then flagged in the audit log. Pairing a HUD sets this too.`}
        onPick={(avatar) => change({ avatar }, { avatar: member.avatar })}
      />
      <Ask
        label="Revoke"
        title={`Revoke ${name}?`}
        look="small danger"
        done={`${name} is revoked.`}
        onSubmit={() => api.call('DELETE ~/staff/:id', { id, basedOn: { role } })}
      >
        They are signed out at once, and their paired HUDs lose their powers. They can still play. Their links to the
        practice table end, and the practice sim gets a new enrollment key.
      </Ask>
    </>
  );
}

function Standing({ member: { revokedAt, joined, invitedUntil } }: { member: Member }) {
  if (revokedAt) return <Badge tone="bad">Revoked</Badge>;
  if (joined) return <Badge tone="good">Member</Badge>;
  return <Badge tone="warn">{invitedUntil ? 'Invited, link not used yet' : 'Invitation expired'}</Badge>;
}

export function Staff() {
  const { api, may, href } = useSim();
  const load = useRead(api, 'GET ~/staff');
  const [invitation, setInvitation] = useState<Invitation>();
  const invite = (
    <Ask<Body<'POST ~/staff'>>
      label="Invite someone"
      submit="Make the link"
      look="primary"
      schema={fields({ name: text('Name', 60, 'As the audit log will show it.'), role: roleField(may('owner')) })}
      onSubmit={async (body) => setInvitation({ name: body.name, ...(await api.call('POST ~/staff', { body })) })}
    />
  );
  const manageable = ({ role, revokedAt, runsServer }: Member): boolean =>
    !revokedAt && !runsServer && (role === 'dm' || may('owner'));
  return (
    <Page title="Staff" lead="There are no passwords: each person signs in with a link from you." actions={invite}>
      {invitation && (
        <Modal title={`Send this to ${invitation.name}`} onClose={() => setInvitation(undefined)}>
          <Handout label="Invitation link" text={invitation.url} />
          <p class="quiet">
            Send it in private. It signs in one browser, once, until {dateAndTime(invitation.expiresAt)}, and is not
            shown again.
          </p>
          <div class="buttons form-foot">
            <button type="button" onClick={() => setInvitation(undefined)}>
              Close
            </button>
          </div>
        </Modal>
      )}
      <Card>
        <Listed pages={load} empty={<Empty title="Only you, so far">Invite the people who run fights with you.</Empty>}>
          {(items) => (
            <Table
              rows={items}
              keyOf={({ id }) => id}
              columns={{
                Name: ({ name, avatar }) => (avatar ? <a href={href('players', avatar)}>{name}</a> : name),
                Role: ({ role }) => ROLE_NAMES[role],
                State: (member) => <Standing member={member} />,
                Paired: ({ pairedHuds }) => (pairedHuds ? counted(pairedHuds, 'HUD') : 'No'),
              }}
              actions={(member) => manageable(member) && <Manage member={member} onInvite={setInvitation} />}
            />
          )}
        </Listed>
      </Card>
      <Card title="The roles">
        <dl class="facts">
          {(Object.keys(POWERS) as Role[]).map((role) => (
            <div key={role}>
              <dt>{ROLE_NAMES[role]}</dt>
              <dd>{POWERS[role]}</dd>
            </div>
          ))}
        </dl>
      </Card>
    </Page>
  );
}
