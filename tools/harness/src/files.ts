import { cpSync, chmodSync, existsSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const repoRoot = fileURLToPath(new URL('../../..', import.meta.url));

/** A path under `ISORAMA_TEST_DATA`. When it is absent, says so and gives undefined. */
export function testData(path: string): string | undefined {
  const root = process.env.ISORAMA_TEST_DATA;
  const found = root && resolve(repoRoot, root, path);
  if (found && existsSync(found)) return found;
  console.warn(`Skipping what needs "${path}": it is not under ISORAMA_TEST_DATA.`);
  return undefined;
}

/** A new writable folder, empty or a copy of `source`. Call `remove` when done. */
export function scratchFolder(source?: string): { path: string; remove(): void } {
  const path = mkdtempSync(join(tmpdir(), 'isorama-'));
  if (source) {
    cpSync(source, path, { recursive: true });
    for (const name of ['.', ...readdirSync(path, { recursive: true, encoding: 'utf8' })]) {
      const entry = join(path, name);
      chmodSync(entry, statSync(entry).mode | 0o200);
    }
  }
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}
