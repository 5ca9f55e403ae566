import { scratchFolder } from '@isorama/harness';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { describe, expect, onTestFinished, test } from 'vitest';
import which from 'which';
import { createTilesetData } from '../model/create';
import { memoryFiles } from '../project/files';
import { Project } from '../project/project';
import { readAseprite } from './aseprite';
import { clipsOfGrid, guessLayout } from './grid';
import { addClips, titleOfClip } from './labels';
import { Look } from './look';
import { asepriteLookData, replaceFrames } from './new-look';

const png = (width, height) => new Uint8Array(PNG.sync.write(new PNG({ width, height })));
const told = (clips) =>
  clips.map((clip) => `${titleOfClip(clip)}: ${clip.frames.map(({ tileId }) => tileId)}`);
const action = (name, row, column, frames) => ({ name, row, column, frames, durationMs: 100 });

describe('a grid', () => {
  const layout = { lines: 'rows', lineIs: 'direction', directions: '', pingPong: false };
  test.each([
    [
      { directions: 'S, east', actions: [action('idle', 0, 0, 1), action('walk', 2, 1, 2)] },
      ['idle s: 0', 'idle e: 4', 'walk s: 9,10', 'walk e: 13,14'],
    ],
    [
      { lines: 'columns', directions: 's - n', actions: [action('idle', 0, 1, 2)] },
      ['idle s: 1,5', 'idle n: 3,7'],
    ],
    [
      { lineIs: 'action', directions: 'e w', actions: [action('idle', 1, 0, 2)] },
      ['idle e: 4,5', 'idle w: 6,7'],
    ],
    [
      { lineIs: 'action', actions: [action('walk e', 0, 0, 2), action('walk up', 1, 0, 2)] },
      ['idle e: 0', 'idle n: 4', 'walk e: 0,1', 'walk n: 4,5'],
    ],
    [{ pingPong: true, actions: [action('walk', 0, 0, 3)] }, ['idle: 1', 'walk: 1,2,1,0']],
  ])('is read as %j', (parts, wanted) => {
    expect(told(clipsOfGrid({ columns: 4, rows: 4 }, { ...layout, ...parts }))).toEqual(wanted);
  });

  test.each([
    [{ directions: 's x' }, '"x" is no direction'],
    [{ directions: 's s' }, 'walk s is there twice.'],
    [{ directions: 's w e' }, 'walk e would reach row 3 of 2.'],
    [{ actions: [action('walk', 0, 3, 2)] }, 'walk would reach column 5 of 4.'],
    [{ actions: [action(' ', 0, 0, 2)] }, 'Name at least one action.'],
  ])('is refused with %j', (parts, message) => {
    const given = { ...layout, actions: [action('walk', 0, 0, 2)], ...parts };
    expect(() => clipsOfGrid({ columns: 4, rows: 2 }, given)).toThrow(message);
  });

  test.each([
    [1, 1, ['idle: 0']],
    [4, 1, ['idle: 0,1,2,3']],
    [3, 2, ['idle: 0,1,2', 'walk: 3,4']],
    [
      2,
      4,
      [
        'idle s: 0',
        'idle w: 2',
        'idle e: 4',
        'idle n: 6',
        'walk s: 0,1',
        'walk w: 2,3',
        'walk e: 4,5',
        'walk n: 6,7',
      ],
    ],
  ])('of %i by %i is guessed', (columns, rows, wanted) => {
    const guess = guessLayout({ columns, rows }, (column, row) => column === 2 && row === 1);
    expect(told(clipsOfGrid({ columns, rows }, guess))).toEqual(wanted);
  });
});

test('clips that share frames each get a tile, and no other tile loses its animation', async () => {
  const project = new Project(memoryFiles({ 'a.png': png(64, 16) }));
  const water = {
    id: 2,
    class: '',
    probability: 1,
    properties: [],
    animation: [{ tileId: 2, durationMs: 9 }],
  };
  const data = createTilesetData({
    name: 'a',
    image: 'a.png',
    tileWidth: 16,
    tileHeight: 16,
    tiles: [water],
  });
  const document = await project.createTileset('a.tsj', data);
  const clip = (name, ...ids) => ({
    action: name,
    direction: '',
    frames: ids.map((tileId) => ({ tileId, durationMs: 50 })),
  });
  const add = (...clips) => document.edit('Add', (tx) => addClips(tx, document.tileset, clips));
  add(clip('walk', 0, 1), clip('idle', 0), clip('sit', 1));
  add(clip('Walk', 1, 0));
  const shown = [...Look.of(document.tileset).actions].map(([name, drawn]) => [
    name,
    drawn.get('').frames.map(({ picture }) => picture.x / 16),
  ]);
  expect(Object.fromEntries(shown)).toEqual({ idle: [0], walk: [1, 0], sit: [1] });
  expect(() => add(clip('fall', 0))).toThrow('too few');
  expect(document.tileset.tile(2).animation).toEqual(water.animation);
});

