import { failureOf } from '../api/request.ts';
import { server } from '../api/server.ts';
import { keepToken, SERVER } from '../api/session.ts';
import { Form } from '../form/form.tsx';
import { fields, text } from '../form/schema.ts';
import { Outside } from '../shell/outside.tsx';
import { Card, Page } from '../ui/page.tsx';

const SECRET = fields({
  code: {
    ...text("The server's secret", 500, 'What you gave OBELISK_SECRET, or the text of the file named below.'),
    format: 'password',
  },
});

async function signIn({ code }: { code: string }): Promise<void> {
  const { token } = await server.signIn(code.trim()).catch((error: unknown) => {
    throw failureOf(error).status === 401 ? new Error("That is not this server's secret.") : error;
  });
  keepToken(SERVER, token);
}

export function SignedOut() {
  return (
    <Outside>
      <Page title="Sign in" lead="This is where a sim's staff look after its fights, characters and rules.">
        <Card title="If you are on the staff">
          <p>
            There is no password. An owner or admin sends you an <strong>invitation link</strong>, which signs one
            browser in for 30 days. If you have signed out, or this is another browser, ask them for a new link.
          </p>
        </Card>
        <Card title="If you run this server">
          <p>Open the link that Obelisk printed when it started, or type its secret here.</p>
          <Form schema={SECRET} submit="Sign in" onSubmit={signIn} />
          <p>
            <strong>Never set a secret?</strong> Stop Obelisk and start it again: it prints a new link each time. Or
            copy the text of the file <code>secret</code> in its data folder, which is <code>data</code> unless you
            chose another. On Cloudflare, add a Secret named OBELISK_SECRET in the Worker's Settings.
          </p>
        </Card>
        <p class="quiet">A player? Touch your HUD and choose Cog, then My page.</p>
      </Page>
    </Outside>
  );
}
