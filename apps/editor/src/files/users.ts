import { namesIn, Project, PROJECT_FILE, WorldDocument, type Document } from '@isorama/scene';
import { InputError } from '@isorama/sim-core/error';
import { failedAs } from '@isorama/ui/project';
import { fileNameOf, foldPath, kindOf, type Editor } from '../model';
import { retarget } from './references';

const TEXT_FILE = /\.(tm[xj]|ts[xj]?|t[xj]|world|json|xml|m?jsx?|html)$/i;
const PARALLEL_READS = 16;

/** The files of a project that depend on one file's path. */
export interface Users {
  /** Copies of the Tiled files that name it, changed to name its new path. */
  followers: { document: Document; version: string }[];
  /** The paths of those that would have to be changed by hand, such as a game's code. */
  others: string[];
}

/** Finds all that names `path`, unsaved edits included. Nothing in the project changes. */
export async function usersOf(editor: Editor, path: string, newPath = `${path}~`): Promise<Users> {
  const name = fileNameOf(path);
  // Formats escape other characters in their own ways, so only this part is sure to be in the text.
  const [clue] = name.split(/[^\w.-]+/).sort((a, b) => b.length - a.length);
  const unsaved = new Map(editor.disk.state.getState().unsaved.map((one) => [one.path, one]));
  const users: Users = { followers: [], others: [] };

  async function examine(file: string) {
    const { bytes: saved, version } = await editor.files.read(file);
    const edited = unsaved.get(file)?.serialize();
    const text = edited ?? new TextDecoder().decode(saved);
    if (kindOf(file) !== 'world' && !text.toLowerCase().includes(clue.toLowerCase())) return;
    const bytes = edited === undefined ? saved : new TextEncoder().encode(edited);
    const document = await openAlone(editor, file, bytes).catch(() => undefined);
    if (document && retarget(document, path, newPath)) users.followers.push({ document, version });
    if (document ? placesByPattern(document, path) : text.includes(name)) users.others.push(file);
  }

  const waiting = editor.state
    .getState()
    .entries.map((entry) => entry.path)
    .filter((file) => TEXT_FILE.test(file) && file !== path && file !== PROJECT_FILE)
    .values();
  // A file that is gone, or is a link out of the project, must not stop the search.
  const skip = (error: unknown) =>
    failedAs(error, 'missing') || failedAs(error, 'refused') || Promise.reject(error);
  const reader = async () => {
    for (const file of waiting) await examine(file).catch(skip);
  };
  await Promise.all(Array.from({ length: PARALLEL_READS }, reader));
  users.followers.sort((a, b) => a.document.path.localeCompare(b.document.path));
  users.others.sort();
  return users;
}

/** A Tiled file in a project of its own, which loads nothing that the file names. */
export function openAlone({ state }: Editor, path: string, bytes: Uint8Array): Promise<Document> {
  const project = new Project({
    read: (file) =>
      file === path ? Promise.resolve(bytes) : Promise.reject(new InputError('it is not loaded')),
    list: async (folder) => namesIn(folder, state.getState().entries),
  });
  const kind = kindOf(path);
  if (kind === 'scene') return project.openScene(path);
  if (kind === 'world') return project.openWorld(path);
  if (kind === 'tileset') return project.openTileset(path);
  if (kind === 'template') return project.openTemplate(path);
  return project
    .openScene(path)
    .catch(() => project.openTileset(path))
    .catch(() => project.openTemplate(path));
}

function placesByPattern(document: Document, path: string): boolean {
  const systems = document instanceof WorldDocument ? document.systems : [];
  return systems.some((one) => !one.listed && foldPath(one.path) === foldPath(path));
}
