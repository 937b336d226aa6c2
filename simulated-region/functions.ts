import { CHAT_BYTES, distance, speak, speakTo } from './chat.ts';
import { type Dialog, dialogFault, dialogOf } from './dialog.ts';
import { type Delay, INTEGERS, type Library } from './lsl/library.ts';
import { PURE_FUNCTIONS } from './lsl/pure-functions.ts';
import { Crash } from './lsl/syntax.ts';
import { EMPTY, itemText, NULL_KEY } from './lsl/values.ts';
import { ABANDON, type Script } from './script.ts';
import { cut } from './text.ts';
import { Thing } from './thing.ts';

const HUD_ATTACH_POINT = 35;
const MOST_LISTENS = { 'second-life': 65, opensim: 64 };
const OPENSIM_REGION_LISTENS = 1000;
const REZ_REACH = 10;
const REZ_MILLISECONDS = 200;

/** The avatar, if they are in the script's region. */
function present({ region, thing }: Script, key: string) {
  const avatar = region.avatars.get(key);
  return avatar?.place.region === thing.place.region ? avatar : undefined;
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

const findItem = ({ thing }: Script, name: string) => thing.inventory.find((item) => item.name === name);

const objects = ({ thing }: Script, type: number) =>
  type === INTEGERS.INVENTORY_OBJECT ? thing.inventory.map(({ name }) => name).sort() : [];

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
  llGetAttached: ({ thing }) => (thing.worn ? HUD_ATTACH_POINT : 0),
  llGetKey: ({ thing }) => thing.key,
  llGetLinkName: ({ thing }, link) => (link === 0 || link === 1 ? thing.name : (thing.prims[link - 2] ?? NULL_KEY)),
  llGetObjectDesc: ({ thing }) => cut(thing.description, 127),
  llGetOwner: ({ thing }) => thing.owner.key,
  llGetOwnerKey: ({ region }, key) => region.things.get(key)?.owner.key ?? key,
  llGetPos: ({ thing }) => thing.place.position,
  llGetRot: () => EMPTY.rotation,
  llSetText: ({ thing }, text) => {
    thing.hover = cut(text, 254);
  },
  // Scripts are only ever in the root prim, so a message for this prim is the only kind that anyone hears.
  llMessageLinked: ({ thing }, link, number, text, key) => {
    if (link === INTEGERS.LINK_THIS) thing.post('link_message', [Math.min(thing.prims.length, 1), number, text, key]);
  },

  llLinksetDataReadProtected: ({ thing }, name, password) => thing.linksetData.read(name, password),
  llLinksetDataWriteProtected: ({ thing }, name, value, password) => thing.linksetData.write(name, value, password),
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

  llGetInventoryName: (script, type, index) => objects(script, type)[index] ?? '',
  llGetInventoryNumber: (script, type) => objects(script, type).length,
  llGetInventoryType: (script, name) => (findItem(script, name) ? INTEGERS.INVENTORY_OBJECT : INTEGERS.INVENTORY_NONE),
  llGetInventoryPermMask: (script, name) =>
    INTEGERS.PERM_TRANSFER | (findItem(script, name)?.noCopy ? 0 : INTEGERS.PERM_COPY),
  llGiveInventory: (script, key, name) => {
    const { region, thing } = script;
    const item = findItem(script, name);
    if (!item) return script.complain(`llGiveInventory: there is no ${name}`);
    const avatar = region.avatars.get(key);
    if (avatar) thing.owner.give(item, avatar);
    if (avatar && item.noCopy) thing.inventory.splice(thing.inventory.indexOf(item), 1);
    region.stir();
    return script.mode === 'opensim' ? 3 : 2;
  },
  llRezAtRoot: (script, name, position, _velocity, _rotation, parameter) => {
    const { region, thing } = script;
    const item = findItem(script, name);
    if (!item) return script.complain(`llRezAtRoot: there is no ${name}`);
    const place = { region: thing.place.region, position };
    if (distance(place, thing.place) <= REZ_REACH && region.mayRez(place)) {
      region.clock.after(REZ_MILLISECONDS, () => {
        const rezzed = new Thing(thing.owner, item);
        rezzed.appear(place, parameter);
        thing.post('object_rez', [rezzed.key]);
        region.stir();
      });
    }
    return 0.1;
  },
};
