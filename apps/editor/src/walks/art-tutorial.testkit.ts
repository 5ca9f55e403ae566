import { createCanvas, type SKRSContext2D as Pen } from '@napi-rs/canvas';

// The pictures that the art tutorial starts from, for a grid of 64 × 32.

export const INK = {
  grass: '#6aa84f',
  sand: '#dcc38a',
  water: '#3d85c6',
  wallTop: '#c9ced8',
  crate: '#d9a05b',
  walking: '#d9418c',
  sitting: '#8e44e8',
};
export const SHEET_STEP = 66;

function picture(width: number, height: number, draw: (pen: Pen) => void): Buffer {
  const canvas = createCanvas(width, height);
  draw(canvas.getContext('2d'));
  return canvas.toBuffer('image/png');
}

function fill(pen: Pen, color: string, corners: number[][]) {
  pen.beginPath();
  for (const [x, y] of corners) pen.lineTo(x, y);
  pen.fillStyle = color;
  pen.fill();
}

function disc(pen: Pen, color: string, x: number, y: number, across: number, down = across) {
  pen.beginPath();
  pen.ellipse(x, y, across, down, 0, 0, 2 * Math.PI);
  pen.fillStyle = color;
  pen.fill();
}

/** A block on the ground of a 64 × 64 tile, from `u`,`v` to `toU`,`toV` of its cell. */
function block(pen: Pen, [u, v, toU, toV]: number[], rise: number, colors: string[]) {
  const at = (a: number, b: number, up = 0) => [32 + (a - b) * 32, 32 + (a + b) * 16 - up];
  fill(pen, colors[1], [at(u, toV), at(toU, toV), at(toU, toV, rise), at(u, toV, rise)]);
  fill(pen, colors[2], [at(toU, v), at(toU, toV), at(toU, toV, rise), at(toU, v, rise)]);
  fill(pen, colors[0], [at(u, v, rise), at(toU, v, rise), at(toU, toV, rise), at(u, toV, rise)]);
}

function floor(pen: Pen, colorAt: (u: number, v: number, speck: boolean) => string) {
  for (let y = 0; y < 32; y++) {
    for (let x = 0; x < 64; x++) {
      const [u, v] = [1, -1].map((way) => (y + 0.5) / 32 + (way * (x + 0.5 - 32)) / 64);
      if (Math.min(u, v) < -0.02 || Math.max(u, v) > 1.02) continue;
      pen.fillStyle = colorAt(u, v, (x * 7 + y * y * 13) % 29 === 0);
      pen.fillRect(x, 32 + y, 1, 1);
    }
  }
}

/** Bits from the north-east corner, or from the north edge, clockwise. */
const CORNERS = [4, 3, 14, 6, 10, 7, 15, 13, 1, 9, 11, 12, 0, 2, 5, 8];
const EDGES = [4, 6, 14, 12, 5, 7, 15, 13, 1, 3, 11, 9, 0, 2, 10, 8];
const STONE = [INK.wallTop, '#8b93a5', '#6d7587'];

function shore(pen: Pen, bits: number) {
  const [ne, se, sw, nw] = [0, 1, 2, 3].map((bit) => (bits >> bit) & 1);
  floor(pen, (u, v, speck) => {
    const sandy = (nw * (1 - u) + ne * u) * (1 - v) + (sw * (1 - u) + se * u) * v;
    if (sandy > 0.52) return speck ? '#c9ae72' : INK.sand;
    return speck || sandy > 0.44 ? '#558c3e' : INK.grass;
  });
}

function wall(pen: Pen, bits: number) {
  const [near, far] = [0.34, 0.66];
  if (bits & 1) block(pen, [near, 0, far, near], 26, STONE);
  if (bits & 8) block(pen, [0, near, near, far], 26, STONE);
  block(pen, [near, near, far, far], 26, STONE);
  if (bits & 2) block(pen, [far, near, 1, far], 26, STONE);
  if (bits & 4) block(pen, [near, far, far, 1], 26, STONE);
}

/** Sand on grass and a wall, four by four each, and under them four frames of water. */
function sheet(pen: Pen) {
  const tile = (column: number, row: number, draw: () => void) => {
    pen.setTransform(1, 0, 0, 1, column * SHEET_STEP, row * SHEET_STEP);
    draw();
  };
  CORNERS.forEach((bits, i) => tile(i % 4, i >> 2, () => shore(pen, bits)));
  EDGES.forEach((bits, i) => tile(4 + (i % 4), i >> 2, () => wall(pen, bits)));
  for (const frame of [0, 1, 2, 3]) {
    const wave = (u: number, v: number) => u * 2 + 0.15 * Math.sin(v * 2 * Math.PI) + frame / 4 + 1;
    tile(frame, 4, () => floor(pen, (u, v) => (wave(u, v) % 1 < 0.14 ? '#8cc4f0' : INK.water)));
  }
}

/** A row for south, west, east and north: one frame standing, three walking and one sitting. */
function cook(pen: Pen) {
  [0, -1, 1, 0].forEach((side, row) => {
    [0, 3, 0, -3, 0].forEach((stride, column) => {
      const sits = column === 4;
      pen.setTransform(1, 0, 0, 1, column * 32 + 16, row * 48 + (sits ? 2 : 0));
      pen.fillStyle = '#33384a';
      pen.fillRect(-5 + stride * side, 32, 4, sits ? 8 : 12 - Math.max(0, stride));
      pen.fillRect(1 - stride * side, 32, 4, sits ? 8 : 12 + Math.min(0, stride));
      pen.fillStyle = sits ? INK.sitting : column === 0 ? '#c2387c' : INK.walking;
      pen.fillRect(-7, 19, 14, 14);
      disc(pen, row === 3 ? '#5b3a24' : '#f2c9a0', 0, 14, 5.5);
      pen.fillStyle = '#33384a';
      for (const x of row === 3 ? [] : side ? [side * 3 - 1] : [-3, 1]) pen.fillRect(x, 13, 2, 2);
      pen.fillStyle = '#ffffff';
      pen.fillRect(-5, 4, 10, 6);
    });
  });
}

export const tutorialPictures = (): Record<string, Buffer> => ({
  'land.png': picture(8 * SHEET_STEP - 2, 5 * SHEET_STEP - 2, sheet),
  'cook.png': picture(160, 192, cook),
  'crate.png': picture(48, 60, (pen) => {
    pen.translate(-8, -4);
    block(pen, [0.25, 0.25, 1, 1], 35, [INK.crate, '#b07a3a', '#8d5f2b']);
  }),
  'stool.png': picture(32, 34, (pen) => {
    pen.fillStyle = '#6b4423';
    for (const x of [7, 15, 22]) pen.fillRect(x, 9, 3, x === 15 ? 15 : 12);
    disc(pen, '#a56a35', 16, 8, 12, 6);
  }),
  'tree.png': picture(64, 96, (pen) => {
    pen.fillStyle = '#6b4423';
    pen.fillRect(27, 44, 10, 38);
    disc(pen, '#2f6b35', 32, 34, 28, 26);
    disc(pen, '#418a45', 26, 26, 17, 15);
  }),
});
