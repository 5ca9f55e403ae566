import { allLayers, allObjects, type Scene } from '@isorama/scene';
import { openSceneFile } from './open';

export async function inspect(path: string, json: boolean): Promise<void> {
  const scene = await openSceneFile(path);
  const { layers, objects } = contentsOf(scene);
  if (json) return console.log(JSON.stringify({ layers, objects }));

  const { orientation, width, height, tileWidth, tileHeight, infinite } = scene.map;
  const size = infinite ? 'infinite' : `${width}×${height}`;
  console.log(`${path}: ${orientation}, ${size}, tiles of ${tileWidth}×${tileHeight}`);
  const short = (value: number) => Math.round(value * 100) / 100;
  printTable('Layers', layers);
  printTable(
    'Objects',
    objects.map((object) => ({ ...object, x: short(object.x), y: short(object.y) })),
  );
}

function contentsOf(scene: Scene) {
  return {
    layers: allLayers(scene.map).map((layer) => {
      const { id, name, type } = layer;
      return { id, name, type, cells: layer.type === 'tilelayer' ? layer.cells.count : 0 };
    }),
    objects: allObjects(scene.map).map((object) => {
      const { id, name, class: className } = scene.resolve(object);
      const { x, y } = scene.grid.objectToTile(object);
      return { id, name, class: className, x, y };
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
