export { foldPath } from '@isorama/scene';

const EXTENSIONS = {
  scene: ['tmx', 'tmj'],
  tileset: ['tsx', 'tsj'],
  template: ['tx', 'tj'],
  world: ['world'],
  image: ['png', 'jpg', 'jpeg', 'gif', 'webp', 'bmp', 'svg'],
  script: ['ts', 'mts', 'cts', 'js', 'mjs', 'cjs'],
  classes: ['tiled-project'],
  /** Older Tiled projects keep maps under this extension, as well as other things. */
  json: ['json'],
  /** Such as a list of automapping rules. */
  text: ['txt'],
};

export type FileKind = keyof typeof EXTENSIONS;

export function kindOf(path: string): FileKind | undefined {
  // Tiled's tilesets end as React's TypeScript does.
  if (/\.(stories|test)\.tsx$/i.test(path)) return undefined;
  const extension = extensionOf(path).toLowerCase();
  return (Object.keys(EXTENSIONS) as FileKind[]).find((kind) =>
    EXTENSIONS[kind].includes(extension),
  );
}

/** Whether a game or a script could import it. */
export const isCode = (path: string) => /\.([cm]?[jt]s|json)$/i.test(path);

export const isText = (path: string) => isCode(path) || kindOf(path) === 'text';

/** Files of other kinds are edited from within a scene. */
export const opensInTab = (kind: string) => ['scene', 'world', 'text'].includes(kind);

export const fileNameOf = (path: string) => path.slice(path.lastIndexOf('/') + 1);

/** Its folder with a closing slash, or nothing at the top of the project. */
export const folderOf = (path: string) => path.slice(0, path.lastIndexOf('/') + 1);

export const extensionOf = (path: string) => path.slice(path.lastIndexOf('.') + 1);

/** Its file name without the extension. */
export const stemOf = (path: string) => fileNameOf(path).replace(/\.[^.]*$/, '');
