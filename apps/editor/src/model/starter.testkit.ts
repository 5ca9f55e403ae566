import { repoRoot } from '@isorama/harness';
import { allLayers, allObjects, type Scene } from '@isorama/scene';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TOOLS } from '../scene-view/tools';
import { equip } from '../toolbox/toolboxes';
import { Editor } from './editor';
import type { Feature } from './feature';
import { MemoryProject } from './memory-project.testkit';

export const ARENA = 'scenes/arena.tmj';

/** The art and the scene that `isorama new` gives. */
export function starterProject(): MemoryProject {
  const examples = join(repoRoot, 'examples');
  const paths = [ARENA, ...readdirSync(join(examples, 'art')).map((name) => `art/${name}`)];
  return new MemoryProject(
    Object.fromEntries(paths.map((path) => [path, readFileSync(join(examples, path))])),
  );
}

export async function openEditor(files: MemoryProject, features: Feature[] = [], path = ARENA) {
  const editor = new Editor(files, features);
  equip(editor, TOOLS);
  await editor.listFiles();
  await editor.open(path);
  return { editor, tab: editor.tab!, scene: editor.tab!.scene };
}

export const layerNamed = (scene: Scene, name: string) =>
  allLayers(scene.map).find((layer) => layer.name === name)!;
export const objectNamed = (scene: Scene, name: string) =>
  allObjects(scene.map).find((one) => one.name === name)!;

/** Waits for the editor to ask something, and answers it. Gives the question's title. */
export async function answer({ questions: { state } }: Editor, choice: string): Promise<string> {
  if (state.getState().waiting.length === 0) await new Promise((asked) => state.subscribe(asked));
  const [question] = state.getState().waiting;
  if (!question.choices.includes(choice))
    throw new Error(`"${question.title}" offers no "${choice}".`);
  question.answer(choice);
  return question.title;
}

export const lastMessage = ({ output }: Editor) => output.state.getState().lines.at(-1)?.text;
