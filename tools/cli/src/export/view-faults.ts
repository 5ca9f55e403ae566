import { translate } from '@isorama/match/script-syntax';
import type { ViewSource } from '@isorama/scene';

/** The player supplies these. */
const SUPPLIED = /^(isorama|xstate|zod|excalibur)(\/|$)/;
/** As an import reads once it has been translated. Those of types, and those in comments, do not. */
const IMPORT = /\brequire\((['"])(.+?)\1\)/g;

/** What would keep a view from loading. It needs a browser, so none of it is run. */
export function faultsOfView({ sources, imports, assets }: ViewSource): string[] {
  const isFound = (file: string, name: string) => {
    const path = imports[file]?.[name];
    return SUPPLIED.test(name) || Object.hasOwn(sources, path) || Object.hasOwn(assets, path);
  };
  const own = Object.entries(sources).filter(([file]) => !/node_modules\/|\.json$/.test(file));
  return own.flatMap(([file, source]) => {
    try {
      return [...translate(source, 0, false).matchAll(IMPORT)]
        .filter(([, , name]) => !isFound(file, name))
        .map(([, , name]) => `${file}: it imports "${name}", and there is no such file or package`);
    } catch (error) {
      const { line, message } = error as Error & { line?: number };
      return `${line ? `${file}:${line}` : file}: ${message}`;
    }
  });
}
