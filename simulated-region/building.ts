/** The functions that shape, link, fill and attach objects. */
import { distance } from './chat.ts';
import { INTEGERS, type Library } from './lsl/library.ts';
import { NULL_KEY } from './lsl/values.ts';
import { applyRules, primName } from './prim.ts';
import type { Script } from './script.ts';
import type { NextOwner, Thing } from './thing.ts';

const REZ_REACH = 10;
const REZ_MILLISECONDS = 200;
const LINK_MILLISECONDS = 50;
const NOT_PERMITTED = 4;
/** What a worn object is given without asking. */
const GIVEN_WHEN_WORN = INTEGERS.PERMISSION_ATTACH | INTEGERS.PERMISSION_TAKE_CONTROLS;

const primAt = ({ thing }: Script, link: number) =>
  thing.prims[link === INTEGERS.LINK_THIS ? 0 : Math.max(link - 1, 0)];
const findItem = ({ thing }: Script, name: string) => thing.inventory.find((item) => item.name === name);
const findScript = ({ thing }: Script, name: string) => thing.scripts.find((script) => script.name === name);

function namesOf({ thing }: Script, type: number): string[] {
  const items =
    { [INTEGERS.INVENTORY_OBJECT]: thing.inventory, [INTEGERS.INVENTORY_SCRIPT]: thing.scripts }[type] ?? [];
  return items.map(({ name }) => name).sort();
}

const maskOf = ({ copy, modify }: NextOwner): number =>
  INTEGERS.PERM_TRANSFER | (copy ? INTEGERS.PERM_COPY : 0) | (modify ? INTEGERS.PERM_MODIFY : 0);

function attach(script: Script, point: number, temporary: boolean): undefined {
  const { thing, permissions } = script;
  const wearer = permissions?.from;
  if (!wearer || !(permissions.mask & INTEGERS.PERMISSION_ATTACH) || (!temporary && wearer !== thing.owner))
    return script.complain('it has no permission to attach');
  script.region.clock.after(REZ_MILLISECONDS, () => thing.attachTo(wearer, point, temporary));
}

function link(script: Script, child: Thing): void {
  if (child.scripts.length > 0) script.complain('llCreateLink: scripts run only in root prims here');
  child.vanish();
  // Second Life puts new prims next to the root, and so does OpenSim.
  script.thing.prims.splice(1, 0, ...child.prims);
}

