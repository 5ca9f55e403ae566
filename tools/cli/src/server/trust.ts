import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { explain } from './failure';

// Whether the editor may run a project's game unasked. The answer lies in the user's own settings,
// where a project cannot bring it along: a file for each trusted project, which holds its path.

function markOf(root: string): string {
  const { XDG_CONFIG_HOME, APPDATA } = process.env;
  const settings = XDG_CONFIG_HOME || APPDATA || join(homedir(), '.config');
  const name = createHash('sha256').update(root).digest('hex');
  return join(settings, 'isorama', 'trusted-projects', name);
}

export const isTrusted = (root: string): boolean => existsSync(markOf(root));

export async function setTrusted(root: string, trusted: boolean): Promise<void> {
  const mark = markOf(root);
  try {
    if (!trusted) return await rm(mark, { force: true });
    await mkdir(dirname(mark), { recursive: true });
    await writeFile(mark, `${root}\n`);
  } catch (error) {
    throw explain(`Cannot write to ${dirname(mark)}`, error);
  }
}
