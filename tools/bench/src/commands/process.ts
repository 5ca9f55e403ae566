import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { repoRoot } from '@isorama/harness/files';

export interface Cost {
  wallMs: number;
  /** Over all threads. Other work on the machine barely moves it. */
  processorMs: number;
  peakMb: number;
}

// Loaded into the command, to tell on descriptor 3 what the whole process used.
const PROBE = `import { writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
if (isMainThread) {
  process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));
  process.on('SIGUSR2', () => process.exit(0));
}`;

/** For a command that does not end: what it prints once it is up, and the first use made of it. */
interface Serving {
  ready: RegExp;
  use?(printed: string): Promise<unknown>;
}

/** Runs the built `isorama` from start-up to its exit, or to the end of its first use. */
export async function costOf(args: readonly string[], cwd: string, serving?: Serving) {
  const probe = `data:text/javascript,${encodeURIComponent(PROBE)}`;
  const command = ['--import', probe, join(repoRoot, 'dist/cli/main.js'), ...args];
  const beganMs = performance.now();
  const child = spawn(process.execPath, command, { cwd, stdio: Array(4).fill('pipe') });
  const closed = once(child, 'close');
  let [printed, report] = ['', ''];
  child.stdio[3]?.on('data', (chunk) => (report += chunk));
  const ready = new Promise<string>((resolve) => {
    const hear = (chunk: Buffer) => {
      printed = (printed + chunk).slice(-2000);
      const found = serving?.ready.exec(printed);
      if (found) resolve(found[0]);
    };
    for (const stream of [child.stdout, child.stderr]) stream?.on('data', hear);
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
  const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(report);
  const processorMs = (userCPUTime + systemCPUTime) / 1000;
  return { wallMs, processorMs, peakMb: maxRSS / 1024 } satisfies Cost;
}
