// The last step of the build: what Cloudflare serves beside the panel without running the Worker.

import { mkdirSync, writeFileSync } from 'node:fs';
import { openApiDocument } from '../dist/src/app/openapi.js';
import { PANEL_HEADERS } from '../dist/src/http/panel-headers.js';
import { replyShapes } from './reply-shapes.js';

mkdirSync('dist/panel/api', { recursive: true });
writeFileSync('dist/panel/api/openapi.json', JSON.stringify(openApiDocument(replyShapes())));

const headers = Object.entries(PANEL_HEADERS).map(([name, value]) => `  ${name}: ${value}\n`);
writeFileSync('dist/panel/_headers', `/*\n${headers.join('')}`);
