import Elk, { type ELK } from 'elkjs/lib/elk-api';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileFunction } from 'node:vm';
import { packaged } from '../../server/package-files';

let started: ELK | undefined;

/** ELK is large, so the package has only the editor's copy, and it is read for the first chart. */
export const layoutEngine = () => (started ??= start());

function start(): ELK {
  const assets = packaged('dist/editor/assets');
  const name = readdirSync(assets).find((file) => file.startsWith('elk-worker'));
  if (!name) throw new Error(`The layout engine is missing from ${assets}.`);
  // It is CommonJS, which `require` would not see in a package of ES modules. With no `self` it
  // exports a stand-in for a web worker.
  const module = { exports: {} as { Worker: new () => Worker } };
  const run = compileFunction(readFileSync(join(assets, name), 'utf8'), [
    'module',
    'exports',
    'self',
  ]);
  run(module, module.exports);
  return new Elk({ workerFactory: () => new module.exports.Worker() });
}
