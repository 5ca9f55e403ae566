import { gamesOf } from '../game';
import * as jobs from '../game/jobs';
import type { MemoryProject } from '../model/memory-project.testkit';
import { openEditor, starterProject } from '../model/starter.testkit';
import { codeFeature, openCode } from '.';

export const SETTINGS = { 'isorama.json': '{ "game": "game/index.ts" }' };

export function projectWith(more: Record<string, string | Uint8Array>): MemoryProject {
  const files = starterProject();
  for (const [path, data] of Object.entries(more)) files.put(path, data);
  return files;
}

/** An editor on the arena, whose game runs in this thread. `runs` counts how often it has. */
export async function editorOn(files: MemoryProject, { trusted = true } = {}) {
  const opened = await openEditor(files, [codeFeature]);
  const runs = { count: 0 };
  const runner = {
    describe: async (source) => (runs.count++, jobs.describe(source)),
    examine: async (source) => (runs.count++, jobs.examine(source)),
    drawGizmos: async (level) => jobs.drawGizmos(level),
    stop() {},
  };
  await gamesOf(opened.editor, { runner }).setTrusted(trusted);
  const textOf = async (path: string) => (await openCode(opened.editor, path))!.document;
  return { ...opened, files, runs, textOf };
}
