/** The id whose children are the top rows. */
export const TREE_ROOT = '/';

/** A tree's shape. Pass a new one when the shape changes. */
export interface TreeSource {
  childrenOf(id: string): string[];
  parentOf(id: string): string | undefined;
  isFolder(id: string): boolean;
  startsOpen(id: string): boolean;
  nameOf(id: string): string;
}

/** The open folders under `id`. `folds` holds those that the user has folded or unfolded. */
export function openFolders(
  source: TreeSource,
  folds: ReadonlyMap<string, boolean>,
  id: string,
): string[] {
  return source
    .childrenOf(id)
    .filter((child) => (folds.get(child) ?? source.startsOpen(child)) && source.isFolder(child))
    .flatMap((child) => [child, ...openFolders(source, folds, child)]);
}

export function ancestorsOf(source: TreeSource, id: string): string[] {
  const parent = source.parentOf(id);
  return parent === undefined || parent === TREE_ROOT
    ? []
    : [parent, ...ancestorsOf(source, parent)];
}
