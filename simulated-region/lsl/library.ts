import type { Mode, Result, Type } from './syntax.ts';
import { EMPTY, type Item, NULL_KEY, type Values } from './values.ts';

/** The functions that Obelisk's scripts call: the result, then the parameters. Any other is unknown here. */
export const SIGNATURES = {
  llAgentInExperience: ['integer', 'key'],
  llAtan2: ['float', 'float', 'float'],
  llAttachToAvatar: ['void', 'integer'],
  llAttachToAvatarTemp: ['void', 'integer'],
  llCreateLink: ['void', 'key', 'integer'],
  llDeleteSubList: ['list', 'list', 'integer', 'integer'],
  llDeleteSubString: ['string', 'string', 'integer', 'integer'],
  llDetectedKey: ['key', 'integer'],
  llDetectedLinkNumber: ['integer', 'integer'],
  llDialog: ['void', 'key', 'string', 'list', 'integer'],
  llDie: ['void'],
  llDumpList2String: ['string', 'list', 'string'],
  llEscapeURL: ['string', 'string'],
  llEuler2Rot: ['rotation', 'vector'],
  llFrand: ['float', 'float'],
  llGenerateKey: ['key'],
  llGetAgentList: ['list', 'integer', 'list'],
  llGetAgentSize: ['vector', 'key'],
  llGetAttached: ['integer'],
  llGetInventoryName: ['string', 'integer', 'integer'],
  llGetInventoryNumber: ['integer', 'integer'],
  llGetInventoryPermMask: ['integer', 'string', 'integer'],
  llGetInventoryType: ['integer', 'string'],
  llGetKey: ['key'],
  llGetLinkKey: ['key', 'integer'],
  llGetLinkName: ['string', 'integer'],
  llGetListLength: ['integer', 'list'],
  llGetLocalPos: ['vector'],
  llGetNumberOfPrims: ['integer'],
  llGetObjectDesc: ['string'],
  llGetObjectDetails: ['list', 'key', 'list'],
  llGetObjectName: ['string'],
  llGetObjectPermMask: ['integer', 'integer'],
  llGetOwner: ['key'],
  llGetOwnerKey: ['key', 'key'],
  llGetPermissions: ['integer'],
  llGetPermissionsKey: ['key'],
  llGetPos: ['vector'],
  llGetRot: ['rotation'],
  llGetScale: ['vector'],
  llGetScriptName: ['string'],
  llGetStartParameter: ['integer'],
  llGetSubString: ['string', 'string', 'integer', 'integer'],
  llGetTime: ['float'],
  llGetUnixTime: ['integer'],
  llGiveInventory: ['void', 'key', 'string'],
  llGiveInventoryList: ['void', 'key', 'string', 'list'],
  llGround: ['float', 'vector'],
  llHMAC: ['string', 'string', 'string', 'string'],
  llHTTPRequest: ['key', 'string', 'list', 'string'],
  llJsonGetValue: ['string', 'string', 'list'],
  llKey2Name: ['string', 'key'],
  llLinksetDataDeleteFound: ['list', 'string', 'string'],
  llLinksetDataRead: ['string', 'string'],
  llLinksetDataReadProtected: ['string', 'string', 'string'],
  llLinksetDataReset: ['void'],
  llLinksetDataWrite: ['integer', 'string', 'string'],
  llLinksetDataWriteProtected: ['integer', 'string', 'string', 'string'],
  llList2Integer: ['integer', 'list', 'integer'],
  llList2Key: ['key', 'list', 'integer'],
  llList2List: ['list', 'list', 'integer', 'integer'],
  llList2String: ['string', 'list', 'integer'],
  llList2Vector: ['vector', 'list', 'integer'],
  llListFindList: ['integer', 'list', 'list'],
  llListen: ['integer', 'integer', 'string', 'key', 'string'],
  llListenRemove: ['void', 'integer'],
  llLoadURL: ['void', 'key', 'string', 'string'],
  llMessageLinked: ['void', 'integer', 'integer', 'string', 'key'],
  llOrd: ['integer', 'string', 'integer'],
  llOwnerSay: ['void', 'string'],
  llParseString2List: ['list', 'string', 'list', 'list'],
  llParseStringKeepNulls: ['list', 'string', 'list', 'list'],
  llRegionSay: ['void', 'integer', 'string'],
  llRegionSayTo: ['void', 'key', 'integer', 'string'],
  llRemoveInventory: ['void', 'string'],
  llRequestExperiencePermissions: ['void', 'key', 'string'],
  llRequestPermissions: ['void', 'key', 'integer'],
  llResetOtherScript: ['void', 'string'],
  llResetScript: ['void'],
  llResetTime: ['void'],
  llRezAtRoot: ['void', 'string', 'vector', 'vector', 'rotation', 'integer'],
  llRound: ['integer', 'float'],
  llSHA256String: ['string', 'string'],
  llSay: ['void', 'integer', 'string'],
  llSetLinkPrimitiveParamsFast: ['void', 'integer', 'list'],
  llSetObjectName: ['void', 'string'],
  llSetScriptState: ['void', 'string', 'integer'],
  llSetText: ['void', 'string', 'vector', 'float'],
  llSetTimerEvent: ['void', 'float'],
  llShout: ['void', 'integer', 'string'],
  llSleep: ['void', 'float'],
  llStringLength: ['integer', 'string'],
  llStringToBase64: ['string', 'string'],
  llStringTrim: ['string', 'string', 'integer'],
  llSubStringIndex: ['integer', 'string', 'string'],
  llTakeControls: ['void', 'integer', 'integer', 'integer'],
  llTextBox: ['void', 'key', 'string', 'integer'],
  llVecDist: ['float', 'vector', 'vector'],
} as const satisfies Record<string, Signature>;

