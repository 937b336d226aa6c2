/** A button for each command that the server says staff can send now. */
import { useState } from 'preact/hooks';
import type { Offer, OfferedField } from '../../../src/sim/commands/staff-offers.ts';
import type { ShownScene } from '../../../src/sim/play/show-scene.ts';
import type { Seen } from '../api/based-on.ts';
import { useLive } from '../api/use-live.ts';
import { Ask } from '../form/form.tsx';
import { asSchema, fields, type Schema, type Values, valuesFor } from '../form/schema.ts';
import { useSim } from '../shell/sim-context.ts';
import { Loaded } from '../ui/states.tsx';
import { useLingering } from '../ui/under-dialog.ts';
import { type Kind, withReason } from './scene.ts';

/** Undo comes first, and what ends the scene last. */
const rank = ({ command, grave }: Offer): number => (command === 'undo' ? -1 : Number(grave));

function schemaOf({ ask, choices, schema }: OfferedField): Schema {
  if (!choices) return { ...asSchema(schema), title: ask };
  return { title: ask, options: choices.filter(({ value }) => value !== undefined) };
}

const isOptional = ({ choices }: OfferedField): boolean => !choices || choices.some(({ value }) => value === undefined);

interface CommandsProps {
  kind: Kind;
  scene: ShownScene;
  /** Whose moves to offer instead of staff's own. They overrule nobody, and so need no reason. */
  npc?: string;
}

interface CommandProps extends CommandsProps {
  offer: Offer;
  /** The move that Undo would reverse. */
  undoes: string | null;
  /** What has been chosen so far, on which the later questions may depend. */
  onChoose(chosen: Values): void;
}

function Command({
  kind,
  scene: { id, seq, over, pause },
  npc,
  offer: { command, label, effect, grave, timely, fields: offered },
  undoes,
  onChoose,
}: CommandProps) {
  const { api } = useSim();
  const asked = Object.fromEntries(offered.map((field) => [field.name, schemaOf(field)]));
  const optional = offered.filter(isOptional).map(({ name }) => name);
  const schema = npc ? fields(asked, optional) : withReason(asked, optional);
  const leading = offered.filter(({ choices }) => choices).map(({ name }) => name);
  const send = (values: Values, _: Values, basedOn: Seen): Promise<unknown> =>
    api.call(`POST ~/${kind}/:id/commands`, { id, basedOn, body: { ...valuesFor(schema, values), command, as: npc } });
  return (
    <Ask
      label={label}
      look={npc ? 'small' : grave ? 'danger' : undefined}
      schema={schema}
      basedOn={timely ? { seq } : { over, pause }}
      done={`${label}: done.`}
      onEdit={(values) => onChoose(Object.fromEntries(leading.map((name) => [name, values[name]])))}
      onSubmit={send}
    >
      {command === 'undo' && <strong>{undoes} will be taken back. </strong>}
      {!npc && effect}
    </Ask>
  );
}

export function Commands(props: CommandsProps) {
  const { kind, scene, npc } = props;
  const { api } = useSim();
  const [answers, setAnswers] = useState<string>();
  const offers = useLive(api, `GET ~/${kind}/:id/commands`, { id: scene.id, query: { as: npc, answers } });
  const offered = offers.data?.items ?? [];
  const items = useLingering(npc ? offered : offered.toSorted((a, b) => rank(a) - rank(b)), ({ command }) => command);
  const choose = ({ command }: Offer, chosen: Values): void =>
    setAnswers(
      Object.values(chosen).some((value) => value !== undefined) ? JSON.stringify({ [command]: chosen }) : undefined,
    );
  return (
    <Loaded load={offers}>
      {({ undo }) => (
        <div class="buttons">
          {items.map((offer) => (
            <Command
              key={offer.command}
              {...props}
              offer={offer}
              undoes={undo.move}
              onChoose={(chosen) => choose(offer, chosen)}
            />
          ))}
          {!npc && undo.whyNot && <small>Undo cannot work now. {undo.whyNot}</small>}
          {npc && items.length === 0 && <small>Nothing to do until their turn.</small>}
        </div>
      )}
    </Loaded>
  );
}
