import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Bodies of scripts that the step budget cannot stop. */
export const UNRULY = {
  /** V8 aborts on an array this long, however much memory there is. */
  abort: `'x'.repeat(2e8).split('');`,
  /** Outside the heap, and a little in each tick. */
  buffers: `for (const kept = []; ; yield) kept.push(new Uint8Array(2e7).fill(1));`,
  hang: `/(a+)+$/.test('a'.repeat(60) + '!');`,
};

/** Arguments that put off the finding of a hang for longer than any test lasts. */
export const PATIENT = ['--set', 'scouts.stepBudget=1000000000'];

export const OUT_OF_MEMORY = 'The match ran out of memory, of which it may use 2048 MB.';

/** Writes a scene with a scout for each script, given as the body of its generator. */
export function writeScene(folder, bodies, name = 'scene.tmj') {
  const objects = Object.entries(bodies).map(([file, body], index) => {
    writeFileSync(join(folder, file), `export default function* (bot) { ${body} }`);
    const properties = [{ name: 'script', type: 'file', value: file }];
    return { id: index + 1, type: 'Unit', x: 48 + 32 * index, y: 48, point: true, properties };
  });
  const size = { width: 6, height: 6 };
  const map = {
    ...{ type: 'map', orientation: 'isometric', tilewidth: 64, tileheight: 32, ...size },
    tilesets: [{ firstgid: 1, name: 'floor', tilewidth: 64, tileheight: 32, tiles: [{ id: 0 }] }],
    layers: [
      { id: 1, name: 'Ground', type: 'tilelayer', ...size, data: Array(36).fill(1) },
      { id: 2, name: 'Nodes', type: 'objectgroup', objects },
    ],
  };
  writeFileSync(join(folder, name), JSON.stringify(map));
  return join(folder, name);
}

/** With `--vary scouts.health`, it misbehaves in one variant only. */
export const whenHealthIs = (health, body) =>
  `if (bot.config.scouts.health === ${health}) { ${body} }`;
