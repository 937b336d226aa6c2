/** The rules, run in the editor's browser. They are large, so they are loaded only when staff press Spar. */
import '../links/no-eval.ts';

export { trial } from '../../../src/games/mhirdrun/sparring/spar.ts';
