/** The finished objects as an inventory archive, which OpenSimulator reads with `load iar`. */
import { gzipSync } from 'node:zlib';
import XMLBuilder from 'fast-xml-builder';
import { createTar } from 'nanotar';
import { fileOf, KIT, type KitObject } from './objects.ts';
import { ASSET_TYPES, type Item, idOf, RIGHTS, sceneObject } from './scene-object.ts';

const EXTENSIONS = { object: 'object.xml', script: 'script.lsl' };
const NOBODY = '00000000-0000-0000-0000-000000000000';
/** OpenSimulator reads only the first 100 characters of a path, so the folder's id is short. */
const FOLDER = 'inventory/Obelisk__0';

const xml = new XMLBuilder({ ignoreAttributes: false, suppressEmptyNode: true });

function inventoryItem({ name, type, asset }: Item): string {
  const InventoryItem = {
    Name: name,
    ID: idOf(asset),
    InvType: ASSET_TYPES[type],
    CreatorUUID: NOBODY,
    AssetType: ASSET_TYPES[type],
    AssetID: asset,
    BasePermissions: RIGHTS.all,
    CurrentPermissions: RIGHTS.all,
    NextPermissions: RIGHTS.noModify,
  };
  return xml.build({ InventoryItem });
}

/** `scripts` are by file name, and already filled in. The same scripts give the same bytes. */
export function kitArchive(scripts: Record<string, string>): Uint8Array<ArrayBuffer> {
  const assets = new Map<string, string>();
  const store = (name: string, type: Item['type'], content: string): Item => {
    const asset = idOf(content);
    assets.set(`assets/${asset}_${EXTENSIONS[type]}`, content);
    return { name, type, asset };
  };
  const pack = (object: KitObject): Item => {
    const own = object.jobs.map((job) => store(`obelisk-${job}`, 'script', scripts[fileOf(job)] ?? ''));
    return store(object.name, 'object', xml.build(sceneObject(object, [...own, ...object.holds.map(pack)])));
  };
  const items = Object.values(KIT).map(pack);
  const files: [string, string?][] = [
    ['archive.xml', xml.build({ archive: { '@_major_version': 0, '@_minor_version': 3 } })],
    // Without an entry of its own, the folder is made too late for the first item, which lands outside it.
    [`${FOLDER}/`],
    ...items.map((item): [string, string] => [`${FOLDER}/${item.name}__${idOf(item.asset)}.xml`, inventoryItem(item)]),
    ...assets,
  ];
  const tar = createTar(
    files.map(([name, data]) => ({ name, data })),
    { attrs: { mtime: 0 } },
  );
  return new Uint8Array(gzipSync(tar));
}
