import type { Refusal } from '../../shared/refusal.ts';
import { keepLabel } from './command-names.ts';
import type { ArgsOf, Fields } from './form.ts';
import type { Game, View } from './play.ts';
import type { Command } from './ruleset.ts';
import type { Stage } from './stage.ts';

interface CoreCommand<F extends Fields<View>> extends Omit<Command<Game, F>, 'check' | 'play'> {
  check?(stage: Stage, args: Partial<ArgsOf<F>>): Refusal | undefined;
  play(stage: Stage, args: ArgsOf<F>): void;
}

/** The core's own commands see the whole stage, of which a ruleset sees only the `Play`. */
export function coreCommand<F extends Fields<View>>(command: CoreCommand<F>): Command {
  keepLabel('core', command);
  return command as unknown as Command;
}
