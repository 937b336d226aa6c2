/** A button for each command that the server says staff can send now. */
import type { ShownScene } from '../../../src/sim/show-scene.ts';
import type { Offer, OfferedField } from '../../../src/sim/staff-offers.ts';
import { useLoad } from '../api/use-load.ts';
import { Ask } from '../form/form.tsx';
import { asSchema, fields, type Schema } from '../form/schema.ts';
import { useSim } from '../shell/sim-context.ts';
import { Loaded } from '../ui/states.tsx';
import { type Kind, withReason } from './scene.ts';

/** In the order of their buttons. Any other command comes before the last two. */
const EFFECTS: Record<string, string> = {
  undo: 'Takes back the last move whole, with its choices and interrupts. The log keeps it, marked as taken back.',
  pause: 'Stops every clock until you resume, for a day at most.',
  resume: 'Starts the clocks again.',
  skip: 'Settles the choice that everyone is waiting for as if time had run out, or else passes the turn.',
  remove: 'Takes one fighter out. The others go on.',
  'add-npc': 'Brings one of your NPCs in. You play it from this page.',
  end: 'Stops here. What has happened so far stands.',
  void: 'Ends it, and puts every sheet back as it was before.',
};
const GRAVE = ['end', 'void'];
/** These would hit another move than was meant, if someone played while the reason was being typed. */
const TIMELY = ['undo', 'skip'];

function rank({ command }: Offer): number {
  const at = Object.keys(EFFECTS).indexOf(command);
  return at < 0 ? Object.keys(EFFECTS).length - GRAVE.length - 0.5 : at;
}

function schemaOf({ ask, choices, schema }: OfferedField): Schema {
  if (!choices) return { ...asSchema(schema), title: ask };
  return { title: ask, options: choices.filter(({ value }) => value !== undefined) };
}

const isOptional = ({ choices }: OfferedField): boolean => !choices || choices.some(({ value }) => value === undefined);

/** With `npc`, the moves of that character, which overrule nobody and so need no reason. */
export function Commands({ kind, scene, npc }: { kind: Kind; scene: ShownScene; npc?: string }) {
  const { api } = useSim();
  const { id } = scene;
  const offers = useLoad(() => api.call(`GET ~/${kind}/:id/commands`, { id, query: { as: npc } }), `${scene.seq}`);
  const button = ({ command, label, fields: offered }: Offer) => {
    const asked = Object.fromEntries(offered.map((field) => [field.name, schemaOf(field)]));
    const optional = offered.filter(isOptional).map(({ name }) => name);
    return (
      <Ask
        key={command}
        label={label}
        look={npc ? 'small' : GRAVE.includes(command) ? 'danger' : undefined}
        schema={npc ? fields(asked, optional) : withReason(asked, optional)}
        initial={TIMELY.includes(command) ? { seen: scene.seq } : undefined}
        done={`${label}: done.`}
        onSubmit={(values) => api.call(`POST ~/${kind}/:id/commands`, { id, body: { ...values, command, as: npc } })}
      >
        {!npc && EFFECTS[command]}
      </Ask>
    );
  };
  return (
    <Loaded load={offers}>
      {({ items }) => (
        <div class="buttons">
          {(npc ? items : items.toSorted((a, b) => rank(a) - rank(b))).map(button)}
          {npc && items.length === 0 && <small>Nothing to do until their turn.</small>}
        </div>
      )}
    </Loaded>
  );
}
