import { render } from 'preact';
import { App } from './shell/app.tsx';
import './styles/base.css';
import './styles/controls.css';
import './styles/layout.css';
import './styles/parts.css';
import './styles/play.css';

render(<App />, document.getElementById('panel') ?? document.body);
