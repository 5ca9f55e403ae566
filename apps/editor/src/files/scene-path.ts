import { extensionOf, foldPath, kindOf, type Editor } from '../model';

/**
 * What a user typed as a project path. Unless it is of the same kind as `like`, it gets that
 * ending. A folder's `like` ends in a slash.
 */
export function typedPath(typed: string, like: string): string {
  const path = typed
    .trim()
    .replaceAll('\\', '/')
    .replace(/^(\.?\/)+/, '');
  if (like.endsWith('/')) return path.replace(/\/+$/, '');
  return kindOf(path) === kindOf(like) ? path : `${path}.${extensionOf(like)}`;
}

/** Why a new file cannot have this path, if it cannot. `former` is the path that it gives up. */
export function faultOfNewPath(editor: Editor, path: string, former?: string): string | undefined {
  const names = path.split('/');
  if (/(^|\/)\.\w+$/.test(path)) return 'Type a name for the file.';
  if (names.includes('..')) return 'It must be inside the project.';
  if (names.some((name) => /^(\.|$)/.test(name)))
    return 'A name cannot be empty or start with a dot.';
  if (/[<>:"|?*]/.test(path)) return 'A name cannot hold any of < > : " | ? *';
  const isRespelt = former !== undefined && former !== path && foldPath(former) === foldPath(path);
  return !isRespelt && isTaken(editor, path) ? `${path} already exists.` : undefined;
}

/** Whether a file is in Tiled's XML, as those that are made from it should be too. */
export const isXml = (path: string) => /\.(tmx|xml)$/i.test(path);

/** `stem.tmj`, or that with the first number that makes it free. */
export function freeScenePath(editor: Editor, stem: string, extension = 'tmj'): string {
  for (let count = 1; ; count++) {
    const path = `${stem}${count > 1 ? `-${count}` : ''}.${extension}`;
    if (!isTaken(editor, path)) return path;
  }
}

function isTaken({ state, project }: Editor, path: string): boolean {
  const files = [...state.getState().entries, ...project.documents()];
  return files.some((file) => `${foldPath(file.path)}/`.startsWith(`${foldPath(path)}/`));
}
