import fc from 'fast-check';
import { rulesOf, sceneWith, tiles } from '../automap/automap.testkit';
import { readRuleMap } from '../automap/rule-map';
import * as isorama from '../index';
import { allLayers, allObjects, layerRef, objectRef, ROOT } from '../index';
import type { Layer, SceneTransaction } from '../index';

const word = fc.oneof(
  fc.constantFrom('a', 'nav', 'angle', ' padded ', 'two\nlines', '"<&>\'', 'é🙂', '$&', '\t\r'),
  fc.string({ minLength: 1, maxLength: 4 }),
);

const choices = fc.record({
  picks: fc.tuple(fc.nat(99), fc.nat(99), fc.nat(99)),
  x: fc.integer({ min: -3, max: 20 }),
  y: fc.integer({ min: -3, max: 3 }),
  gid: fc.constantFrom(0, 1, 2, 5, 0x80000003, 0xf0000001),
  text: word,
  value: fc.oneof(word, fc.boolean(), fc.integer({ min: -9, max: 9 }), fc.constant(0.1 + 0.2)),
});
type Choices = typeof choices extends fc.Arbitrary<infer T> ? T : never;

/** What an edit can act on. Any of it may be absent, and then the edit does nothing. */
function targetsOf({ document: scene }: SceneTransaction, { picks }: Choices) {
  const pick = <T>(items: readonly T[], which = 0): T | undefined =>
    items[picks[which] % items.length];
  const layers = allLayers(scene.map);
  const ofType = (type: Layer['type']) =>
    pick(
      layers.filter((one) => one.type === type),
      1,
    );
  const [layer, object, group] = [pick(layers), pick(allObjects(scene.map)), ofType('group')];
  const refs = [ROOT, layer && layerRef(layer.id), object && objectRef(object.id)];
  return {
    scene,
    pick,
    layer,
    object,
    tiles: ofType('tilelayer'),
    holder: ofType('objectgroup'),
    parent: group && picks[2] % 2 ? layerRef(group.id) : ROOT,
    owner: pick(refs, 2) ?? ROOT,
    tile: scene.tile(1 + (picks[0] % 8)),
    index: picks[2] % 3,
  };
}

type Edit = (tx: SceneTransaction, it: Choices & ReturnType<typeof targetsOf>) => unknown;

const RULES = await sceneWith(
  rulesOf(
    [
      tiles('input_G', '#_'),
      tiles('output1_G', '.2'),
      tiles('output2_Made', 'h.', { made: true }),
      '<objectgroup name="output2_Made"><object id="1" name="lamp" x="8" y="8"><point/></object></objectgroup>',
    ],
    { DeleteTiles: true, WrapBorder: true },
  ),
  [],
);

/** Rules that look at a layer of this name, and write tiles, objects and layers. */
const rulesFor = (name: string) =>
  RULES.rehearse((tx) => {
    tx.set(layerRef(RULES.map.layers[0].id), { name: `input_${name}` });
    return readRuleMap(RULES);
  });

