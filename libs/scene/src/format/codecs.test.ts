import { expect, test, vi } from 'vitest';
import type { ProjectOptions } from '../project/project';
import { open, tmx, type Files } from '../scene.testkit';
import { ASSETS, RICH } from './samples.testkit';

/** As `open`, in a program that has loaded no codec yet. */
async function openFirst(files: Files, options: ProjectOptions = { codecsOnDemand: true }) {
  vi.resetModules();
  const { Project } = await import('../project/project');
  const { memoryFiles } = await import('../project/files');
  return new Project(memoryFiles(files), options).openScene(Object.keys(files)[0]);
}

const PLAIN = JSON.stringify({
  ...{ orientation: 'isometric', width: 1, height: 1, tilewidth: 64, tileheight: 32 },
  layers: [{ id: 1, type: 'tilelayer', width: 1, height: 1, data: [0] }],
});
const GIF = 'R0lGODlhAwACAIAAAAAAAP///yH5BAEAAAAALAAAAAADAAIAAAICjF8AOw==';
const WITH_GIF = tmx(
  `<imagelayer id="1"><image format="gif"><data encoding="base64">${GIF}</data></image></imagelayer>`,
);
const asJson = async (text: string) =>
  (await open({ 'a.tmx': text, ...ASSETS })).serialize('a.tmj');

test.each([
  ['plain JSON', 'a.tmj', PLAIN],
  ['XML with zlib and gzip', 'a.tmx', RICH],
  ['XML after a byte-order mark', 'a.tmx', `\uFEFF${RICH}`],
  ['JSON that keeps some XML', 'a.tmj', await asJson(tmx('<unknown a="1"/>'))],
  ['XML with an embedded GIF', 'a.tmx', WITH_GIF],
  ['JSON with an embedded GIF', 'a.tmj', await asJson(WITH_GIF)],
])('%s opens and saves the same with codecs on demand', async (_, path, text) => {
  const files = { [path]: text, ...ASSETS };
  const [usual, lean] = [await open(files), await openFirst(files)];
  expect(lean.problems).toEqual(usual.problems);
  for (const to of ['a.tmj', 'a.tmx']) expect(lean.serialize(to)).toBe(usual.serialize(to));
});

test('broken JSON is told with its line', async () => {
  await expect(openFirst({ 'a.tmj': '{\n"width": 1 2 }' })).rejects.toThrow(
    'a.tmj: line 2, column 12: broken JSON',
  );
});

test('an edit can bring in zlib, unless codecs are on demand', async () => {
  async function packed(options: ProjectOptions) {
    const scene = await openFirst({ 'a.tmj': PLAIN }, options);
    scene.edit('Pack', (tx) =>
      tx.set({ type: 'layer', id: 1 }, { encoding: 'base64', compression: 'zlib' }),
    );
    return scene.serialize();
  }
  expect(await packed({})).toContain('"zlib"');
  await expect(packed({ codecsOnDemand: true })).rejects.toThrow('zlib or gzip is available only');
});
