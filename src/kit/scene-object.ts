/** An object as OpenSimulator stores it: the tree of its XML. */
import { createHash } from 'node:crypto';
import type { KitObject } from './objects.ts';
import { channelsOf, type Part } from './part.ts';

export const ASSET_TYPES = { object: 6, script: 10 };

/** Something in an object's contents, or in the archive's folder. */
export interface Item {
  name: string;
  type: keyof typeof ASSET_TYPES;
  asset: string;
}

/**
 * Move, modify, copy and transfer; and the same without modify. Wear now needs transfer, and a giver's HUD has only the
 * next owner's rights once the giver changes hands, or if someone else on the grid loaded the archive first.
 */
export const RIGHTS = { all: 0x8e000, noModify: 0x8a000 };

const BLANK_TEXTURE = '5748deccf629461c9a36a35a221fe21f';
const FULL_BRIGHT = 0x20;
const BOX = { ProfileCurve: 1, PathCurve: 16, PCode: 9, ProfileShape: 'Square', HollowShape: 'Same' };
/** Where a HUD first sits, from the top left of the screen. */
const FIRST_PLACE = [0, -0.04, -0.12];
const FIRST_HUD_POINT = 31;

/** A grid never overwrites an asset, so an id must change whenever its content does. */
export function idOf(content: string): string {
  const hex = createHash('sha256').update(content).digest('hex');
  return hex.replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5');
}

const axes = (numbers: readonly number[]): Record<string, string> =>
  Object.fromEntries(numbers.map((one, at) => ['XYZW'.charAt(at), one.toFixed(6)]));

/** Each field is its value for all faces, and then a zero to say that no face differs. Colours are stored inverted. */
function textureEntry({ colour, alpha, bright }: Part): string {
  const one = [0, 0, 0x80, 0x3f];
  const fields = [
    [...Buffer.from(BLANK_TEXTURE, 'hex')],
    [...channelsOf(colour), Math.round(alpha * 255)].map((channel) => 255 - channel),
    one, // repeats across
    one, // and down
    [0, 0], // offset across
    [0, 0], // and down
    [0, 0], // rotation
    [bright ? FULL_BRIGHT : 0],
    [0], // media
    [0], // glow
  ];
  return Buffer.from([...fields.flatMap((field) => [...field, 0]), ...Array<number>(16).fill(0)]).toString('base64');
}

function contentsOf(prim: string, items: Item[]): object {
  const TaskInventoryItem = items.map(({ name, type, asset }) => ({
    AssetID: { UUID: asset },
    BasePermissions: RIGHTS.all,
    InvType: ASSET_TYPES[type],
    ItemID: { UUID: idOf(`${prim} ${name}`) },
    Name: name,
    NextPermissions: RIGHTS.noModify,
    CurrentPermissions: RIGHTS.all,
    ParentID: { UUID: prim },
    ParentPartID: { UUID: prim },
    Type: ASSET_TYPES[type],
  }));
  return { TaskInventoryItem };
}

function prim(object: KitObject, part: Part, index: number, items: Item[]): object {
  const id = idOf(`${object.name} ${index}`);
  const point = index === 0 ? object.attachment : 0;
  const topScale = Math.round(200 - 100 * part.top);
  const SceneObjectPart = {
    FolderID: { UUID: id },
    ...(index === 0 && { InventorySerial: items.length, TaskInventory: contentsOf(id, items) }),
    UUID: { UUID: id },
    Name: part.name,
    Material: 3,
    OffsetPosition: axes(part.position),
    RotationOffset: axes(part.rotation),
    LinkNum: object.parts.length > 1 ? index + 1 : 0,
    Shape: {
      ...BOX,
      TextureEntry: textureEntry(part),
      PathScaleX: topScale,
      PathScaleY: topScale,
      State: point,
      LastAttachPoint: point,
    },
    Scale: axes(part.size),
    BaseMask: RIGHTS.all,
    OwnerMask: RIGHTS.all,
    NextOwnerMask: RIGHTS.noModify,
    Flags: object.phantom ? 'Phantom' : 'None',
    ...(point >= FIRST_HUD_POINT && { AttachedPos: axes(FIRST_PLACE) }),
  };
  return { SceneObjectPart };
}

export function sceneObject(object: KitObject, items: Item[]): object {
  const [RootPart, ...Part] = object.parts.map((part, index) => prim(object, part, index, items));
  return { SceneObjectGroup: { RootPart, OtherParts: { Part } } };
}