const EDITS: Record<string, Edit> = {
  paint: (tx, { tiles, x, y, gid }) => tiles && tx.setCell(tiles.id, x, y, gid),
  stroke: (tx, { tiles, gid }) =>
    [0, 1, 1, 2].map((i) => tiles && tx.setCell(tiles.id, i, 1, gid + i)),
  addLayer: (tx, { pick, text, parent, index }) => {
    const type = pick(['tilelayer', 'objectgroup', 'imagelayer', 'group'] as const)!;
    isorama.addLayer(tx, type, { name: text }, parent, index);
  },
  removeLayer: (tx, { layer }) => layer && tx.remove(layerRef(layer.id)),
  moveLayer: (tx, { layer, parent, index }) => {
    const inside =
      layer && allLayers({ layers: [layer] }).some(({ id }) => 'id' in parent && id === parent.id);
    if (layer && !inside) tx.move(layerRef(layer.id), parent, index);
  },
  duplicateLayer: (tx, { layer }) => layer && isorama.duplicateLayer(tx, layer.id),
  styleLayer: (tx, { layer, text, x, y }) =>
    layer && tx.set(layerRef(layer.id), { name: text, visible: y > 0, offsetX: x / 3 }),
  addObject: (tx, { scene, holder, tile, text, x, y, index }) => {
    const draft = isorama.draftObject(scene, {
      at: { x, y },
      name: text,
      ...(y > 0 ? { tile } : { class: 'Unit' }),
    });
    if (holder) isorama.addObject(tx, holder.id, draft, index);
  },
  removeObject: (tx, { object }) => object && tx.remove(objectRef(object.id)),
  moveObject: (tx, { object, holder, index }) =>
    object && holder && tx.move(objectRef(object.id), layerRef(holder.id), index),
  dragObject: (tx, { object, x, y, text }) =>
    object && tx.set(objectRef(object.id), { x: x / 7, y, class: text }),
  flipObject: (tx, { object, y }) => object && isorama.flipObject(tx, object.id, y > 0 ? 'x' : 'y'),
  rotate: (tx, { scene, object }) =>
    object && scene.resolve(object).type === 'Furniture' && isorama.rotateFurniture(tx, object.id),
  paste: (tx, { scene, object, holder, x, y }) =>
    object &&
    holder &&
    isorama.pasteObjects(tx, holder.id, isorama.copyObjects(scene, [object.id]), { x, y }),
  link: (tx, { scene, object, pick, index }) => {
    const to = pick(allObjects(scene.map), 1);
    const action = ['open', 'close', 'add'][index];
    if (object && to)
      isorama.addLink(tx, { from: `${object.id}`, signal: 'used', to: `${to.id}`, action });
  },
  refer: (tx, { object, picks }) =>
    object && isorama.setReference(tx, `${object.id}`, 'route', `${picks[1] % 9}/${picks[2]}`),
  unlink: (tx, { scene, pick }) => {
    const reference = pick(isorama.writtenReferences(scene));
    if (reference) isorama.unlink(tx, reference.holder, reference.name);
  },
  removeLinked: (tx, { object }) => {
    if (!object) return;
    isorama.unlinkFrom(tx, new Set([object.id]));
    tx.remove(objectRef(object.id));
  },
  setProperty: (tx, { owner, text, value }) => isorama.setProperty(tx, owner, text, value),
  removeProperty: (tx, { owner, pick }) =>
    isorama.setProperty(tx, owner, pick(tx.get(owner).properties)?.name ?? '', undefined),
  setTileProperty: (tx, { scene, pick, value }) => {
    const tile = pick(
      scene.tilesets.flatMap(({ tileset }) => (tileset.document === scene ? tileset.tiles : [])),
    );
    if (tile) isorama.setProperty(tx, tile.ref, 'weight', value);
  },
  addTileset: (tx, { text }) =>
    isorama.addTileset(
      tx,
      isorama.createTilesetData({
        name: text,
        tileWidth: 64,
        tileHeight: 64,
        image: 'art/kit.png',
        imageWidth: 256,
        imageHeight: 256,
      }),
    ),
  removeTileset: (tx, { scene, pick }) => {
    const entry = pick(scene.map.tilesets);
    if (entry) isorama.removeTileset(tx, entry.firstGid);
  },
  replaceTile: (tx, { scene, tile, gid }) => {
    const other = scene.tile(gid);
    if (tile && other)
      isorama.replaceUses(tx, { kind: 'tile', tile: isorama.keyOfTile(tile) }, other);
  },
  replaceClass: (tx, { text }) => isorama.replaceUses(tx, { kind: 'class', text: '*a*' }, text),
  replaceValue: (tx, { text }) =>
    isorama.replaceUses(tx, { kind: 'value', text, property: text }, '1'),
  automap: (tx, { tiles, x, y, picks }) => {
    const region = y > 0 ? isorama.Region.ofRect({ x, y, width: 4, height: 4 }) : undefined;
    if (tiles) isorama.automap(tx, { maps: [rulesFor(tiles.name)] }, { region, seed: picks[0] });
  },
  resize: (tx, { picks, y }) =>
    isorama.resizeMap(
      tx,
      { width: 1 + (picks[0] % 6), height: 1 + (picks[1] % 6) },
      { x: y, y: 0 },
    ),
};

/** Lists of edits of every kind, each of which finds its own targets in any map. */
export const randomEdits = fc.array(fc.tuple(fc.constantFrom(...Object.keys(EDITS)), choices), {
  maxLength: 12,
  size: 'max',
});

export function applyEdit(scene: isorama.Scene, [name, given]: [string, Choices], merge?: unknown) {
  scene.edit(name, (tx) => EDITS[name](tx, { ...given, ...targetsOf(tx, given) }), { merge });
}
