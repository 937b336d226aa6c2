import { Misuse } from '../../hosts/node/failure.ts';
import { type Command, print } from './command.ts';

export const demo: Command = {
  takes: '[RULESET]',
  about: 'Play a scene through the real scripts, and print its chat',
  async run([ruleset]) {
    // The LSL interpreter is slow to load, and nothing else needs it.
    const { DEMOS, runDemo } = await import('../../../demo/index.ts');
    if (ruleset !== undefined && !DEMOS.includes(ruleset))
      throw new Misuse(`There is no demo of "${ruleset}". There are: ${DEMOS.join(', ')}.`);
    await runDemo(ruleset, print);
  },
};
