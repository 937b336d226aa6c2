import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { getMimeType } from 'hono/utils/mime';
import { PANEL_HEADERS, PANEL_PATH } from '../../http/panel-headers.ts';
import { packageRoot } from './scripts.ts';

/** Undefined where the path is not one of the panel's files. */
export async function panelFile(path: string): Promise<Response | undefined> {
  if (!PANEL_PATH.test(path) && path !== '/api/openapi.json') return undefined;
  const name = path === '/' ? 'index.html' : path;
  const body = await readFile(join(packageRoot(), 'dist', 'panel', name)).catch(() => undefined);
  const type = getMimeType(name) ?? 'application/octet-stream';
  return body && new Response(body, { headers: { ...PANEL_HEADERS, 'content-type': type } });
}
