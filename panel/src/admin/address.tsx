/** The one address that goes into every script and link. */
import { useState } from 'preact/hooks';
import type { Reply } from '../api/client.ts';
import { useRead } from '../api/queries.ts';
import { Form } from '../form/form.tsx';
import { fields, text } from '../form/schema.ts';
import { useSim } from '../shell/sim-context.ts';
import { Do } from '../ui/buttons.tsx';
import { Note } from '../ui/page.tsx';
import { addressFrom, doubtAbout } from './public-address.ts';

const ADDRESS = fields({
  publicUrl: text(
    'Public address',
    150,
    'Where this server can be reached from the internet. It goes into the scripts, invitations and every other link.',
  ),
});

function AddressTest({ typed }: { typed: string }) {
  const { api } = useSim();
  const [result, setResult] = useState<Reply<'POST ~/address-check'>>();
  const test = async (): Promise<void> =>
    setResult(await api.call('POST ~/address-check', { body: { address: addressFrom(typed) } }));
  return (
    <>
      <p>
        <Do work={test}>Test this address</Do>
      </p>
      <div role="status">
        {result && (
          <Note tone={result.answers ? 'good' : 'bad'}>
            {result.problem ?? `The server called ${result.address} as a script would, and this sim answered.`}
          </Note>
        )}
      </div>
    </>
  );
}

export function PublicAddress() {
  const { api, about } = useSim();
  const { address, addressFixed } = about;
  const settings = useRead(api, 'GET ~/settings');
  const [typed, setTyped] = useState(address);
  const doubt = doubtAbout(address);
  return (
    <>
      {addressFixed ? (
        <p>
          Scripts and links carry <code>{address}</code>. Whoever runs the server set that, with --public-url or
          OBELISK_PUBLIC_URL.
        </p>
      ) : (
        <Form<{ publicUrl: string }>
          key={address}
          schema={ADDRESS}
          initial={{ publicUrl: address }}
          submit="Use this address"
          done="Scripts and links now carry that address."
          onEdit={({ publicUrl }) => setTyped(`${publicUrl ?? ''}`)}
          onSubmit={async ({ publicUrl }) =>
            api.call('PATCH ~/settings', {
              body: { publicUrl: addressFrom(publicUrl, 'publicUrl') },
              basedOn: settings.data && { publicUrl: settings.data.publicUrl },
            })
          }
        />
      )}
      {doubt && <Note tone="warn">{doubt}</Note>}
      <AddressTest key={`test ${typed}`} typed={typed} />
    </>
  );
}
