/** Deadlines are data: the next request settles those that are due, each as a command from the clock. */
import { type Refusal, refuse } from '../../shared/refusal.ts';
import { coreCommand } from './core-command.ts';
import { phrases } from './phrase.ts';
import type { Play, View } from './play.ts';
import { type Deadline, deadlinesOf, type Pause } from './scene.ts';

const LONGEST_PAUSE_MS = 24 * 3600_000;

const LINES = phrases('clocks', {
  paused: 'Every clock is paused, for a day at most.',
  resumed: 'The clocks are running again.',
});

export function pauseClocks(play: Play, by: Pause['by'], since = play.now): void {
  play.scene.pause = { by, since: play.scene.pause?.since ?? since, until: play.now + LONGEST_PAUSE_MS };
  play.say(LINES.paused);
}

export function resumeClocks(play: Play): void {
  const { pause } = play.scene;
  if (!pause) return;
  for (const deadline of deadlinesOf(play.scene)) if (deadline.at !== null) deadline.at += play.now - pause.since;
  play.scene.pause = null;
  play.say(LINES.resumed);
}

/** The `check` of a command that only the clock sends. */
export const checkClock = ({ actor }: View): Refusal | undefined =>
  actor.kind === 'clock' ? undefined : refuse('not-allowed', 'Only the clock can do that.');

export const timeout = coreCommand({
  id: 'timeout',
  label: 'Timeout',
  sentBy: 'server',
  by: 'either',
  undo: 'part',
  check: checkClock,
  play(stage) {
    const { pause, clocks } = stage.scene;
    if (pause) return resumeClocks(stage);
    const rank = (deadline: Deadline): number => ('first' in deadline && deadline.first ? 0 : (deadline.at ?? 0));
    const [due] = deadlinesOf(stage.scene)
      .filter(({ at }) => at !== null && at <= stage.now)
      .sort((a, b) => rank(a) - rank(b));
    const prompt = stage.scene.prompts.find((open) => open === due);
    if (prompt) return stage.lapse(prompt);
    for (const [name, clock] of Object.entries(clocks)) {
      if (clock !== due) continue;
      stage.stopClock(name);
      stage.run(clock.next);
    }
  },
});

export const pause = coreCommand({
  id: 'pause',
  label: 'Pause',
  effect: 'Stops every clock until you resume, for a day at most.',
  by: 'staff',
  undo: 'never',
  check({ scene, ruleset }) {
    if (scene.state === null || ruleset.isOver(scene.state))
      return refuse('no-scene', 'Nothing is running that could be paused.');
    return scene.pause?.by === 'staff' ? refuse('paused', 'Staff have already paused the clocks.') : undefined;
  },
  play: (stage) => pauseClocks(stage, 'staff'),
});

export const resume = coreCommand({
  id: 'resume',
  label: 'Resume',
  help: 'Starts the clocks again after a pause. Only staff end a pause of their own.',
  effect: 'Starts the clocks again.',
  menu: '',
  by: 'either',
  undo: 'never',
  check({ scene, actor }) {
    if (!scene.pause) return refuse('not-paused', 'The clocks are not paused.');
    if (scene.pause.by === 'staff' && actor.kind !== 'staff') {
      return refuse(
        'paused-by-staff',
        'Staff paused the clocks, so only staff resume them. You can call staff from the cog.',
      );
    }
    return undefined;
  },
  play: resumeClocks,
});
