import type { Scene, TileLayer } from '@isorama/scene';
import { PNG } from 'pngjs';
import { MemoryProject } from '../model/memory-project.testkit';
import { openEditor } from '../model/starter.testkit';
import type { TilesetTab } from '../model/tileset-tab';
import { tilesetFeature } from './index';
import type { ArtPointer } from './sheet/zoom-view';

export const png = (width: number, height: number) => PNG.sync.write(new PNG({ width, height }));

export const mapWith = (tilesets: string, csv = '0,0,0,0', objects = '') =>
  `<map orientation="isometric" width="4" height="1" tilewidth="16" tileheight="8" nextlayerid="3" nextobjectid="9">
 ${tilesets}
 <layer id="1" name="Floor" width="4" height="1"><data encoding="csv">${csv}</data></layer>
 <objectgroup id="2" name="Things">${objects}</objectgroup>
</map>`;

/** A tileset of 16 × 16 tiles on `set.png`. */
export const sheetWith = (inner = '', attributes = '') =>
  `<tileset ${attributes} name="set" tilewidth="16" tileheight="16"><image source="set.png"/>${inner}</tileset>`;

/** Opens `level.tmx`, and then `set.tsx` in front of it. */
export async function openSet(contents: Record<string, string | Uint8Array> = {}) {
  const files = new MemoryProject({
    'level.tmx': mapWith('<tileset firstgid="1" source="set.tsx"/>'),
    'set.tsx': sheetWith(),
    'set.png': png(192, 128),
    ...contents,
  });
  const { editor, scene, tab: sceneTab } = await openEditor(files, [tilesetFeature], 'level.tmx');
  return { editor, files, scene, sceneTab, tab: (await editor.open('set.tsx')) as TilesetTab };
}

export const pointer = (x: number, y: number, keys: Partial<ArtPointer> = {}): ArtPointer => ({
  ...{ x, y, zoom: 8, shift: false, ctrl: false, secondary: false },
  ...keys,
});

/** Where on its image each cell's picture starts, or `-` for an empty cell. */
export function picturesOf(scene: Scene): string[] {
  const { cells } = scene.map.layers[0] as TileLayer;
  return [0, 1, 2, 3].map((x) => {
    const image = scene.tile(cells.get(x, 0))?.image;
    return image ? `${image.path} ${image.x},${image.y}` : '-';
  });
}
