import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PNG } from 'pngjs';

const TILE = 64;
const [WIDTH, HEIGHT] = [9, 3];

/** A tile of one colour, mostly green. */
export function imageOf(shade: number): Buffer {
  const png = new PNG({ width: TILE, height: TILE });
  png.data.fill(Buffer.from([shade, 160, 0, 255]));
  return PNG.sync.write(png);
}

function propertyOf([name, value]) {
  const type = name.startsWith('on.') ? 'object' : typeof value === 'number' ? 'int' : 'string';
  return { name, value, type: name === 'scene' ? 'file' : type };
}

/** A corridor with a survivor at its left end. `objects` are a class, a column and properties. */
export function roomOf({
  name = 'Floor',
  tileset = '../../art/tiles.tsj',
  objects = [],
  role = 'survivor',
} = {}) {
  const placed = [['Unit', 1, { role }], ...objects].map(
    ([type, column, { name = '', gid, ...properties }], index) => ({
      id: index + 1,
      name,
      type,
      ...(type === 'Zone' || type === 'Exit'
        ? { x: column * TILE, y: 0, width: TILE, height: HEIGHT * TILE }
        : {
            x: (column + 0.5) * TILE,
            y: 1.5 * TILE,
            ...(gid ? { gid, width: TILE, height: TILE } : { point: true }),
          }),
      properties: Object.entries(properties).map(propertyOf),
    }),
  );
  const size = { width: WIDTH, height: HEIGHT };
  return {
    ...{ type: 'map', orientation: 'orthogonal', tilewidth: TILE, tileheight: TILE, ...size },
    tilesets: [{ firstgid: 1, source: tileset }],
    layers: [
      { id: 1, type: 'tilelayer', name, ...size, data: Array(WIDTH * HEIGHT).fill(1) },
      { id: 2, type: 'objectgroup', name: 'Nodes', objects: placed },
    ],
  };
}

/** A key, an Exit and then an ending, all on the way to the right. Its art lies beside the project. */
export const twoRooms = ({ hasGame = true } = {}) => ({
  'isorama.json': {
    title: 'Keys & <b>Doors</script>',
    mainScene: 'Scenes\\Hall.tmj',
    game: hasGame ? 'game/index.ts' : undefined,
    view: 'game/view.ts',
    nav: [{ empty: true, is: 'solid' }],
  },
  'scenes/hall.tmj': roomOf({
    role: hasGame ? 'walker' : undefined,
    objects: [
      ['Pickup', 2, { kind: 'item', item: '<i>key', look: '../../art/key.tsj' }],
      ['Door', 7, { gid: 1, openTile: 2 }],
      ['Exit', 4, { scene: 'déep #2/vault.tmj' }],
    ],
  }),
  'scenes/déep #2/vault.tmj': roomOf({
    role: hasGame ? 'walker' : undefined,
    tileset: '../../../art/tiles.tsj',
    objects: [
      ['Zone', 5, { 'on.entered.reach': 3 }],
      ['Ending', 7, { name: 'treasure', winner: 0 }],
    ],
  }),
  '../art/tiles.tsj': {
    ...{ type: 'tileset', name: 'tiles', tilewidth: TILE, tileheight: TILE, columns: 0 },
    tiles: [
      { id: 0, image: 'fløor 100%.PNG' },
      { id: 1, image: 'spare.png' },
      { id: 2, image: 'open.png' },
    ],
  },
  '../art/Fløor 100%.png': imageOf(1),
  '../art/key.tsj': {
    type: 'tileset',
    name: 'key',
    tilewidth: TILE,
    tileheight: TILE,
    image: 'key.png',
  },
  '../art/key.png': imageOf(4),
  '../art/open.png': imageOf(5),
  '../art/spare.png': imageOf(2),
  'game/index.ts': `
    import { defineGame, defineRole } from 'isorama/game';
    const walker = defineRole({
      stats: { speed: 400 },
      keys: { q: 'wave' },
      actions: { wave: (self, world) => void world.state.waves++ },
    });
    export default defineGame({
      roles: { walker },
      state: () => ({ waves: 0 }),
      hud: ({ state }) => ({ '<u>Mood': '<s>calm', Waves: state.waves }),
    });`,
  'game/view.ts': `
    import { ImageSource } from 'excalibur';
    import { defineView } from 'isorama/excalibur';
    import badge from './badge.png';
    const image = new ImageSource(badge);
    export default defineView({
      resources: [image],
      start: () => void (document.body.dataset.badge = image.width),
    });`,
  'game/badge.png': imageOf(3),
});

/** An object is written as JSON, and undefined not at all. */
export function writeFiles(folder: string, files: Record<string, unknown>): void {
  for (const [path, content] of Object.entries(files)) {
    if (content === undefined) continue;
    const isRaw = typeof content === 'string' || content instanceof Uint8Array;
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), isRaw ? content : JSON.stringify(content));
  }
}
