import { scratchFolder, serveCli, type Served } from '@isorama/harness';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, afterEach } from 'vitest';

export const scratch = scratchFolder();
export const at = (path: string) => join(scratch.path, path);
export const textAt = (path: string) => fs.readFileSync(at(path), 'utf8');
export function put(path: string, text: string) {
  fs.mkdirSync(dirname(at(path)), { recursive: true });
  fs.writeFileSync(at(path), text);
}

export function clientOf(url: string) {
  const { origin, searchParams } = new URL(url);
  const call = (route: string, query: Record<string, string> = {}, init?: RequestInit) => {
    const search = new URLSearchParams({ token: searchParams.get('token')!, ...query });
    return fetch(`${origin}/api/${route}?${search}`, init);
  };
  return {
    call,
    read: (path: string) => call('project/file', { path }),
    write: (path: string, body: string, expected = '') =>
      call('project/file', { path, expected }, { method: 'PUT', body }),
  };
}

const running: Served[] = [];
export async function serve(args: string[], port?: number) {
  running.push(await serveCli(args, port));
  return running.at(-1)!;
}
afterEach(() => Promise.all(running.splice(0).map((server) => server.stop())));
afterAll(() => scratch.remove());