describe('Aseprite’s export', () => {
  const whole = (index, step = 16, margin = 0) => ({
    ...{
      frame: { x: margin + index * step, y: margin, w: 16, h: 24 },
      rotated: false,
      trimmed: false,
    },
    ...{
      spriteSourceSize: { x: 0, y: 0, w: 16, h: 24 },
      sourceSize: { w: 16, h: 24 },
      duration: 100 + index,
    },
  });
  const FRAMES = [0, 1, 2, 3].map((index) => whole(index));
  const tag = (name, more = {}) => ({ name, from: 0, to: 2, direction: 'forward', ...more });
  const text = (frames, frameTags = [], meta = {}) =>
    JSON.stringify({ frames, meta: { image: 'orc.png', frameTags, ...meta } });
  const read = (json) => readAseprite('orc.json', new TextEncoder().encode(json));

  async function imported(json, size = [128, 64]) {
    const files = memoryFiles({ 'art/orc.json': json, 'art/orc.png': png(...size) });
    const { data } = await asepriteLookData('looks/orc.tsj', 'art/orc.json', files.read);
    const text = (await new Project(files).createTileset('looks/orc.tsj', data)).serialize();
    const saved = {
      read: async (path) =>
        path.endsWith('.tsj') ? new TextEncoder().encode(text) : files.read(path),
    };
    return new Project(saved).openTileset('looks/orc.tsj');
  }
  const framesOf = ({ tileset }, name) =>
    [...Look.of(tileset).actions.get(name).values()][0].frames.map(
      ({ picture: { x, y, width, height }, footX, footY, durationMs }) => [
        x,
        y,
        width,
        height,
        footX,
        footY,
        durationMs,
      ],
    );

  test('is the same as an array and as a hash, and with a byte-order mark', () => {
    const hash = Object.fromEntries(FRAMES.map((frame, index) => [`orc ${index}.aseprite`, frame]));
    expect(read(`\uFEFF${text(hash, [tag('idle')])}`)).toEqual(read(text(FRAMES, [tag('idle')])));
    const sorted = Object.fromEntries(Object.entries(hash).reverse());
    expect(read(text(sorted))).toEqual(read(text(FRAMES)));
    expect(told(read(text(hash)).clips)).toEqual(['idle: 0,1,2,3']);
  });

  test.each([
    [{ direction: 'reverse' }, '2,1,0', undefined],
    [{ direction: 'pingpong' }, '0,1,2,1', undefined],
    [{ direction: 'pingpong_reverse' }, '2,1,0,1', undefined],
    [{ repeat: '1' }, '0,1,2', false],
    [{ repeat: '2' }, '0,1,2,0,1,2', false],
    [{ direction: 'pingpong', repeat: '2' }, '0,1,2,1,0', false],
  ])('plays a tag with %j', (more, order, loop) => {
    const { clips } = read(text(FRAMES, [tag('idle', more)]));
    expect([told(clips), clips[0].loop]).toEqual([[`idle: ${order}`], loop]);
  });

  test('takes directions from the names of tags', () => {
    const names = [
      'Idle',
      'walk_NE',
      'Walk Left',
      'runUp',
      'runDown',
      'se-attack',
      'sit_side',
      'pick_up',
      'West',
      'été',
      'Idle',
      'attack2',
    ];
    expect(
      read(
        text(
          FRAMES,
          names.map((name) => tag(name)),
        ),
      ).clips.map(titleOfClip),
    ).toEqual([
      'idle',
      'walk ne',
      'walk w',
      'run n',
      'run s',
      'attack se',
      'sit e',
      'pick_up',
      'walk2 w',
      'été',
      'idle2',
      'attack2',
    ]);
  });

  test('becomes a sheet if its frames lie in a grid, padded or not', async () => {
    const padded = [0, 1, 1, 3].map((index) => whole(index, 18, 1));
    const document = await imported(
      text(padded, [tag('walk', { to: 3 })], { image: 'C:\\art\\orc.png' }),
      [72, 26],
    );
    expect(document.data).toMatchObject({ image: '../art/orc.png', margin: 1, spacing: 2 });
    expect(framesOf(document, 'walk').map(([x]) => x)).toEqual([1, 19, 19, 55]);
    expect(framesOf(document, 'idle')).toEqual([[1, 1, 16, 24, 8, 24, 0]]);
  });

  const packed = [
    {
      ...whole(0),
      frame: { x: 30, y: 2, w: 9, h: 20 },
      spriteSourceSize: { x: 3, y: 4 },
      trimmed: true,
    },
    {
      ...whole(1),
      frame: { x: 0, y: 0, w: 12, h: 18 },
      spriteSourceSize: { x: 0, y: 5 },
      trimmed: true,
    },
  ];
  const PACKED = text(
    packed,
    ['walk_e', 'walk_n', 'sit'].map((name) => tag(name, { to: 1 })),
    {
      slices: [{ keys: [{ bounds: { x: 2, y: 2 }, pivot: { x: 5, y: 20 } }] }],
    },
  );

  test('keeps trimmed and packed frames in their places, on a slice’s pivot', async () => {
    const document = await imported(PACKED);
    expect(Look.of(document.tileset).faults).toEqual([]);
    expect(framesOf(document, 'sit')).toEqual([
      [30, 2, 9, 20, 4, 18, 100],
      [0, 0, 12, 18, 7, 17, 101],
    ]);
  });

  const tiled = which.sync('tiled', { nothrow: true });
  test.skipIf(!tiled)('opens in Tiled with the same labels and animations', async () => {
    const { path, remove } = scratchFolder();
    onTestFinished(remove);
    writeFileSync(join(path, 'orc.png'), png(128, 64));
    const tilesOf = (json) =>
      JSON.parse(json).tiles.map(({ id, animation, properties }) => [id, animation, properties]);
    for (const json of [PACKED, text(FRAMES, [tag('walk_e'), tag('sit', { repeat: '1' })])]) {
      const written = (await imported(json, [64, 24])).serialize().replaceAll('../art/', '');
      const [from, to] = [join(path, 'ours.tsj'), join(path, 'theirs.tsj')];
      writeFileSync(from, written);
      const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen' };
      execFileSync(tiled, ['--export-tileset', 'json', from, to], { env, stdio: 'pipe' });
      expect(tilesOf(readFileSync(to, 'utf8'))).toEqual(tilesOf(written));
    }
  });

  test('can be imported again, in one step that keeps the foot and can be undone', async () => {
    const [document, { data }] = [await imported(text(FRAMES)), await imported(PACKED)];
    const before = document.serialize();
    document.edit('Import', (tx) => replaceFrames(tx, document.tileset, data));
    await document.files.settled();
    expect(framesOf(document, 'sit')[0]).toEqual([30, 2, 9, 20, 5, 20, 100]);
    document.history.undo();
    expect(document.serialize()).toBe(before);
  });

  test.each([
    ['{ "frames": [', 'art/orc.json, line 1: this is not JSON'],
    ['{ "layers": [] }', 'it has no "frames"'],
    [text([]), 'frames must not be empty'],
    [text([{ frame: { x: 0, y: 0, w: -1, h: 2 } }]), 'frames[0].frame.w must be a whole number'],
    [text([{ ...whole(0), rotated: true }]), 'frames[0].rotated must be false'],
    [
      text(FRAMES, [tag('walk', { to: 9 })]),
      'the tag "walk" has the frames 0 to 9, and the sheet has 0 to 3',
    ],
    [
      text(FRAMES, [tag('walk', { direction: 'left' })]),
      'meta.frameTags[0].direction must be one of forward',
    ],
    [
      text({ 'a (Hat) 0': whole(0), 'a (Body) 0': whole(1) }, [], {
        layers: [{ name: 'Hat' }, { name: 'Body' }],
      }),
      'Split Layers',
    ],
    [text([whole(9)]), 'frames[0] lies outside art/orc.png, which is 128×64'],
  ])('is refused with its place and its cause: %s', async (json, message) => {
    await expect(imported(json)).rejects.toThrow(message);
  });
});
