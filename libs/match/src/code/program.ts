import type { Imports, Sources } from '@isorama/sim-core';
import { BUDGET, POWER, SourceError } from './instrument';
import { translate, translatePackage, type Rewrite } from './translate';

/** The name that a file has in stack traces, before its number. Its own path could hold any character. */
const SOURCE_NAME = 'isorama-file-';
const STACK_LINE = new RegExp(`\\b${SOURCE_NAME}(\\d+):(\\d+):\\d+`, 'g');
/** Code tells its budget where it is with one number: its line, plus this for each file before its own. */
const LINES_A_FILE = 1 << 20;

export interface Place {
  file: string;
  /** 0 if it is not known. */
  line: number;
}

export const textOfPlace = ({ file, line }: Place): string => (line ? `${file}:${line}` : file);

/** What a program runs among. */
export interface Surroundings {
  /** In place of the real ones, for the project's own files and for packages. */
  globals: Record<string, unknown>;
  packageGlobals: Record<string, unknown>;
  budget: unknown;
  power(x: number, y: number): number;
  /** What an import that names no file gives. @throws if there is no such thing. */
  supply(name: string): unknown;
}

const isPackaged = (file: string) => file.includes('node_modules/');

type Module = { exports: Record<string, unknown> };

/** TypeScript files that import each other. Each is read once, and can be run afresh many times. */
export class Program {
  private readonly files: string[];
  private readonly compiled = new Map<string, (...scope: unknown[]) => void>();

  constructor(
    private readonly sources: Sources,
    private readonly imports: Imports = {},
    private readonly isInMatch = true,
    private readonly rewrite?: Rewrite,
  ) {
    this.files = Object.keys(sources);
  }

  /** A file and all that it imports, at any remove. */
  filesOf(entry: string): Set<string> {
    const found = new Set([entry]);
    for (const file of found)
      for (const other of Object.values(this.importsOf(file))) found.add(other);
    return found;
  }

  /** Runs a file and its imports with variables of their own, and gives what it exports. */
  run(entry: string, { globals, packageGlobals, budget, power, supply }: Surroundings) {
    const modules = new Map<string, Module>();
    const load = (file: string): Module['exports'] => {
      const known = modules.get(file);
      if (known) return known.exports;
      const module = { exports: {} };
      modules.set(file, module);
      const imports = this.importsOf(file);
      const scope = {
        ...(isPackaged(file) ? packageGlobals : globals),
        ...{ module, exports: module.exports, [BUDGET]: budget, [POWER]: power },
        require: (name: string) =>
          Object.hasOwn(imports, name) ? load(imports[name]) : supply(name),
      };
      this.compile(file, Object.keys(scope))(...Object.values(scope));
      return module.exports;
    };
    return load(entry);
  }

  /** Where in the project's own files an error came from, if it tells. */
  placeOf(error: unknown): Place | undefined {
    if (error instanceof SourceError && error.file)
      return { file: error.file, line: error.line ?? 0 };
    const frames = error instanceof Error ? [...(error.stack ?? '').matchAll(STACK_LINE)] : [];
    const places = frames.map(([, file, line]) => ({ file: this.files[+file], line: +line }));
    return places.find(({ file }) => file !== undefined && !isPackaged(file));
  }

  /** The place that a budget was told of. */
  placeAt(number: number): Place | undefined {
    const file = this.files.at(Math.floor(number / LINES_A_FILE));
    return number > 0 && file !== undefined ? { file, line: number % LINES_A_FILE } : undefined;
  }

  private importsOf(file: string): Record<string, string> {
    return Object.hasOwn(this.imports, file) ? this.imports[file] : {};
  }

  private compile(file: string, names: string[]) {
    let compiled = this.compiled.get(file);
    if (compiled) return compiled;
    const number = this.files.indexOf(file);
    try {
      if (number < 0) throw new SourceError('The level does not have its text.');
      // All on the first line, so that a stack trace has the file's own line numbers. The outer
      // function is not strict, which lets it hide `eval`.
      const wrapped = `(function(${names}){(function(){${this.codeOf(file, number)}\n}).call(exports)})`;
      compiled = globalThis.eval(`${wrapped}\n//# sourceURL=${SOURCE_NAME}${number}`) as () => void;
    } catch (error) {
      const fault = error instanceof SourceError ? error : new SourceError(String(error));
      throw Object.assign(fault, { file });
    }
    this.compiled.set(file, compiled);
    return compiled;
  }

  private codeOf(file: string, number: number): string {
    const source = this.sources[file];
    if (file.endsWith('.json')) return `module.exports = JSON.parse(${JSON.stringify(source)})`;
    return isPackaged(file)
      ? translatePackage(source)
      : translate(source, number * LINES_A_FILE, this.isInMatch, this.rewrite);
  }
}
