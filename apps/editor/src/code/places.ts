import { PROJECT_FILE, resolvePath } from '@isorama/scene';
import type { FileEntry } from '@isorama/project-files';
import { foldPath, SceneTab, type Editor } from '../model';

/** A file of the project, as a message names it between `from` and `to`. */
export interface NamedPlace {
  from: number;
  to: number;
  path: string;
  line?: number;
}

const ENDING = /(\.(?:[cm]?[jt]s|json))(?::(\d+))?(?![\w/])/gi;
const LONGEST_PATH = 260;

const listings = new WeakMap<readonly FileEntry[], Map<string, string>>();

/** The project's paths, by themselves and by their folded forms. */
function listingOf(entries: readonly FileEntry[]): Map<string, string> {
  const listing =
    listings.get(entries) ??
    new Map([
      ...entries.map(({ path }) => [foldPath(path), path] as const),
      ...entries.map(({ path }) => [path, path] as const),
    ]);
  listings.set(entries, listing);
  return listing;
}

/** The files that a message's paths may start from: a game's from its settings, and a script's from its scene. */
function ownersIn(editor: Editor): string[] {
  const tabs = [
    editor.play.state.getState().tab,
    editor.lastScene,
    ...editor.state.getState().tabs,
  ];
  const [first, ...others] = tabs.filter((tab) => tab instanceof SceneTab);
  const ownersOf = ({ scene }: SceneTab) =>
    [scene.settings.document?.path ?? [], scene.path].flat();
  return [
    ...new Set([...(first ? ownersOf(first) : []), PROJECT_FILE, ...others.flatMap(ownersOf)]),
  ];
}

/** The project's files of code that a message names, each with its line if it gives one. */
export function placesIn(editor: Editor, message: string): NamedPlace[] {
  const endings = [...message.matchAll(ENDING)];
  if (endings.length === 0) return [];
  const listing = listingOf(editor.state.getState().entries);
  const owners = ownersIn(editor);
  const fileNamed = (written: string) =>
    owners
      .map((owner) => resolvePath(owner, written))
      .map((path) => listing.get(path) ?? listing.get(foldPath(path)))
      .find(Boolean);

  const places: NamedPlace[] = [];
  for (const { index, 0: whole, 1: extension, 2: line } of endings) {
    // A path may hold spaces, so each word before its ending is tried as its start.
    for (let from = Math.max(places.at(-1)?.to ?? 0, index - LONGEST_PATH); from < index; from++) {
      if (/\s/.test(message[from]) || !/[\s"“(]/.test(message[from - 1] ?? ' ')) continue;
      const path = fileNamed(message.slice(from, index) + extension);
      if (!path) continue;
      places.push({ from, to: index + whole.length, path, line: line ? Number(line) : undefined });
      break;
    }
  }
  return places;
}
