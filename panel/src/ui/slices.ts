const SLICE_MS = 25;

/** A timer would wait 4 ms each time, and a second in a hidden tab. */
const pause = (): Promise<unknown> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });

/** Takes the steps in short slices, between which the page draws and takes clicks. The latest is reported after each. */
export async function inSlices<Step>(
  steps: Iterable<Step>,
  signal: AbortSignal,
  report: (latest: Step | undefined, done: boolean) => void,
): Promise<void> {
  let [latest, until]: [Step | undefined, number] = [undefined, performance.now() + SLICE_MS];
  for (latest of steps) {
    if (performance.now() < until) continue;
    report(latest, false);
    await pause();
    if (signal.aborted) return;
    until = performance.now() + SLICE_MS;
  }
  report(latest, true);
}
