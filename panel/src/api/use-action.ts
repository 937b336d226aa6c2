import { useRef, useState } from 'preact/hooks';
import { refresh } from './queries.ts';
import { type Failure, failureOf } from './request.ts';

export interface Submission {
  busy: boolean;
  failure: Failure | undefined;
  /** Resolves to whether it worked. A second click while the first is under way does nothing. */
  run(work: () => Promise<unknown>): Promise<boolean>;
}

export function useAction(): Submission {
  const [state, setState] = useState<Omit<Submission, 'run'>>({ busy: false, failure: undefined });
  const running = useRef(false);
  async function run(work: () => Promise<unknown>): Promise<boolean> {
    if (running.current) return false;
    running.current = true;
    setState({ busy: true, failure: undefined });
    const failure = await work().then(() => undefined, failureOf);
    // Until the page shows what was done, the next press would be based on what it showed before.
    const reloaded = refresh();
    if (!failure) await reloaded;
    running.current = false;
    setState({ busy: false, failure });
    return !failure;
  }
  return { ...state, run };
}
