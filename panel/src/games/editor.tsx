/** A game's editor: its parts on one side, and on the other what they come to. */
import { useContext, useEffect, useMemo, useState } from 'preact/hooks';
import type { Impact } from '../../../src/features/own-games/changing.ts';
import type { ShownGame } from '../../../src/features/own-games/routes.ts';
import { chaptersOf } from '../../../src/rules/combat/definition/chapters.ts';
import type { CombatRuleset } from '../../../src/rules/combat/state/game.ts';
import { useAction } from '../api/use-action.ts';
import { useDraft } from '../content/draft.tsx';
import { isSame } from '../form/edits.ts';
import { Field, Fields } from '../form/field.tsx';
import type { FieldProps } from '../form/field-props.ts';
import { Ask, Form } from '../form/form.tsx';
import { TextInput } from '../form/inputs.tsx';
import { type Manner, MannerContext } from '../form/manner.ts';
import { type Problem, ProblemContext } from '../form/problem.ts';
import type { Values } from '../form/schema.ts';
import { useSim } from '../shell/sim-context.ts';
import { Do } from '../ui/buttons.tsx';
import { Modal } from '../ui/modal.tsx';
import { Card, Note, Page } from '../ui/page.tsx';
import { plain } from '../ui/words.ts';
import { Amount } from './amount.tsx';
import { Chapters } from './book.tsx';
import { DEFINITION, namesIn, schemaAt, valueAt, valuesOf, withValue } from './definition-schema.ts';
import { ImpactOf } from './impact.tsx';
import { merged } from './merging.ts';
import { DraftContext, PartButtons } from './part-buttons.tsx';
import { basicsOf, mannerOf, TABS, type Tab } from './parts.ts';
import { type Draft, renamesSince } from './renaming.ts';
import { Pace, Sparring } from './sparring.tsx';
import { useTried } from './trying.ts';

const [BASICS] = TABS as [Tab];

/** `base` is the saved version that the edits were made to. */
type Editing = Draft & { base: ShownGame };

const written = ({ id: _, version: __, ...game }: ShownGame): Values => game;
const untouched = (base: ShownGame): Editing => ({ base, game: written(base), renames: {} });

const OF_A_ROLL: Record<string, object> = {
  roll: { value: 'stat', label: "Roller's stat" },
  against: { value: 'target.stat', label: "Defender's stat" },
};

function Formula(props: FieldProps) {
  const [{ game }] = useContext(DraftContext);
  const { schema, path } = props;
  if (path.at(-1) === 'needs' || path.includes('if')) return <TextInput {...props} />;
  if (path[0] === 'grit') return <Amount {...props} stats={[]} rolls />;
  const rolled = path[0] === 'checks' && OF_A_ROLL[path.at(-1) ?? ''];
  const own = [...(namesIn(game).stat ?? []), { value: 'level', label: 'Level' }];
  if (schema.names === 'stepCost')
    return <Amount {...props} stats={[{ value: 'step', label: 'Its new value' }, ...own]} rolls={false} />;
  const theirs = own.map(({ value, label }) => ({ value: `target.${value}`, label: `The target's ${label}` }));
  const stats = rolled ? [rolled as (typeof own)[number], ...(path.at(-1) === 'against' ? theirs : own)] : own;
  return <Amount {...props} stats={stats} rolls={schema.names !== 'figure'} />;
}

function problemAt(
  game: Values,
  manner: Manner,
  { field, problem, message }: Partial<Record<string, unknown>>,
): Problem {
  if (!field) return { path: '', text: `${message}`, whole: `${message}` };
  const steps = String(field).split('.');
  const labels = steps.map((step, at) => {
    const path = steps.slice(0, at + 1);
    if (/^\d+$/.test(step)) return `no. ${Number(step) + 1}`;
    return valuesOf(valueAt(game, path)).name ?? manner.dress(schemaAt(game, path), path).title ?? plain(step);
  });
  return { path: String(field), text: `${problem}`, whole: `${labels.join(' › ')}: ${problem}` };
}

function Parts({ tab, game, onChange }: { tab: Tab; game: Values; onChange(game: unknown): void }) {
  const manner = useContext(MannerContext);
  if (tab === BASICS)
    return (
      <div class="fields">
        {basicsOf(game).map(([label, path]) => {
          const schema = { ...manner?.dress(schemaAt(game, path), path), description: undefined };
          const outer = valuesOf(valueAt(game, path.slice(0, -1)));
          return (
            <Field
              key={path.join('.')}
              {...{ label, path, schema, required: false }}
              value={(path.at(-1) ?? '') in outer ? valueAt(game, path) : schema.default}
              onChange={(value) => onChange(withValue(game, path, value))}
            />
          );
        })}
      </div>
    );
  const properties = Object.fromEntries(tab.parts.map((part) => [part, DEFINITION.properties?.[part] ?? {}]));
  return <Fields key={tab.label} schema={{ ...DEFINITION, properties }} path={[]} value={game} onChange={onChange} />;
}

