import { server } from '../api/server.ts';
import { SERVER, useTokens } from '../api/session.ts';
import { Ask, Form } from '../form/form.tsx';
import { fields, text } from '../form/schema.ts';
import { go } from '../shell/address.ts';
import { useSim } from '../shell/sim-context.ts';
import { Do, saveFile } from '../ui/buttons.tsx';
import { Card, Page } from '../ui/page.tsx';
import { Moving } from './moving.tsx';

const LAST_LINE = /\n\{"sha256":"\w{64}"\}\n$/;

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
        restore. Staff and keys that you have revoked, and players whom you have banned or erased, stay out.
      </p>
      <Ask
        label="Delete the sim"
        title={`Delete ${about.name}?`}
        look="danger"
        schema={fields({ id: text(`Type "${about.id}" to confirm`, 64) })}
        done={`${about.name} is deleted.`}
        onSubmit={remove}
      >
        Every character, fight, rule and key goes for good, with its practice sim, and its HUDs stop working. Download a
        backup first.
      </Ask>
    </Card>
  );
}

export function Backup() {
  const { api, about } = useSim();
  async function download(): Promise<void> {
    const file = await api.download('GET ~/export');
    // An export that fails part-way has already been answered with a 200.
    if (!LAST_LINE.test(await file.slice(-100).text()))
      throw new Error('The backup was cut off before its end, so it was not saved. Try again.');
    saveFile(`${about.id}-${new Date().toISOString().slice(0, 10)}.ndjson`, file);
  }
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
