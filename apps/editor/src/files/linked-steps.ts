import { Scene, TilesetDocument, type Document, type Transaction } from '@isorama/scene';
import type { Editor } from '../model';
import { listOf } from '../model/names';

/** One document's share of a change. */
interface Link {
  document: Document;
  /** Its place in the document's history. */
  index: number;
  step: unknown;
  /** The version on disk when it was made. */
  base: string | null;
}

/** The groups of files that one change has left unsaved. */
const unsavedGroups = new WeakMap<Editor, Set<readonly Document[]>>();

/** Until they are next saved, saving one of these saves all. */
function saveTogether(editor: Editor, group: readonly Document[]): void {
  const groups = unsavedGroups.get(editor) ?? new Set();
  if (groups.has(group)) return;
  unsavedGroups.set(editor, groups.add(group));
  const stop = editor.disk.state.subscribe(({ unsaved }) => {
    if (group.some((document) => unsaved.includes(document))) return;
    groups.delete(group);
    stop();
  });
}

/** Drafts do not tell which were one change, so a recovered tileset is saved with all that may use it. */
export function linkRecovered(editor: Editor): void {
  const { unsaved } = editor.disk.state.getState();
  for (const tileset of unsaved.filter((one) => one instanceof TilesetDocument)) {
    const mayUse = (one: Document) =>
      !(one instanceof Scene) || one.dependencies().includes(tileset);
    saveTogether(editor, unsaved.filter(mayUse));
  }
}

/** These documents, and those that must be saved with them for the files on disk to agree. */
export function withLinked(editor: Editor, documents: readonly Document[]): Document[] {
  const all = new Set(documents);
  const groups = unsavedGroups.get(editor) ?? new Set();
  const { unsaved } = editor.disk.state.getState();
  for (const document of all) {
    for (const group of groups) {
      if (!group.includes(document)) continue;
      for (const other of group) if (unsaved.includes(other)) all.add(other);
    }
  }
  return [...all];
}

/**
 * Makes one change that spans files, as one undo step in each, and gives those that it changed.
 * Half of such a change is worse than none, and most of the files may have no tab. So undoing,
 * redoing or discarding any of the steps does the same to the rest, or else does not happen.
 */
export function editTogether(
  editor: Editor,
  title: string,
  documents: Iterable<Document>,
  change: (tx: Transaction) => void,
): Document[] {
  const { disk, output, project } = editor;
  const merge = {};
  function makeLink(document: Document): Link | undefined {
    const { history } = document;
    const index = history.position;
    document.edit(title, change, { merge });
    if (history.position === index) return undefined;
    return { document, index, step: history.steps[index], base: disk.versionOf(document) };
  }
  const links: Link[] = [];
  try {
    for (const document of new Set(documents)) links.push(...[makeLink(document) ?? []].flat());
  } catch (error) {
    for (const { document } of links) document.history.cancel(merge);
    throw error;
  }
  const group = links.map(({ document }) => document);
  if (links.length < 2) return group;

  saveTogether(editor, group);
  const holds = ({ document, index, step }: Link) => document.history.steps[index] === step;
  const isApplied = (link: Link) => holds(link) && link.document.history.position > link.index;
  let applied = true;

  /** Has the rest follow one document, and gives those that cannot. Then none does. */
  function turn(to: boolean, leader: Link): string[] {
    const rest = links.filter((link) => link !== leader);
    const isNext = (link: Link) =>
      holds(link) && link.document.history.position === link.index + Number(!to);
    const stuck = rest.filter((link) => !isNext(link));
    if (stuck.length > 0) return stuck.map(({ document }) => document.path);
    applied = to;
    for (const { document, index } of rest) document.history.goTo(index + Number(to));
    saveTogether(editor, group);
    return [];
  }

  function follow(link: Link, cause: string) {
    const { document, index, base } = link;
    if (/^(un|re)do$/.test(cause) && holds(link) && isApplied(link) !== applied) {
      const stuck = turn(!applied, link);
      if (stuck.length === 0) return;
      document.history.goTo(index + Number(applied));
      const verb = applied ? 'undone' : 'redone';
      output.warn(`"${title}" cannot be ${verb} while there are later edits in ${listOf(stuck)}.`);
    } else if (cause === 'reload' && applied && disk.versionOf(document) === base) {
      const stuck = turn(false, link);
      if (stuck.length === 0) return;
      Object.assign(link, makeLink(document));
      output.warn(`${document.path} keeps "${title}", which later edits in ${listOf(stuck)} need.`);
    }
  }

  const stops = [
    ...links.map((link) => link.document.subscribe(({ cause }) => follow(link, cause))),
    disk.state.subscribe(() => {
      const open = project.documents();
      if (!links.some((link) => open.includes(link.document) && holds(link)))
        stops.forEach((stop) => stop());
    }),
  ];
  return group;
}
