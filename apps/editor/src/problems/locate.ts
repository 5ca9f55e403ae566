import { retarget, Scene, type Document } from '@isorama/scene';
import { editTogether } from '../files/linked-steps';
import { foldPath, kindOf, type Editor } from '../model';
import { countOf } from '../model/names';
import type { SceneProblem } from './problems';

/** Whether a file could be the one that is missing. Older Tiled files of any kind end in `.json`. */
export function couldReplace(missing: string, path: string): boolean {
  const [wanted, kind] = [kindOf(missing), kindOf(path)];
  const isTiled = (one = 'json') => /^(scene|tileset|template|json)$/.test(one);
  if (!wanted || wanted === kind) return path !== missing;
  return isTiled(wanted) && isTiled(kind) && (wanted === 'json' || kind === 'json' || !kind);
}

/** The folders of two paths, less the names that they end in alike: where a tree was, and is. */
function rootsOf(from: string, to: string): [string, string] {
  const [a, b] = [from, to].map((path) => path.split('/').slice(0, -1));
  while (a.length > 0 && b.length > 0 && foldPath(a[a.length - 1]) === foldPath(b[b.length - 1])) {
    a.pop();
    b.pop();
  }
  return [a, b].map((names) => names.map((name) => `${name}/`).join('')) as [string, string];
}

/**
 * Points all that names the file `from` at `to`, in the scenes and worlds that have `problems`. Their
 * other missing files follow, if they are found to have moved the same way.
 */
export async function locateFile(
  editor: Editor,
  problems: readonly SceneProblem[],
  from: string,
  to: string,
): Promise<void> {
  const { project, state } = editor;
  const present = new Map(state.getState().entries.map(({ path }) => [foldPath(path), path]));
  const [oldRoot, newRoot] = rootsOf(from, to);
  const found = new Map<string, string>();
  const fronts = new Set<string>();
  for (const { missing, scenePath } of problems) {
    if (!missing) continue;
    const isAlike = missing.startsWith(oldRoot) && !present.has(foldPath(missing));
    const alike = isAlike && present.get(foldPath(newRoot + missing.slice(oldRoot.length)));
    const path = missing === from ? to : alike;
    if (!path) continue;
    found.set(missing, path);
    fronts.add(scenePath);
  }

  const documents: Document[] = [];
  for (const path of fronts) {
    const front = await (kindOf(path) === 'world'
      ? project.openWorld(path)
      : project.openScene(path));
    documents.push(front, ...(front instanceof Scene ? front.dependencies() : []));
  }
  const title = `Locate ${countOf(found.size, 'file')}`;
  editTogether(editor, title, documents, (tx) => retarget(tx.document, (path) => found.get(path)));
  await project.settled();
  const more = found.size > 1 ? `, and ${countOf(found.size - 1, 'more file')} like it` : '';
  editor.output.notice(`Found ${from} at ${to}${more}.`);
}
