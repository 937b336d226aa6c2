import { server } from '../api/server.ts';
import { SERVER, useTokens } from '../api/session.ts';
import { Ask, Form } from '../form/form.tsx';
import { fields, text } from '../form/schema.ts';
import { go } from '../shell/address.ts';
import { useSim } from '../shell/sim-context.ts';
import { Do, saveFile } from '../ui/buttons.tsx';
import { Card, Page } from '../ui/page.tsx';
import { addressFrom } from './public-address.ts';

const NEW_ADDRESS = fields({ address: text("The new server's address", 150) });

function Moving() {
  const { api, about } = useSim();
  const { movedTo, moveHeld } = about;
  const move =
    (hold: boolean) =>
    async ({ address }: { address: string }): Promise<unknown> =>
      api.call('PUT ~/moved', { body: { address: addressFrom(address), hold } });
  const callOff = (
    <Ask label="Call off the move" done="This copy takes changes again." onSubmit={() => api.call('DELETE ~/moved')}>
      This copy takes changes again. Scripts that have already learned the new address stay there.
    </Ask>
  );
  if (movedTo && !moveHeld)
    return (
      <Card title="This sim has moved">
        <p>
          Every script that calls here is sent on to {movedTo}. Keep this server running until your players have all
          been in.
        </p>
        {callOff}
      </Card>
    );
  return (
    <Card title="Move to another server">
      <ol class="bullets">
        <li>Hold play here, so that no move is left behind.{movedTo && <strong> Done.</strong>}</li>
        <li>Download a backup.</li>
        <li>Sign in to the new server, and choose Restore from a backup.</li>
        <li>Send the HUDs on. Each learns the new address when it next calls in, so nobody needs a new one.</li>
      </ol>
      {movedTo ? (
        <div class="buttons">
          <Ask
            key="send"
            label="Send the HUDs on"
            look="danger"
            schema={NEW_ADDRESS}
            initial={{ address: movedTo }}
            onSubmit={move(false)}
          >
            Check the address with care: a HUD that learns it keeps it, and does not ask here again.
          </Ask>
          {callOff}
        </div>
      ) : (
        <Ask key="hold" label="Hold play for a move" submit="Hold play" schema={NEW_ADDRESS} onSubmit={move(true)}>
          Nobody can play until you send the HUDs on, or call the move off.
        </Ask>
      )}
    </Card>
  );
}

/** Only for the server's owner. */
function Deleting() {
  const { about } = useSim();
  const token = useTokens().get(SERVER);
  if (!token) return null;
  const remove = async ({ id }: { id: string }): Promise<void> => {
    if (id.trim() !== about.id) throw new Error(`Type "${about.id}" to go on.`);
    await server.delete(token, about.id);
    go('#/new-sim', 'replace');
  };
  return (
    <Card title="Delete the sim">
      <p>
        To go back to an earlier backup, or to bring the sim back from another server, delete this copy and then
        restore.
      </p>
      <Ask
        label="Delete the sim"
        title={`Delete ${about.name}?`}
        look="danger"
        schema={fields({ id: text(`Type "${about.id}" to confirm`, 64) })}
        done={`${about.name} is deleted.`}
        onSubmit={remove}
      >
        Every character, fight, rule and key goes for good, and its HUDs stop working. Download a backup first.
      </Ask>
    </Card>
  );
}

export function Backup() {
  const { api, about } = useSim();
  const download = async (): Promise<void> =>
    saveFile(`${about.id}-${new Date().toISOString().slice(0, 10)}.ndjson`, await api.download('GET ~/export'));
  return (
    <Page title="Backup and moving" lead="Your sim belongs to you, and fits in one file.">
      <Card title="Backup">
        <p>The file holds every character, fight, rule and key. Keep it somewhere private.</p>
        <Do look="primary" work={download} done="The backup is downloaded.">
          Download a backup
        </Do>
      </Card>
      <Moving />
      <Card title="Rename the sim">
        <Form<{ name: string }>
          schema={fields({ name: text('Name', 60) })}
          current={{ name: about.name }}
          submit="Rename"
          done="Renamed."
          onSubmit={(body, _, basedOn) => api.call('PATCH ~', { body, basedOn })}
        />
      </Card>
      <Deleting />
    </Page>
  );
}
