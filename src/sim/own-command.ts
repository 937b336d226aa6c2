import type { Action, ClickResult } from '../hud/action.ts';
import type { ArgsOf, Fields, Form } from '../rules/core/form.ts';
import { checkKey, type Requester } from './requester.ts';

/** Something that a HUD does outside any scene and any journal. */
export interface OwnCommand<F extends Fields<Requester> = Fields<Requester>> extends Form<Requester, F> {
  run(requester: Requester, args: ArgsOf<F>): ClickResult;
}

export function ownCommand<F extends Fields<Requester>>(command: OwnCommand<F>): OwnCommand {
  return command as unknown as OwnCommand;
}

export function ownAction(requester: Requester, command: OwnCommand): Action {
  const check: Action['check'] = (args) => checkKey(requester, command.id) ?? command.check?.(requester, args);
  return {
    form: command as Form<unknown>,
    context: () => requester,
    check,
    timely: () => false,
    run(args) {
      requester.work.outgoing.changed = true;
      return check(args) ?? command.run(requester, args);
    },
  };
}