export const BUILDING_FUNCTIONS = {
  llGetNumberOfPrims: ({ thing }) => thing.prims.length,
  llGetLinkName: (script, link) => primAt(script, link)?.name ?? NULL_KEY,
  llGetLinkKey: (script, link) => primAt(script, link)?.key ?? NULL_KEY,
  llGetObjectName: ({ thing }) => thing.name,
  llSetObjectName: ({ thing }, name) => {
    thing.root.name = primName(name);
  },
  llGetScale: ({ thing }) => thing.root.size,
  llGetLocalPos: ({ thing }) => (thing.worn ? thing.root.position : thing.place.position),
  llSetLinkPrimitiveParamsFast: (script, link, rules) => {
    const prim = primAt(script, link);
    const fault = prim && applyRules(prim, rules);
    script.thing.updates += 1;
    if (fault) script.complain(`llSetLinkPrimitiveParamsFast: ${fault}`);
  },
  llCreateLink: (script, key) => {
    const { thing, region, permissions } = script;
    if (!((permissions?.mask ?? 0) & INTEGERS.PERMISSION_CHANGE_LINKS))
      return script.complain('llCreateLink: it has no permission to change links');
    const child = region.things.get(key);
    if (child?.owner === thing.owner && !thing.worn) region.clock.after(LINK_MILLISECONDS, () => link(script, child));
    region.stir();
    return 1;
  },

  llRequestPermissions: (script, key, mask) => {
    const { thing, region } = script;
    const from = region.avatars.get(key);
    const answer = (granted: boolean): void => {
      script.permissions = granted && from ? { from, mask } : undefined;
      script.post('run_time_permissions', [granted ? mask : 0]);
    };
    if (thing.worn && from === thing.owner && !(mask & ~GIVEN_WHEN_WORN)) answer(true);
    else from?.questions.push({ from: thing, answer });
    region.stir();
  },
  llGetPermissions: ({ permissions }) => permissions?.mask ?? 0,
  llGetPermissionsKey: ({ permissions }) => permissions?.from.key ?? NULL_KEY,
  llAgentInExperience: ({ region }, key) => Number(region.avatars.get(key)?.inExperience ?? false),
  llRequestExperiencePermissions: (script, key) => {
    const from = script.region.avatars.get(key);
    script.permissions = from?.inExperience ? { from, mask: GIVEN_WHEN_WORN } : undefined;
    if (script.permissions) script.post('experience_permissions', [key]);
    else script.post('experience_permissions_denied', [key, NOT_PERMITTED]);
  },
  llTakeControls: (script) => {
    if ((script.permissions?.mask ?? 0) & INTEGERS.PERMISSION_TAKE_CONTROLS) script.thing.holdsControls = true;
    else script.complain('llTakeControls: it has no permission to take controls');
  },
  llAttachToAvatar: (script, point) => attach(script, point, false),
  llAttachToAvatarTemp: (script, point) => attach(script, point, true),

  llGetScriptName: ({ name, firstName, mode }) => (mode === 'opensim' ? firstName : name),
  llGetStartParameter: ({ startParameter }) => startParameter,
  llSetScriptState: (script, name, running) => {
    const other = findScript(script, name);
    if (other) other.setRunning(running !== 0);
    else script.complain(`llSetScriptState: there is no ${name}`);
  },
  llResetOtherScript: (script, name) => findScript(script, name)?.reset(),
  llRemoveInventory: (script, name) => script.thing.takeOut(name),
  llGetInventoryName: (script, type, index) => namesOf(script, type)[index] ?? '',
  llGetInventoryNumber: (script, type) => namesOf(script, type).length,
  llGetInventoryType: (script, name) => {
    if (findScript(script, name)) return INTEGERS.INVENTORY_SCRIPT;
    return findItem(script, name) ? INTEGERS.INVENTORY_OBJECT : INTEGERS.INVENTORY_NONE;
  },
  llGetInventoryPermMask: (script, name, whose) => {
    const item = findItem(script, name);
    if (whose === INTEGERS.MASK_OWNER) return maskOf({ copy: !item?.noCopy, modify: true });
    const next = findScript(script, name)?.next ?? (item && 'next' in item ? item.next : { copy: true, modify: false });
    return maskOf(next);
  },
  llGetObjectPermMask: ({ thing }) => maskOf(thing.next),

  llGiveInventory: (script, key, name) => {
    const { region, thing } = script;
    const item = findItem(script, name);
    if (!item) return script.complain(`llGiveInventory: there is no ${name}`);
    region.stir();
    const avatar = region.avatars.get(key);
    if (!avatar) return void region.things.get(key)?.receive(item);
    thing.owner.give(item, avatar);
    if (item.noCopy) thing.takeOut(name);
    return script.mode === 'opensim' ? 3 : 2;
  },
  llGiveInventoryList: (script, key, _folder, names) => {
    const avatar = script.region.avatars.get(key);
    for (const item of names.flatMap(({ value }) => findItem(script, value as string) ?? []))
      if (avatar && !item.noCopy) script.thing.owner.give(item, avatar);
    script.region.stir();
    return 3;
  },
  llRezAtRoot: (script, name, position, _velocity, rotation, parameter) => {
    const { region, thing } = script;
    const item = findItem(script, name);
    if (!item) return script.complain(`llRezAtRoot: there is no ${name}`);
    const place = { region: thing.place.region, position };
    if (distance(place, thing.place) <= REZ_REACH && region.mayRez(place)) {
      region.clock.after(REZ_MILLISECONDS, () => {
        const rezzed = thing.copyOf(item);
        rezzed.root.rotation = rotation;
        rezzed.appear(place, parameter, thing.key);
        thing.post('object_rez', [rezzed.key]);
        region.stir();
      });
    }
    return 0.1;
  },
} satisfies Partial<Library<Script>>;
