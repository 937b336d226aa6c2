/** What a fight's public record leaves out, besides every line that was not said aloud. */
import { secrets } from '../core/secrets.ts';

export const SECRETS = secrets({
  'args.six-questions': {},
  'args.choose.text': undefined,
  'scene.state.fates.*.answers': null,
  'scene.state.fates.*.note': '',
});
