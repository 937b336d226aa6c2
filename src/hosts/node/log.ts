/** One JSON object a line. Callers pass no header, query or body, which is where the secrets are. */
export type Log = (level: 'info' | 'warn' | 'error', event: string, fields?: Record<string, unknown>) => void;

export const logToStderr: Log = (level, event, fields) => {
  process.stderr.write(`${JSON.stringify({ time: new Date().toISOString(), level, event, ...fields })}\n`);
};

export const reportTo =
  (log: Log) =>
  (error: unknown): void =>
    log('error', 'fault', { error: error instanceof Error ? error.stack : `${error}` });
