import { ABANDON } from './abandon.ts';
import { BUILDING_FUNCTIONS } from './building.ts';
import { CHAT_BYTES, speak, speakTo, speakToAll } from './chat.ts';
import { type Dialog, dialogFault, dialogOf } from './dialog.ts';
import { type Delay, INTEGERS, type Library } from './lsl/library.ts';
import { PURE_FUNCTIONS } from './lsl/pure-functions.ts';
import { Crash } from './lsl/syntax.ts';
import { EMPTY, type Item, itemText, NULL_KEY } from './lsl/values.ts';
import type { Script } from './script.ts';
import { cut } from './text.ts';

const MOST_LISTENS = { 'second-life': 65, opensim: 64 };
const OPENSIM_REGION_LISTENS = 1000;
const MOST_LISTED = 100;
const AVATAR_SIZE = [0.45, 0.6, 1.9] as const;

/** The avatar, if they are in the script's region. */
function present({ region, thing }: Script, key: string) {
  const avatar = region.avatars.get(key);
  return avatar?.place.region === thing.place.region ? avatar : undefined;
}

/** Of an avatar or an object in the script's region. */
function detailsOf(script: Script, key: string): Record<number, Item> | undefined {
  const thing = script.region.things.get(key);
  const place = (thing ?? present(script, key))?.place;
  if (place?.region !== script.thing.place.region) return undefined;
  return {
    [INTEGERS.OBJECT_POS]: { type: 'vector', value: place.position },
    [INTEGERS.OBJECT_ATTACHED_POINT]: { type: 'integer', value: thing?.worn ? thing.attachment : 0 },
    [INTEGERS.OBJECT_REZZER_KEY]: { type: 'key', value: thing?.rezzer ?? NULL_KEY },
  };
}

function show(
  script: Script,
  kind: Dialog['kind'],
  key: string,
  text: string,
  labels: string[],
  channel: number,
): Delay {
  const fault = dialogFault(text, labels);
  if (fault) return script.complain(`${kind === 'dialog' ? 'llDialog' : 'llTextBox'}: ${fault}`);
  present(script, key)?.show(dialogOf(script.thing, text, kind === 'textbox' ? kind : labels, channel));
  script.region.stir();
  return 1;
}

function regionListens({ region, thing: { place } }: Script): number {
  let count = 0;
  for (const thing of region.things.values()) {
    if (thing.place.region === place.region) for (const { listens } of thing.scripts) count += listens.size;
  }
  return count;
}

/** What each function does in the region. One with no result returns its forced delay, in seconds. */
export const FUNCTIONS: Library<Script> = {
  ...PURE_FUNCTIONS,
  ...BUILDING_FUNCTIONS,

  llFrand: ({ region }, most) => Math.fround(region.chance.fraction() * most),
  llGenerateKey: ({ region }) => region.chance.uuid(),
  llGetUnixTime: ({ region }) => Math.floor(region.now() / 1000) | 0,
  llGetTime: ({ region, timeZero }) => Math.fround((region.now() - timeZero) / 1000),
  llResetTime: (script) => {
    script.timeZero = script.region.now();
  },
  llSetTimerEvent: (script, seconds) => script.setTimer(seconds * 1000),
  llSleep: (_, seconds) => seconds,
  llResetScript: (script) => {
    script.reset();
    throw ABANDON;
  },
  llDie: ({ thing }) => {
    if (thing.worn) return;
    thing.vanish();
    throw ABANDON;
  },

  llDetectedKey: ({ touchers }, index) => touchers[index]?.key ?? NULL_KEY,
  llDetectedLinkNumber: ({ touchers }, index) => touchers[index]?.link ?? 0,
  llGetAttached: ({ thing }) => (thing.worn ? thing.attachment : 0),
  llGetKey: ({ thing }) => thing.key,
  llGetAgentSize: (script, key) => (present(script, key) ? AVATAR_SIZE : EMPTY.vector),
  llGetAgentList: (script) =>
    [...script.region.avatars.keys()]
      .filter((key) => present(script, key))
      .slice(0, MOST_LISTED)
      .map((value) => ({ type: 'key', value })),
  llGetObjectDetails: (script, key, flags) => {
    const details = detailsOf(script, key);
    return flags.flatMap(({ value }) => details?.[value as number] ?? []);
  },
  llKey2Name: (script, key) => (present(script, key) ?? script.region.things.get(key))?.name ?? '',
  llGround: ({ region }) => region.ground,
  llGetObjectDesc: ({ thing }) => cut(thing.description, 127),
  llGetOwner: ({ thing }) => thing.owner.key,
  llGetOwnerKey: ({ region }, key) => region.things.get(key)?.owner.key ?? key,
  llGetPos: ({ thing }) => thing.place.position,
  llGetRot: () => EMPTY.rotation,
  llSetText: ({ thing }, text, ink) => {
    Object.assign(thing.root, { text: cut(text, 254), ink });
  },
  // Scripts are only ever in the root prim, so a message for this prim is the only kind that anyone hears.
  llMessageLinked: ({ thing }, link, number, text, key) => {
    if (link === INTEGERS.LINK_THIS) thing.post('link_message', [thing.rootLink, number, text, key]);
  },

  llLinksetDataReadProtected: ({ thing }, name, password) => thing.linksetData.read(name, password),
  llLinksetDataWriteProtected: ({ thing }, name, value, password) => thing.linksetData.write(name, value, password),
  llLinksetDataRead: ({ thing }, name) => thing.linksetData.read(name, ''),
  llLinksetDataWrite: ({ thing }, name, value) => thing.linksetData.write(name, value, ''),
  llLinksetDataDeleteFound: ({ thing }, pattern, password) =>
    thing.linksetData.deleteFound(new RegExp(pattern), password).map((value) => ({ type: 'integer', value })),
  llLinksetDataReset: ({ thing }) => thing.linksetData.wipe(),

  llListen: (script, channel, name, speaker, text) => {
    if (script.listens.size >= MOST_LISTENS[script.mode]) throw new Crash('Too many listens');
    if (script.mode === 'opensim' && regionListens(script) >= OPENSIM_REGION_LISTENS) return -1;
    script.listens.set(++script.lastListen, { channel, name, speaker, text });
    return script.lastListen;
  },
  llListenRemove: ({ listens }, handle) => {
    listens.delete(handle);
  },
  llSay: ({ region, thing }, channel, text) => speak(region, thing, 'say', channel, text),
  llShout: ({ region, thing }, channel, text) => speak(region, thing, 'shout', channel, text),
  llRegionSay: ({ region, thing }, channel, text) => speakToAll(region, thing, channel, text),
  llRegionSayTo: ({ region, thing }, target, channel, text) => speakTo(region, thing, target, channel, text),
  llOwnerSay: ({ region, thing }, text) => {
    if (text.startsWith('@')) thing.owner.rlvCommands.push(cut(text, CHAT_BYTES));
    else speakTo(region, thing, thing.owner.key, 0, text);
  },
  llDialog: (script, key, text, buttons, channel) =>
    buttons.every(({ type }) => type === 'string')
      ? show(script, 'dialog', key, text, buttons.map(itemText), channel)
      : script.complain('llDialog: a button must be a string'),
  llTextBox: (script, key, text, channel) => show(script, 'textbox', key, text, [], channel),
  llLoadURL: (script, key, text, url) => {
    present(script, key)?.pages.push({ url: url.slice(0, 255), text: cut(text, 254) });
    script.region.stir();
    return script.mode === 'opensim' ? 1 : 0.1;
  },
  llHTTPRequest: (script, url, options, body) => script.region.http.request(script, url, options, body),
};
