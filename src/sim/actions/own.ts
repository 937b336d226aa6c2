import type { Action, Outcome } from '../../hud/action.ts';
import type { ArgsOf, Fields, Form } from '../../rules/core/form.ts';
import type { Visit } from '../visit.ts';

/** Something that a HUD does outside any scene and any journal. */
export interface OwnCommand<F extends Fields<Visit> = Fields<Visit>> extends Form<Visit, F> {
  run(visit: Visit, args: ArgsOf<F>): Outcome;
}

export function ownCommand<F extends Fields<Visit>>(command: OwnCommand<F>): OwnCommand {
  return command as unknown as OwnCommand;
}

export function ownAction(visit: Visit, command: OwnCommand): Action {
  return {
    form: command as Form<unknown>,
    context: () => visit,
    check: (args) => command.check?.(visit, args),
    timely: () => false,
    run(args) {
      visit.news.changed = true;
      return command.check?.(visit, args) ?? command.run(visit, args);
    },
  };
}