function Reading({ ruleset, tab }: { ruleset: CombatRuleset; tab: Tab }) {
  const all = useMemo(() => chaptersOf(ruleset.game.definition), [ruleset]);
  const chapters = all.filter(({ id }) => tab.chapters.some((start) => id.startsWith(start)));
  return chapters.length === 0 ? null : (
    <Card title="In plain words">
      <div class="reading">
        <Chapters chapters={chapters} />
      </div>
    </Card>
  );
}

export function Editor({ saved }: { saved: ShownGame }) {
  const { api, href } = useSim();
  const { id } = saved;
  const [edits, setEdits] = useState<Editing>();
  const [tab, setTab] = useState(BASICS);
  const [impact, setImpact] = useState<Impact>();
  const isEdited = edits !== undefined && !isSame(edits.game, written(edits.base));
  // Until it is edited it follows what others save.
  const editing = edits && (isEdited || edits.base.version >= saved.version) ? edits : untouched(saved);
  const { base, game } = editing;
  const edit = (draft: Partial<Draft>): void => setEdits({ ...editing, ...draft });
  const kept = useDraft(`${api.sim} game ${id}`);
  useEffect(() => (edits && !isEdited ? kept.discard() : kept.keep({ edits })), [edits]);

  const { ruleset, refusal } = useTried(game);
  const { busy, failure, run } = useAction();
  const [refused, setRefused] = useState<Values>();
  const manner = { ...mannerOf(game), PartButtons, Formula };
  const isOvertaken = base.version < saved.version;
  const fault = refusal ?? (refused === game && !isOvertaken ? failure : undefined);
  const problem = fault && problemAt(game, manner, { ...fault, message: fault.message });
  const faulty = TABS.find(({ parts }) => parts.includes(problem?.path.split('.')[0] ?? ''));

  const send = (dryRun: 'true' | 'false') =>
    api.call('PUT ~/games/:id', {
      id,
      query: { dryRun },
      body: { ...game, version: base.version, renames: renamesSince(written(base), editing) },
    });
  async function review(): Promise<void> {
    setRefused(game);
    setImpact((await send('true')).impact);
  }
  async function combine(): Promise<void> {
    const renames = await api.call('GET ~/games/:id/renames', { id, query: { from: base.version, to: saved.version } });
    setEdits({ ...merged(written(base), editing, { game: written(saved), renames }), base: saved });
  }
  function show(where: Tab): void {
    setTab(where);
    setTimeout(() => document.querySelector('.editor .wrong')?.scrollIntoView({ block: 'center' }));
  }

  return (
    <Page
      title={`Edit ${saved.name}`}
      back={[String(saved.name), href('games', id)]}
      lead="Nothing changes for players until you save."
      actions={
        !isEdited && (
          <a class="button" href={href('practice', id)}>
            Practise it
          </a>
        )
      }
    >
      {!edits && kept.offer((values) => setEdits(values.edits as Editing))}
      <nav class="tabs" aria-label="Parts of the game">
        {TABS.map((one) => (
          <button key={one.label} type="button" aria-current={one === tab || undefined} onClick={() => setTab(one)}>
            {one.label}
          </button>
        ))}
      </nav>
      <div class="columns editor">
        <Card>
          <DraftContext.Provider value={[editing, edit]}>
            <MannerContext.Provider value={manner}>
              <ProblemContext.Provider value={problem}>
                <Parts tab={tab} game={game} onChange={(changed) => edit({ game: changed as Values })} />
              </ProblemContext.Provider>
            </MannerContext.Provider>
          </DraftContext.Provider>
        </Card>
        {ruleset && (
          <div>
            {refusal && <Note tone="warn">This side shows the last version that could be played.</Note>}
            <Pace ruleset={ruleset} />
            <Sparring ruleset={ruleset} />
            <Reading ruleset={ruleset} tab={tab} />
          </div>
        )}
      </div>
      {isEdited && (
        <div class="saving">
          {problem && (
            <Note tone="bad">
              <p>{problem.whole}</p>
              {faulty && (
                <button type="button" class="small" onClick={() => show(faulty)}>
                  Show me
                </button>
              )}
            </Note>
          )}
          {isOvertaken && (
            <Note tone="warn">
              <p>
                Someone has saved version {saved.version} since you began. Where you both changed a field, yours wins.
              </p>
              <Do look="small" work={combine}>
                Add my changes to theirs
              </Do>
            </Note>
          )}
          <div class="buttons">
            <button type="button" class="primary" aria-busy={busy} onClick={() => run(review)}>
              Review and save
            </button>
            <Ask label="Discard changes" submit="Discard" onSubmit={async () => setEdits(untouched(saved))} />
          </div>
        </div>
      )}
      {impact && (
        <Modal title="Save these changes?" onClose={() => setImpact(undefined)}>
          <ImpactOf impact={impact} />
          <p class="quiet">Version {base.version} is kept, and can be brought back.</p>
          <Form
            submit="Save"
            done="Saved."
            onSubmit={async () => {
              const { impact: _, ...now } = await send('false');
              setEdits(untouched(now));
            }}
            onClose={() => setImpact(undefined)}
          />
        </Modal>
      )}
    </Page>
  );
}
