import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { PNG } from 'pngjs';

const [TILE_WIDTH, TILE_HEIGHT, TILES] = [64, 32, 16];

function diamonds(): Buffer {
  const png = new PNG({ width: TILE_WIDTH * TILES, height: TILE_HEIGHT });
  for (let i = 0; i < png.width * png.height; i++) {
    const [x, y] = [i % png.width, Math.floor(i / png.width)];
    const across = Math.abs((x % TILE_WIDTH) + 0.5 - TILE_WIDTH / 2) / TILE_WIDTH;
    const inside = across + Math.abs(y + 0.5 - TILE_HEIGHT / 2) / TILE_HEIGHT <= 0.5;
    const tile = Math.floor(x / TILE_WIDTH);
    png.data.set([40 + tile * 12, 150 - tile * 4 + (i % 7), 60, inside ? 255 : 0], i * 4);
  }
  return PNG.sync.write(png);
}

/** Writes `<side>.tmx`: an isometric map with one full layer of scattered tiles. */
export function writeSquareMap(folder: string, side: number): void {
  const gids = Uint32Array.from({ length: side * side }, (_, i) => {
    const mixed = Math.imul(i, 0x9e3779b1);
    return 1 + (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 28);
  });
  const size = `width="${side}" height="${side}"`;
  const tile = `tilewidth="${TILE_WIDTH}" tileheight="${TILE_HEIGHT}"`;
  writeFileSync(join(folder, 'diamonds.png'), diamonds());
  writeFileSync(
    join(folder, `${side}.tmx`),
    `<map version="1.10" tiledversion="1.10.2" orientation="isometric" renderorder="right-down"
       ${size} ${tile} infinite="0" nextlayerid="2" nextobjectid="1">
      <tileset firstgid="1" name="diamonds" ${tile} tilecount="${TILES}" columns="${TILES}">
        <image source="diamonds.png" width="${TILE_WIDTH * TILES}" height="${TILE_HEIGHT}"/>
      </tileset>
      <layer id="1" name="Ground" ${size}>
        <data encoding="base64" compression="zlib">${deflateSync(gids).toString('base64')}</data>
      </layer>
    </map>`,
  );
}
