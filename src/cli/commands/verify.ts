import { readFile } from 'node:fs/promises';
import { Failure, reasonOf } from '../../hosts/node/failure.ts';
import { findings, headline } from '../../rules/core/verdict.ts';
import { hashes } from '../../sim/crypto.ts';
import { type Command, print } from './command.ts';

/** Windows tools save with a byte order mark, and PowerShell's `>` in UTF-16. */
function decode(bytes: Buffer): string {
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.subarray(0, 2).toString('hex')] ?? 'utf-8';
  return new TextDecoder(encoding, { fatal: true }).decode(bytes);
}

async function readRecord(file: string): Promise<unknown> {
  const bytes = await readFile(file).catch((error) => {
    throw new Failure(`Cannot read ${file}: ${reasonOf(error)}.`);
  });
  let text: string;
  try {
    text = decode(bytes);
  } catch {
    throw new Failure(`${file} is not text in UTF-8. Download the record again, and do not save it from an editor.`);
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Failure(`${file} is not an Obelisk record, or is damaged or cut off: ${reasonOf(error)}.`);
  }
}

export const verify: Command = {
  takes: 'FILE',
  about: "Check the dice in a fight's record, and replay it",
  async run([file = '']) {
    const { verifyRecord } = await import('../../rules/core/verify.ts');
    const { rulesetsFor } = await import('../../games/rulesets.ts');
    const record = await readRecord(file);
    const verdict = verifyRecord(record, rulesetsFor(record), hashes);
    const seals = verdict.seals.map((seal) => `Seal: ${seal} (its start was said in chat before the first roll).`);
    if (verdict.holds)
      return print(`${headline(verdict)}.`, ...[...findings(verdict), ...seals].map((line) => `  ${line}`));
    print(
      'The record does not hold.',
      `  ${verdict.problem}`,
      'Check the file as it was downloaded: a tool that sorts its keys or rewrites its text changes it too.',
    );
    process.exitCode = 1;
  },
};
