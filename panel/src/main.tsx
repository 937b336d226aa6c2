import { QueryClientProvider } from '@tanstack/preact-query';
import { render } from 'preact';
import { App } from './shell/app.tsx';
import './styles/base.css';
import './styles/controls.css';
import './styles/layout.css';
import './styles/parts.css';
import './styles/play.css';
import './styles/spoils.css';
import './styles/book.css';
import './styles/editor.css';
import { queries } from './api/queries.ts';
import { guardAgainstSlips } from './ui/slips.ts';

guardAgainstSlips();
render(
  <QueryClientProvider client={queries}>
    <App />
  </QueryClientProvider>,
  document.getElementById('panel') ?? document.body,
);
