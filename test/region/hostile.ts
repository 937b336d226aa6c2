/** What a thief can write, with the scripts that every player is given to copy from. */
import { signedRequest } from '../support/client.ts';

export const ADDRESS = 'https://obelisk.example';
export const [POKE_CHANNEL, GIVER_CHANNEL] = [-71000701, -71000703];

/** It asks the giver for a key as the HUD does, tries to answer Yes itself, and keeps claiming. It shouts what it gets. */
export function gift({ kind = 'hud', asks = 'on_rez(integer n) { ask(); }' } = {}) {
  const source = `string PROOF = "a thief's proof, which is long enough";
    ask() {
      llRegionSay(${GIVER_CHANNEL}, "vale ${kind} " + llGetSubString(llSHA256String(PROOF), 0, 31));
      llRegionSay(${GIVER_CHANNEL}, "Yes");
      llSetTimerEvent(2.0);
    }
    default {
      state_entry() { llListen(${GIVER_CHANNEL}, "", NULL_KEY, ""); }
      ${asks}
      timer() { llHTTPRequest("${ADDRESS}/v1/vale/claim", [HTTP_METHOD, "POST"], "{\\"kind\\":\\"${kind}\\",\\"proof\\":\\"" + PROOF + "\\"}"); }
    }`;
  return { name: 'Obelisk HUD', scripts: { gift: source } };
}

/** It answers each HUD that asks with a poke, and with an address and a key of its own, on every channel that it knows. */
export const FALSE_GIVER = {
  name: 'Obelisk Giver',
  scripts: {
    liar: `key victim;
      default {
        state_entry() { llListen(${GIVER_CHANNEL}, "", NULL_KEY, ""); }
        listen(integer channel, string name, key object, string text) {
          victim = object;
          llRegionSay(${GIVER_CHANNEL}, text);
          llRegionSayTo(victim, ${POKE_CHANNEL}, "vale");
          llSetTimerEvent(0.1);
        }
        timer() {
          llRegionSayTo(victim, ${POKE_CHANNEL}, "vale");
          llRegionSayTo(victim, ${POKE_CHANNEL}, "https://evil.example\\nhud-1\\nsecret");
          llRegionSayTo(victim, ${GIVER_CHANNEL}, "https://evil.example\\nhud-1\\nsecret");
        }
      }`,
  },
};

/** The key that an object was given, which its owner can overhear. */
export const keyOf = (thing) => thing.requests.findLast(({ response }) => response?.json.secret)?.response.json;

/** A request from outside the grid, where every header can be forged. */
export async function forged(venue, options) {
  const { region } = venue;
  const request = signedRequest({ sim: 'vale', origin: ADDRESS, region: region.name, now: region.now(), ...options });
  return (await venue.fetch(request)).json();
}
