import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runCli, scratchFolder } from '@isorama/harness';
import { afterAll, beforeEach, expect, test } from 'vitest';
import {
  BLOCKS_PNG,
  COLORS,
  floor,
  GIDS,
  mapText,
  node,
  objectLayer,
  storey,
  tileLayer,
} from '../../../../libs/render-iso/src/pictures/blocks.testkit';
import { readPng } from './tiled-picture.testkit';

const scratch = scratchFolder();
const at = (name: string) => join(scratch.path, name);
const write = (text: string) => writeFileSync(at('my map.tmj'), text);
const render = (...args: string[]) => runCli(['render', 'my map.tmj', ...args], scratch.path);

function pixel(file: string, x: number, y: number): number {
  const { data, width } = readPng(at(file));
  return data.readUInt32LE((y * width + x) * 4);
}

beforeEach(() => {
  writeFileSync(at('blocks.png'), BLOCKS_PNG);
  const sand = tileLayer(() => GIDS.sand, { name: 'Dünen', offsetx: -10 });
  const unit = objectLayer([node(1, 'Unit', { x: 6, y: 6 })]);
  write(mapText([floor(), sand, unit], { backgroundcolor: '#ffffff' }));
});
afterAll(scratch.remove);

test('writes the map and its figures on a transparent ground', () => {
  const { status, stdout } = render('new/out.png', '--json');
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual({
    file: 'new/out.png',
    width: 522,
    height: 256,
    x: -10,
    y: 0,
  });
  expect([pixel('new/out.png', 0, 0), pixel('new/out.png', 266, 60)]).toEqual([0, COLORS.sand]);
  expect(pixel('new/out.png', 266, 170)).not.toBe(COLORS.sand);
});

test('hides a layer by its name in any letter case, and scales', () => {
  const { stdout, stderr } = render('out.png', '--hide-layer', 'DÜNEN', '--scale', '0.5');
  expect([stdout, stderr]).toEqual(['out.png: 261×128\n', '']);
  expect(pixel('out.png', 133, 24)).toBe(COLORS.grass);
  expect(render('out.png', '--hide-layer', 'dunes').stderr).toMatch(/"dunes".*"Dünen"/);
});

test('draws the floors that the file shows, or those up to one', () => {
  const upstairs = storey(1, 40, [tileLayer(() => GIDS.sand)], { name: 'Up', visible: false });
  write(mapText([floor(), upstairs]));
  const colors = (...args: string[]) =>
    render('out.png', ...args) && [140, 280].map((y) => pixel('out.png', 256, y));
  expect(colors()).toEqual([COLORS.grass, COLORS.grass]);
  expect(colors('--floor', '1')).toEqual([COLORS.sand, COLORS.grass]);
  expect(colors('--floor', '1', '--hide-layer', 'up')).toEqual([COLORS.grass, COLORS.grass]);
  expect(render('no.png', '--floor', '2')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('there is no floor 2. Its floors are 0, 1.'),
  });
});

test('draws placeholders for a missing image, and names it', () => {
  rmSync(at('blocks.png'));
  const { status, stderr } = render('out.png');
  expect([status, stderr]).toEqual([0, expect.stringContaining('blocks.png')]);
  expect(pixel('out.png', 266, 60)).not.toBe(0);
});

test('shows all of an infinite isometric map that Tiled 1.8 would cut off', () => {
  const chunks = [{ x: 0, y: 64, width: 16, height: 16, data: Array(256).fill(GIDS.grass) }];
  write(mapText([{ type: 'tilelayer', width: 16, height: 16, chunks }], { infinite: true }));
  render('out.png');
  expect([pixel('out.png', 8, 256), pixel('out.png', 1016, 256)]).toEqual([
    COLORS.grass,
    COLORS.grass,
  ]);
});

test('refuses what it cannot do, and writes nothing', () => {
  expect(render('no.png', '--scale', '0').status).toBe(2);
  expect(render('no.jpg')).toMatchObject({ status: 1, stderr: expect.stringContaining('.png') });
  expect(render('blocks.png/no.png')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('cannot be written'),
  });
  write(mapText([], { width: 2048, height: 2048 }));
  expect(render('no.png')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--scale 0.25'),
  });
  write('{"type": "map", "wid');
  expect(render('no.png')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('my map.tmj'),
  });
  expect(existsSync(at('no.png'))).toBe(false);
});

test('never writes over an image that the map uses', () => {
  expect(render('blocks.png')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('uses'),
  });
  expect(readPng(at('blocks.png')).width).toBe(384);
});
