import { InputError, type MindOptions } from '@isorama/sim-core';
import type { Match } from '../match';
import { machineIdsOf, ReplayDiffers } from './differences';

// Replays of format 1 have no film, so they need the rules that they were played under. Those are
// in a frozen build, which is loaded only for such a file.

interface Options extends Pick<MindOptions, 'machines'> {
  name?: string;
  verify?: boolean;
}

interface FrozenBuild {
  readReplay(bytes: Uint8Array, name: string): object;
  playReplay(replay: object, options: Options): Match;
  /** In format 2, with a film. */
  writeReplay(replay: object): string;
}

const FILE = new URL('./frozen/rules-1.js', import.meta.url);
let build: FrozenBuild | undefined;

/** In a browser, await this before reading a replay that may be of rules version 1. */
export async function prepareReplay(bytes: Uint8Array): Promise<void> {
  if (/"rules":\s*1\b/.test(new TextDecoder().decode(bytes)))
    build ??= await import(/* @vite-ignore */ FILE.href);
}

/** As much of Node as it takes to load a module at once. */
interface NodeProcess {
  getBuiltinModule(name: 'module'): { createRequire(from: URL): (path: string) => FrozenBuild };
  getBuiltinModule(name: 'url'): { fileURLToPath(url: URL): string };
}

function loaded(): FrozenBuild {
  if (build) return build;
  const { process } = globalThis as { process?: NodeProcess };
  if (!process) throw new Error('Await prepareReplay before reading this replay.');
  const require = process.getBuiltinModule('module').createRequire(FILE);
  return (build = require(process.getBuiltinModule('url').fileURLToPath(FILE)));
}

/** The build has error classes of its own. */
function run<Result>(name: string, work: (build: FrozenBuild) => Result): Result {
  try {
    return work(loaded());
  } catch (error) {
    const { name: kind, message, differences } = error as ReplayDiffers;
    if (differences) throw new ReplayDiffers(name, differences);
    throw kind === 'InputError' ? new InputError(message) : error;
  }
}

/** The text of a file of format 1, in format 2. It plays the match, and checks every hash. */
export function migrateFormat1(bytes: Uint8Array, name: string): string {
  return run(name, ({ readReplay, writeReplay }) => writeReplay(readReplay(bytes, name)));
}

export function playOnRules1(bytes: Uint8Array, name: string, options: Options): Match {
  return run(name, ({ readReplay, playReplay }) => {
    // Format 1 did not say which machines ran, so only the hashes can tell.
    const machines = machineIdsOf(options.machines);
    return playReplay(Object.assign(readReplay(bytes, name), { machines }), options);
  });
}
