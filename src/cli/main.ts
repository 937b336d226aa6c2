#!/usr/bin/env node
/** The `obelisk` program. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { codeOf, Failure, Misuse, reasonOf } from '../hosts/node/failure.ts';
import { packageRoot } from '../hosts/node/scripts.ts';
import { type Command, OPTIONS, type Options, print } from './commands/command.ts';
import { generalHelp, helpOn, usageOf } from './commands/help.ts';
import { COMMANDS } from './commands/index.ts';

const HELP = ['help', '--help', '-h'];

function parse(name: string, command: Command, args: string[]): { positionals: string[]; values: Options } {
  const options = Object.fromEntries(
    (command.options ?? []).map((option) => [option, { type: 'value' in OPTIONS[option] ? 'string' : 'boolean' }]),
  ) as Record<string, { type: 'string' | 'boolean' }>;
  let parsed: { positionals: string[]; values: Options };
  try {
    parsed = parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new Misuse(`${reasonOf(error).split(/\.\s/)[0]}. See "obelisk ${name} --help".`);
  }
  const empty = Object.entries(parsed.values).find(([, value]) => value === '');
  if (empty) throw new Misuse(`--${empty[0]} must not be empty.`);
  const taken = command.takes?.split(' ') ?? [];
  const given = parsed.positionals.length;
  if (given > taken.length || given < taken.filter((word) => !word.startsWith('[')).length)
    throw new Misuse(`Usage: obelisk ${usageOf(name, command)}`);
  return parsed;
}

async function main([name = 'help', ...args]: string[]): Promise<void> {
  if (name === '--version' || name === '-v')
    return print(JSON.parse(readFileSync(join(packageRoot(), 'package.json'), 'utf8')).version);
  if (HELP.includes(name)) {
    const topic = args.find((word) => !HELP.includes(word));
    return topic ? main([topic, '--help']) : print(...generalHelp());
  }
  const command = COMMANDS.get(name);
  if (!command) throw new Misuse(`There is no command "${name}". See "obelisk --help".`);
  if (args.includes('--help') || args.includes('-h')) return print(...helpOn(name, command));
  const { positionals, values } = parse(name, command, args);
  return command.run(positionals, values);
}

// A reader such as `head` may leave early.
process.stdout.on('error', (error) => {
  if (codeOf(error) !== 'EPIPE') throw error;
});

try {
  await main(process.argv.slice(2));
} catch (error) {
  console.error(error instanceof Failure ? error.message : error);
  process.exitCode = error instanceof Misuse ? 2 : 1;
}
