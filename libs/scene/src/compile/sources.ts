import { InputError } from '@isorama/sim-core/error';
import type { Imports, Sources } from '@isorama/sim-core/level';
import { dirname, extname, join, relative } from 'pathe';
import { exports as exportsOf, legacy } from 'resolve.exports';
import type { Project } from '../project/project';

export const MAX_SOURCE_FILES = 5000;
export const MAX_SOURCE_BYTES = 32 << 20;

/** Whoever runs the code supplies these. */
const SUPPLIED = /^(isorama|xstate|zod)(\/|$)/;
/** A view is given Excalibur too, and imports images, sounds and fonts for their URLs. */
const SUPPLIED_TO_VIEWS = /^(isorama|xstate|zod|excalibur)(\/|$)/;
export const VIEW_ASSET_EXTENSIONS =
  'png jpg jpeg gif webp avif svg bmp wav mp3 ogg opus m4a aac flac webm otf ttf woff woff2'.split(
    ' ',
  );
const ASSET = new RegExp(`^\\..*\\.(${VIEW_ASSET_EXTENSIONS.join('|')})$`, 'i');
/** It may also match in a comment. That does no harm: a file is missed only when it is asked for. */
const IMPORT = /(?:\bfrom|\bimport|\brequire\s*\()\s*(['"])([^'"\n]+)\1/g;
const TYPE_IMPORT = /\b(?:import|export)\s+type\b[^;'"]*\bfrom\s*(['"])[^'"\n]+\1/g;
const CODE = /^\.([cm]?[jt]s|json)$/;

/** Whether a view could import a file. */
export const isViewFile = (path: string) => CODE.test(extname(path)) || ASSET.test(`./${path}`);

/** However a file was saved, its code is the same, and so is the level that holds it. */
const textIn = (bytes: Uint8Array) => new TextDecoder().decode(bytes).replaceAll('\r\n', '\n');

/** The files that a path could mean, the likeliest first. */
function spellingsOf(path: string, isPackaged: boolean): string[] {
  const extension = extname(path);
  // TypeScript lets `./guard.js` stand for guard.ts.
  if (extension === '.js' && !isPackaged) return [path.replace(/js$/, 'ts'), path];
  if (CODE.test(extension)) return [path];
  const endings = isPackaged
    ? ['.js', '/index.js', '.json']
    : ['.ts', '/index.ts', '.js', '/index.js'];
  return endings.map((ending) => path + ending);
}

/** Reads code, and all that it imports. None of it is run. Its keys are paths from `root`. */
export class SourceReader {
  readonly sources: Sources = {};
  readonly imports: Imports = {};
  /** The keys of the files that a view imports and that are not code. They are not read. */
  readonly assets = new Set<string>();
  private readonly texts = new Map<string, Promise<string | undefined>>();
  private readonly added = new Set<string>();
  /** By its path in lower case, the first spelling of each file. */
  private readonly spellings = new Map<string, string>();
  private size = 0;

  constructor(
    private readonly project: Project,
    private readonly root: string,
    private readonly isView = false,
  ) {}

  /** Gives its key. @throws InputError if this file cannot be read, or all come to too much. */
  async add(path: string): Promise<string> {
    const text = textIn(await this.project.readBytes(path));
    await this.take(path, text);
    return this.keyOf(path);
  }

  private keyOf(path: string): string {
    return relative(this.root, path);
  }

  private async take(path: string, text: string): Promise<void> {
    if (this.added.has(path)) return;
    this.added.add(path);
    if (!this.spellings.has(path.toLowerCase())) this.spellings.set(path.toLowerCase(), path);
    this.size += text.length;
    if (this.added.size > MAX_SOURCE_FILES || this.size > MAX_SOURCE_BYTES) {
      const limits = `${MAX_SOURCE_FILES} files or ${MAX_SOURCE_BYTES >> 20} MB`;
      throw new InputError(
        `${path}: with all that it imports, the code is over the limit of ${limits}`,
      );
    }
    const key = this.keyOf(path);
    this.sources[key] = text;
    const code = extname(path) === '.json' ? '' : text.replace(TYPE_IMPORT, '');
    const names = [...new Set([...code.matchAll(IMPORT)].map((found) => found[2]))];
    const supplied = this.isView ? SUPPLIED_TO_VIEWS : SUPPLIED;
    const assets = names.filter((name) => this.isView && ASSET.test(name));
    for (const name of assets) {
      const asset = this.keyOf(join(dirname(path), name));
      this.assets.add(asset);
      this.imports[key] = { ...this.imports[key], [name]: asset };
    }
    const wanted = names.filter((name) => !supplied.test(name) && !assets.includes(name));
    // They are found together, and taken in order, so that a level is always the same.
    const files = await Promise.all(wanted.map((name) => this.find(name, dirname(path))));
    for (const [index, file] of files.entries()) {
      if (!file) continue;
      const spelt = this.firstSpelling(file.path, file.text);
      this.imports[key] = { ...this.imports[key], [wanted[index]]: this.keyOf(spelt) };
      await this.take(spelt, file.text);
    }
  }

  /** A file that is imported in two letter cases must still run once, or it would have two of each variable. */
  private firstSpelling(path: string, text: string): string {
    const first = this.spellings.get(path.toLowerCase());
    return first && this.sources[this.keyOf(first)] === text ? first : path;
  }

  /** The file that an import in `folder` means, if there is one. */
  async find(name: string, folder: string) {
    const named = name.startsWith('.') ? join(folder, name) : await this.inPackage(name, folder);
    for (const path of named
      ? spellingsOf(named, this.keyOf(named).includes('node_modules/'))
      : []) {
      const text = await this.textOf(path);
      if (text !== undefined) return { path, text };
    }
    return undefined;
  }

  /** As Node looks: in `node_modules` of this folder, and then of each above it. */
  private async inPackage(name: string, from: string): Promise<string | undefined> {
    const [, own, rest = ''] = /^((?:@[\w.-]+\/)?[\w.-]+)(\/.*)?$/.exec(name) ?? [];
    const parentOf = this.project.files.parentOf ?? dirname;
    for (let folder = from, last = ''; own && folder !== last; folder = parentOf((last = folder))) {
      const home = join(folder, 'node_modules', own);
      const text = await this.textOf(join(home, 'package.json'));
      if (text === undefined) continue;
      try {
        const manifest = JSON.parse(text);
        const main = rest || legacy(manifest, { fields: ['module', 'main'] }) || 'index';
        return join(home, String(exportsOf(manifest, `.${rest}`, { browser: true })?.[0] ?? main));
      } catch {
        return undefined;
      }
    }
    return undefined;
  }

  private textOf(path: string): Promise<string | undefined> {
    const text = this.texts.get(path) ?? this.project.readBytes(path).then(textIn, () => undefined);
    this.texts.set(path, text);
    return text;
  }
}

/** The path and the text of the file that the code at `from` imports as `name`, if there is one. */
export const findImport = (project: Project, from: string, name: string) =>
  new SourceReader(project, '.').find(name, dirname(from));
