import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { repoRoot } from './files';

export const cliPath = join(repoRoot, 'dist/cli/main.js');

/** Runs the built `isorama` command to its end. */
export function runCli(args: readonly string[], cwd = repoRoot) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [cliPath, ...args], {
    cwd,
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
  return { status, stdout, stderr };
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export interface Served {
  url: string;
  process: ChildProcess;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

/** Starts `isorama edit …` or `isorama sim …` on a free port, and waits for the URL it prints. */
export function serveCli(args: readonly string[], port = 0, cli = cliPath): Promise<Served> {
  const child = spawn(process.execPath, [cli, ...args, '--port', `${port}`, '--no-open']);
  const exited = once(child, 'exit');
  const stop = async (signal?: NodeJS.Signals) => {
    child.kill(signal);
    await exited;
  };
  return new Promise((resolve, reject) => {
    let problems = '';
    child.stderr.on('data', (chunk) => (problems += chunk));
    child.stdout.on('data', (chunk) => {
      const url = /http:\/\/\S+/.exec(String(chunk))?.[0];
      if (url) resolve({ url, process: child, stop });
    });
    void exited.then(() => reject(new Error(`isorama ${args.join(' ')} ended: ${problems}`)));
  });
}
