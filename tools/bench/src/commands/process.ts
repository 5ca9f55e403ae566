import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { repoRoot, scratchFolder } from '@isorama/harness/files';

export interface Cost {
  wallMs: number;
  /** Over all threads and processes. Other work on the machine barely moves it. */
  processorMs: number;
  /** The sum of each process's peak, which counts Node's own shared pages once for each. */
  peakMb: number;
}

// Loaded into the command and each process that it starts, to note in a file what that used.
const probeFor = (file: string) => `import { appendFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
if (isMainThread) {
  const usage = () => JSON.stringify(process.resourceUsage()) + '\\n';
  process.on('exit', () => appendFileSync(${JSON.stringify(file)}, usage()));
  process.on('SIGUSR2', () => process.exit(0));
}`;

/** For a command that does not end: what it prints once it is up, and the first use made of it. */
interface Serving {
  ready: RegExp;
  use?(printed: string): Promise<unknown>;
}

/** Runs the `isorama` that is built in `build` from start-up to its exit, or to the end of its first use. */
export async function costOf(
  args: readonly string[],
  cwd: string,
  serving?: Serving,
  build = repoRoot,
) {
  const scratch = scratchFolder();
  const usageFile = join(scratch.path, 'usage.jsonl');
  const probe = `data:text/javascript,${encodeURIComponent(probeFor(usageFile))}`;
  const env = { ...process.env, NODE_OPTIONS: `--import=${probe}` };
  const command = [resolve(build, 'dist/cli/main.js'), ...args];
  const beganMs = performance.now();
  const child = spawn(process.execPath, command, { cwd, env });
  const closed = once(child, 'close');
  let printed = '';
  const ready = new Promise<string>((settle) => {
    const hear = (chunk: Buffer) => {
      printed = (printed + chunk).slice(-2000);
      const found = serving?.ready.exec(printed);
      if (found) settle(found[0]);
    };
    for (const stream of [child.stdout, child.stderr]) stream.on('data', hear);
  });

  let wallMs: number;
  try {
    await Promise.race([closed, ready.then(serving?.use)]);
    wallMs = performance.now() - beganMs;
  } finally {
    child.kill('SIGUSR2');
  }
  const [status] = await closed;
  if (status !== 0) throw new Error(`isorama ${args.join(' ')} failed:\n${printed}`);
  const cost: Cost = { wallMs, processorMs: 0, peakMb: 0 };
  for (const line of readFileSync(usageFile, 'utf8').trim().split('\n')) {
    const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(line);
    cost.processorMs += (userCPUTime + systemCPUTime) / 1000;
    cost.peakMb += maxRSS / 1024;
  }
  scratch.remove();
  return cost;
}
