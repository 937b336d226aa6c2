import { Ask } from '../form/form.tsx';
import { fields, text } from '../form/schema.ts';
import { useSim } from '../shell/sim-context.ts';
import { Card } from '../ui/page.tsx';
import { addressFrom } from './public-address.ts';

const NEW_ADDRESS = fields(
  {
    address: text("The new server's address", 150),
    untested: {
      type: 'boolean',
      title: 'Go on without testing the address',
      description: 'Only if this server cannot reach the new one, and you have made sure that the grid can.',
    },
  },
  ['untested'],
);

function Afterwards() {
  return (
    <>
      <li>
        On the new server, check the address on the Scripts page. Put new scripts in the giver's HUD, its Stone and any
        guards, so that newcomers call the new server.
      </li>
      <li>On the new server, send each of your staff a new link. Their paired HUDs stay paired.</li>
      <li>Keep this server running until your players have all been in.</li>
    </>
  );
}

export function Moving() {
  const { api, about } = useSim();
  const { movedTo, moveHeld } = about;
  const move =
    (hold: boolean) =>
    async (typed: { address: string; untested?: boolean }): Promise<unknown> => {
      const address = addressFrom(typed.address);
      if (hold && !typed.untested) {
        // When play is held, the sim is not yet there.
        const { problem } = await api.call('POST ~/address-check', { body: { address, serverOnly: true } });
        if (problem) throw new Error(`Play is not held. ${problem}`);
      }
      const query = { untested: typed.untested ? 'true' : 'false' } as const;
      return api.call('PUT ~/moved', { body: { address, hold }, query, basedOn: { movedTo, moveHeld } });
    };
  const callOff = (
    <Ask
      label="Call off the move"
      done="This copy takes changes again."
      onSubmit={() => api.call('DELETE ~/moved', { basedOn: { movedTo, moveHeld } })}
    >
      {moveHeld
        ? 'This copy takes changes again. If you have restored it on the new server, delete it there.'
        : 'This is only for a sim that no longer answers at its new address. Scripts that have learned that address stay there, as does all that was played there.'}
    </Ask>
  );
  if (movedTo && !moveHeld)
    return (
      <Card title="This sim has moved">
        <p>Every script that calls here is sent on to {movedTo}. What is left to do:</p>
        <ul class="bullets">
          <Afterwards />
        </ul>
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
        <Afterwards />
      </ol>
      {movedTo ? (
        <div class="buttons">
          <Ask
            key="send"
            label="Send the HUDs on"
            look="danger"
            schema={NEW_ADDRESS}
            initial={{ address: movedTo, untested: false }}
            onSubmit={move(false)}
          >
            A HUD that learns the address keeps it, and does not ask here again. So this first tests that your sim
            answers there, and that it has all that was done here.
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
