/** The LSL sources, by file name. A Worker has no files, so wrangler.toml bundles them as text. */
import builder from '../../../lsl/obelisk-builder.lsl';
import experience from '../../../lsl/obelisk-experience.lsl';
import giver from '../../../lsl/obelisk-giver.lsl';
import guard from '../../../lsl/obelisk-guard.lsl';
import hud from '../../../lsl/obelisk-hud.lsl';
import link from '../../../lsl/obelisk-link.lsl';
import show from '../../../lsl/obelisk-show.lsl';
import stone from '../../../lsl/obelisk-stone.lsl';
import titler from '../../../lsl/obelisk-titler.lsl';

export const SCRIPTS: Record<string, string> = {
  'obelisk-builder.lsl': builder,
  'obelisk-experience.lsl': experience,
  'obelisk-giver.lsl': giver,
  'obelisk-guard.lsl': guard,
  'obelisk-hud.lsl': hud,
  'obelisk-link.lsl': link,
  'obelisk-show.lsl': show,
  'obelisk-stone.lsl': stone,
  'obelisk-titler.lsl': titler,
};
