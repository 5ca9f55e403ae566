import {
  allLayers,
  allObjects,
  floorsInPlay,
  onFloor,
  placementsOf,
  type Scene,
} from '@isorama/scene';
import { openSceneFile } from './open';

export async function inspect(path: string, json: boolean): Promise<void> {
  const scene = await openSceneFile(path);
  const { layers, objects } = contentsOf(scene);
  const floors = floorsIn(scene);
  const isFlat = floors.length === 1;
  if (json) return console.log(JSON.stringify({ layers, objects, ...(!isFlat && { floors }) }));

  const { orientation, width, height, tileWidth, tileHeight, infinite } = scene.map;
  const size = infinite ? 'infinite' : `${width}×${height}`;
  console.log(`${path}: ${orientation}, ${size}, tiles of ${tileWidth}×${tileHeight}`);
  const short = (value: number) => Math.round(value * 100) / 100;
  const withFloor = ({ floor = 0, ...rest }: { floor?: number }) => ({
    ...rest,
    ...(!isFlat && { floor }),
  });
  if (!isFlat) printTable('Floors', floors);
  printTable('Layers', layers.map(withFloor));
  printTable(
    'Objects',
    objects.map((object) => ({ ...object, x: short(object.x), y: short(object.y) })).map(withFloor),
  );
}

const floorsIn = (scene: Scene) =>
  floorsInPlay(placementsOf(scene)).map(({ number, name, offset }) => ({
    floor: number,
    name,
    offsetX: offset.x,
    offsetY: offset.y,
  }));

function contentsOf(scene: Scene) {
  return {
    layers: allLayers(scene.map).map((layer) => {
      const { id, name, type } = layer;
      const cells = layer.type === 'tilelayer' ? layer.cells.count : 0;
      return onFloor({ id, name, type, cells }, scene.floors.ofLayer(layer));
    }),
    objects: allObjects(scene.map).map((object) => {
      const { id, name, class: className } = scene.resolve(object);
      const { x, y } = scene.grid.objectToTile(object);
      return onFloor({ id, name, class: className, x, y }, scene.floors.ofObject(id));
    }),
  };
}

function printTable(title: string, records: readonly object[]) {
  console.log(`\n${title}: ${records.length}`);
  if (records.length === 0) return;
  const printable = (value: unknown) => `${value}`.replace(/\p{Cc}/gu, ' ');
  const rows = [
    Object.keys(records[0]),
    ...records.map((one) => Object.values(one).map(printable)),
  ];
  const widths = rows[0].map((_, i) =>
    rows.reduce((most, row) => Math.max(most, row[i].length), 0),
  );
  const lines = rows.map((row) => row.map((cell, i) => cell.padEnd(widths[i])).join('  '));
  console.log(lines.map((line) => `  ${line.trimEnd()}`).join('\n'));
}
