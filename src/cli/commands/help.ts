import { type Command, OPTIONS } from './command.ts';
import { COMMANDS } from './index.ts';

function columns(rows: [string, string][]): string[] {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`);
}

export const usageOf = (name: string, { takes }: Command): string => (takes ? `${name} ${takes}` : name);

export function generalHelp(): string[] {
  return [
    'Obelisk: a combat server for Second Life roleplay sims.',
    '',
    'Usage: obelisk COMMAND [OPTIONS]',
    '',
    ...columns([...COMMANDS].map(([name, command]) => [usageOf(name, command), command.about])),
    '',
    '"obelisk COMMAND --help" lists its options, and "obelisk --version" gives the version.',
    'Exit codes: 0 done, 1 failed, 2 the command line was wrong.',
  ];
}

export function helpOn(name: string, command: Command): string[] {
  const options = (command.options ?? []).map((option): [string, string] => {
    const described = OPTIONS[option];
    return ['value' in described ? `--${option} ${described.value}` : `--${option}`, described.about];
  });
  const listed = options.length > 0 ? ['', ...columns(options)] : [];
  return [`Usage: obelisk ${usageOf(name, command)}`, '', `${command.about}.`, ...listed];
}
