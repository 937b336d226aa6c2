import type { Seen } from '../api/based-on.ts';
import type { Item } from '../api/client.ts';
import { useLive } from '../api/use-live.ts';
import { Ask } from '../form/form.tsx';
import { fields, type Schema, text } from '../form/schema.ts';
import { useNewId } from '../form/use-new-id.ts';
import { useSim } from '../shell/sim-context.ts';
import { Do } from '../ui/buttons.tsx';
import { Badge, Card, Note, Page } from '../ui/page.tsx';
import { Empty, Listed } from '../ui/states.tsx';
import { ago, counted, listed } from '../ui/words.ts';

type Hook = Item<'GET ~/discord'>;
type Topic = Hook['events'][number];
type Filled = Partial<Record<Topic, boolean>> & { name: string; url?: string; public?: boolean };

const TOPICS: Record<Topic, string> = {
  call: 'Calls for staff',
  death: 'Deaths to confirm',
  approval: 'Characters to approve',
  announcement: 'Announcements',
  'fight-ended': 'Finished fights',
};
const topics = Object.keys(TOPICS) as Topic[];
const tick = (title: string, description?: string): Schema => ({ type: 'boolean', title, description });

const choicesIn = (hook: Hook): Seen => ({ name: hook.name, events: hook.events, public: hook.public });

function Edit({ hook }: { hook?: Hook }) {
  const { api, about } = useSim();
  const newId = useNewId();
  const where = "In Discord: the channel's settings, Integrations, Webhooks, Copy Webhook URL.";
  const schema = fields(
    {
      name: text('Channel', 40, 'A name for you to know it by.'),
      url: text('Webhook URL', 300, hook ? 'Leave it empty to keep the one you saved.' : where),
      public: tick('Players can read this channel', 'Then only announcements and finished fights may go to it.'),
      ...Object.fromEntries(topics.map((topic) => [topic, tick(TOPICS[topic])])),
    },
    ['public', ...topics, ...(hook ? ['url'] : [])],
  );
  function save(filled: Filled, _: unknown, basedOn: Seen): Promise<unknown> {
    const body = {
      name: filled.name,
      url: filled.url,
      public: filled.public ?? false,
      events: topics.filter((topic) => filled[topic]),
    };
    return api.call('PUT ~/discord/:id', { id: hook?.id ?? newId(filled.name), body, basedOn });
  }
  return (
    <Ask<Filled>
      label={hook ? 'Edit' : 'Add a channel'}
      look={hook ? 'small' : 'primary'}
      submit="Save and test"
      schema={schema}
      initial={
        hook && {
          name: hook.name,
          public: hook.public,
          ...Object.fromEntries(hook.events.map((topic) => [topic, true])),
        }
      }
      basedOn={hook && choicesIn(hook)}
      done={
        about.live ? 'Saved. A test is on its way to the channel.' : 'Saved. The test waits until this copy is live.'
      }
      onSubmit={save}
    />
  );
}

function Health({ hook: { off, failure, sentAt, waiting } }: { hook: Hook }) {
  const { about, now } = useSim();
  if (!about.live) return <small>{counted(waiting, 'post')} waiting.</small>;
  if (failure)
    return (
      <Note tone="bad">
        {failure} {!off && waiting > 0 && `${counted(waiting, 'post')} will be tried again.`}
      </Note>
    );
  return <small>{waiting > 0 || sentAt === null ? 'Sending…' : `Last posted ${ago(sentAt, now())}.`}</small>;
}

function NotLive() {
  const { api, about } = useSim();
  if (about.live) return null;
  return (
    <Note tone="warn">
      <p>
        This sim was restored from a file, and may be only a copy. Nothing is posted until a HUD calls in here, or you
        say that this is the copy in use.
      </p>
      <Do work={() => api.call('POST ~/go-live')} done="Posts are now sent.">
        This copy is live
      </Do>
    </Note>
  );
}

/** For Today. */
export function FailedHooks() {
  const { api, href, may } = useSim();
  const failed = useLive(api, 'GET ~/discord').data?.items.filter(({ failure }) => failure) ?? [];
  if (failed.length === 0) return null;
  return (
    <Note tone="warn">
      <p>Posts to Discord are failing: {listed(failed.map(({ name }) => name))}.</p>
      {may('owner') && (
        <a class="button" href={href('discord')}>
          See why
        </a>
      )}
    </Note>
  );
}

export function Discord() {
  const { api } = useSim();
  const hooks = useLive(api, 'GET ~/discord');
  return (
    <Page
      title="Discord"
      lead="Post what happens in the sim to your Discord channels. Play never waits for them."
      actions={<Edit />}
    >
      <NotLive />
      <Card>
        <Listed
          pages={hooks}
          empty={<Empty title="No channel yet">Add one for staff, to hear calls when nobody has the panel open.</Empty>}
        >
          {(items) => (
            <ul class="rows">
              {items.map((hook) => (
                <li key={hook.id}>
                  <div>
                    <strong>{hook.name}</strong> <Badge>{hook.public ? 'Players read it' : 'Staff only'}</Badge>
                    <p class="quiet">{hook.events.map((topic) => TOPICS[topic]).join(', ') || 'Nothing is posted.'}</p>
                    <Health hook={hook} />
                  </div>
                  <div class="buttons">
                    <Edit hook={hook} />
                    <Ask
                      label="Remove"
                      title={`Remove ${hook.name}?`}
                      look="small danger"
                      done="Removed."
                      basedOn={choicesIn(hook)}
                      onSubmit={(_, __, basedOn) => api.call('DELETE ~/discord/:id', { id: hook.id, basedOn })}
                    />
                  </div>
                </li>
              ))}
            </ul>
          )}
        </Listed>
      </Card>
    </Page>
  );
}
