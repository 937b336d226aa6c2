/** The parts of the panel that run the rules. They are large, so they are loaded only where a game is written. */
import '../links/no-eval.ts';

export { Editor } from './editor.tsx';
export { Questions } from './questions.tsx';
