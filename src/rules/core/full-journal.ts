/** What the server plays when a journal reaches its limit: a fight ends, and a table goes on in a new journal. */
import { z } from 'zod';
import { coreCommand } from './core-command.ts';
import { copy } from './patch.ts';
import { phrases } from './phrase.ts';
import { abandon } from './undo.ts';

const LINES = phrases('journal', {
  fightEnds: "This fight's journal is full, so the fight ends here. To go on, start a new one.",
  tableGoesOn:
    "This table's journal is full, so it goes on in a new one, with all that it keeps. What happened before now cannot be undone.",
});

const BY_SERVER = { by: 'either', sentBy: 'server', undo: 'never' } as const;

export const closeJournal = coreCommand({
  ...BY_SERVER,
  id: 'close-journal',
  label: 'Close the journal',
  play(stage) {
    if (stage.ruleset.sceneKind === 'table') return abandon(stage);
    const end = stage.ruleset.commands.find(({ id }) => id === 'end');
    if (!end || end.check?.(stage, {})) return;
    stage.say(LINES.fightEnds);
    end.play(stage, {});
  },
});

/** The first entry of the new journal. `scene` is the table as it was before the old one was closed. */
export const continueTable = coreCommand({
  ...BY_SERVER,
  id: 'continue-table',
  label: 'Continue the table',
  fields: { scene: { schema: z.looseObject({}) } },
  play(stage, { scene }) {
    Object.assign(stage.scene, copy(scene), { id: stage.scene.id });
    for (const prompt of stage.scene.prompts) prompt.id = stage.newPromptId();
    stage.newMoment();
    stage.say(LINES.tableGoesOn);
  },
});
