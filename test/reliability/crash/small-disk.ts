/** A disk that can be filled and emptied under a running server. */
import { spawnSync } from 'node:child_process';
import { appendFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const succeeds = (program, ...args) => spawnSync(program, args).status === 0;

function tmpfs(folder) {
  const ballast = join(folder, 'ballast');
  return {
    kind: 'a full tmpfs',
    fill() {
      try {
        for (;;) appendFileSync(ballast, Buffer.alloc(1 << 20));
      } catch (error) {
        if (error.code !== 'ENOSPC') throw error;
      }
    },
    empty: () => rmSync(ballast),
    remove: () => succeeds('umount', folder),
  };
}

function fileSizeLimit(server) {
  const limit = (bytes) => succeeds('prlimit', '--pid', `${server.child.pid}`, `--fsize=${bytes}:`);
  return { kind: 'a limit on file size', fill: () => limit(4096), empty: () => limit('unlimited'), remove() {} };
}

/** A tmpfs where mounting is allowed and `DISK` is not `limit`. Undefined where there is no `prlimit` either. */
export function smallDisk(server) {
  if (process.env.DISK !== 'limit' && succeeds('mount', '-t', 'tmpfs', '-o', 'size=96m', 'tmpfs', server.data))
    return tmpfs(server.data);
  return succeeds('prlimit', '--version') ? fileSizeLimit(server) : undefined;
}
