/** What Today says of the giver: that the sim has none with a safe key, or that one has fallen silent. */
import { useLive } from '../api/use-live.ts';
import { useSim } from '../shell/sim-context.ts';
import { Note } from '../ui/page.tsx';
import { ago } from '../ui/words.ts';

export function GiverNotices() {
  const { api, href, may, now } = useSim();
  const { givers = [], exposedKeys = 0 } = useLive(api, 'GET ~/givers').data ?? {};
  return (
    <>
      {exposedKeys > 0 && (
        <Note tone="warn">
          <p>
            <strong>Your older HUDs hold the sim's enrollment key.</strong> Anyone who gets it out of one can play as
            any player, give away their coins and items, and delete their characters. Build the objects again and rez
            the new giver: that revokes the key, and HUDs that are in use play on.
          </p>
          {may('admin') && (
            <a class="button" href={href('scripts')}>
              Build the new giver
            </a>
          )}
        </Note>
      )}
      {givers.map(
        ({ region, silentSince }) =>
          silentSince !== null && (
            <Note tone="warn" key={region}>
              <p>
                <strong>The giver in {region} is silent.</strong> It last called {ago(silentSince, now())}. Play goes
                on, with each HUD's word for where its wearer is, but no new HUD gets a key there. See that the giver is
                still rezzed, and read the text over it.
              </p>
            </Note>
          ),
      )}
    </>
  );
}
