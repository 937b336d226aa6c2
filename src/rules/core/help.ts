import type { Form } from './form.ts';

/** Gives commands their sentences for `/7 help`, which a game keeps together in one file. */
export function withHelp<One extends Pick<Form<never>, 'id' | 'help'>>(
  commands: One[],
  help: Record<string, string>,
): One[] {
  return commands.map((command) => ({ ...command, help: command.help ?? help[command.id] }));
}