export type Signature = readonly [Result, ...Type[]];
export type FunctionName = keyof typeof SIGNATURES;

/** The seconds for which a call holds up its script, or nothing. */
export type Delay = number | undefined;

type Arguments<Types extends readonly Type[]> = { -readonly [I in keyof Types]: Values[Types[I]] };
type Implementation<Host, S> = S extends readonly [infer R, ...infer P extends Type[]]
  ? (host: Host, ...args: Arguments<P>) => R extends Type ? Values[R] : unknown
  : never;

/** What runs the table above. A function with no result may return a Delay. */
export type Library<Host> = { [Name in FunctionName]: Implementation<Host, (typeof SIGNATURES)[Name]> };

const EVENTS = {
  attach: ['key'],
  changed: ['integer'],
  experience_permissions: ['key'],
  experience_permissions_denied: ['key', 'integer'],
  http_response: ['key', 'integer', 'list', 'string'],
  link_message: ['integer', 'integer', 'string', 'key'],
  listen: ['integer', 'string', 'key', 'string'],
  object_rez: ['key'],
  on_rez: ['integer'],
  run_time_permissions: ['integer'],
  state_entry: [],
  timer: [],
  touch_start: ['integer'],
} as const satisfies Record<string, readonly Type[]>;

export type EventName = keyof typeof EVENTS;
export type EventArguments<Name extends EventName> = Arguments<(typeof EVENTS)[Name]>;

/** Every event's name is a reserved word, so the everyday ones are refused even though they never happen here. */
export const OTHER_EVENTS = ['collision', 'control', 'dataserver', 'email', 'money', 'sensor', 'touch'];

export const INTEGERS = {
  FALSE: 0,
  TRUE: 1,
  AGENT_LIST_REGION: 4,
  CHANGED_INVENTORY: 0x1,
  CHANGED_OWNER: 0x80,
  CHANGED_REGION: 0x100,
  CHANGED_TELEPORT: 0x200,
  CHANGED_REGION_START: 0x400,
  HTTP_METHOD: 0,
  HTTP_BODY_MAXLENGTH: 2,
  HTTP_VERBOSE_THROTTLE: 4,
  HTTP_CUSTOM_HEADER: 5,
  HTTP_USER_AGENT: 7,
  HTTP_ACCEPT: 8,
  HTTP_EXTENDED_ERROR: 9,
  INVENTORY_NONE: -1,
  INVENTORY_OBJECT: 6,
  LINK_THIS: -4,
  MASK_OWNER: 1,
  OBJECT_POS: 3,
  OBJECT_ATTACHED_POINT: 19,
  OBJECT_REZZER_KEY: 32,
  PERM_TRANSFER: 0x2000,
  PERM_COPY: 0x8000,
  STRING_TRIM: 3,
  ALL_SIDES: -1,
  ATTACH_HUD_CENTER_2: 31,
  ATTACH_HUD_TOP_RIGHT: 32,
  ATTACH_HUD_TOP_LEFT: 34,
  ATTACH_HUD_CENTER_1: 35,
  ATTACH_HUD_BOTTOM_LEFT: 36,
  ATTACH_HUD_BOTTOM_RIGHT: 38,
  CONTROL_DOWN: 32,
  INVENTORY_SCRIPT: 10,
  MASK_NEXT: 4,
  PERMISSION_ATTACH: 32,
  PERMISSION_CHANGE_LINKS: 128,
  PERMISSION_TAKE_CONTROLS: 4,
  PERM_MODIFY: 16384,
  PRIM_COLOR: 18,
  PRIM_FULLBRIGHT: 20,
  PRIM_HOLE_DEFAULT: 0,
  PRIM_NAME: 27,
  PRIM_PHANTOM: 5,
  PRIM_POS_LOCAL: 33,
  PRIM_ROT_LOCAL: 29,
  PRIM_SIZE: 7,
  PRIM_TEXT: 26,
  PRIM_TEXTURE: 17,
  PRIM_TYPE: 9,
  PRIM_TYPE_BOX: 0,
};

export const STRINGS = {
  JSON_INVALID: '\ufdd0',
  JSON_NULL: '\ufdd5',
  JSON_TRUE: '\ufdd6',
  JSON_FALSE: '\ufdd7',
  NULL_KEY,
  TEXTURE_BLANK: '5748decc-f629-461c-9a36-a35a221fe21f',
};

const CONSTANTS = new Map<string, Item>([
  ...Object.entries(INTEGERS).map(([name, value]): [string, Item] => [name, { type: 'integer', value }]),
  ...Object.entries(STRINGS).map(([name, value]): [string, Item] => [name, { type: 'string', value }]),
  ['ZERO_VECTOR', { type: 'vector', value: EMPTY.vector }],
  ['ZERO_ROTATION', { type: 'rotation', value: EMPTY.rotation }],
]);

const NOT_ON_OPENSIM = ['HTTP_ACCEPT', 'HTTP_USER_AGENT', 'HTTP_EXTENDED_ERROR'];

export const findConstant = (name: string, mode: Mode): Item | undefined =>
  mode === 'opensim' && NOT_ON_OPENSIM.includes(name) ? undefined : CONSTANTS.get(name);

export const findFunction = (name: string): Signature | undefined =>
  Object.hasOwn(SIGNATURES, name) ? SIGNATURES[name as FunctionName] : undefined;

export const findEvent = (name: string): readonly Type[] | undefined =>
  Object.hasOwn(EVENTS, name) ? EVENTS[name as EventName] : undefined;
