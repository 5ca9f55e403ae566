import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cliPath, repoRoot, scratchFolder } from '@isorama/harness';
import { expect, onTestFinished } from 'vitest';

export function newFolder(): string {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  return path;
}

/** Starts a program, which is killed when the test ends. */
export function start(program: string, args: readonly string[], cwd = repoRoot) {
  const child = spawn(program, args, { cwd });
  const exited = once(child, 'close').then(([status]) => status as number | null);
  const started = {
    id: child.pid,
    output: '',
    exited,
    kill: (signal: NodeJS.Signals = 'SIGKILL') => (child.kill(signal), exited),
    says: (text: string) => expect.poll(() => started.output, { timeout: 120_000 }).toContain(text),
    signal: (signal: NodeJS.Signals) => child.kill(signal),
  };
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (chunk) => (started.output += chunk));
  onTestFinished(async () => void (await started.kill()));
  return started;
}

export const startCli = (args: readonly string[], cwd?: string) =>
  start(process.execPath, [cliPath, ...args], cwd);

/** Whole lines only, since a sweep may be writing one. */
export function linesIn(folder: string) {
  const path = join(folder, 'results.jsonl');
  const lines = existsSync(path) ? readFileSync(path, 'utf8').split('\n').slice(0, -1) : [];
  return lines.map((line) => JSON.parse(line));
}

export const untilLines = (folder: string, count: number) =>
  expect
    .poll(() => linesIn(folder).length, { timeout: 120_000, interval: 10 })
    .toBeGreaterThanOrEqual(count);

export const outputsIn = (folder: string) =>
  ['results.jsonl', 'results.csv', 'report.html'].map((name) =>
    readFileSync(join(folder, name), 'utf8'),
  );
