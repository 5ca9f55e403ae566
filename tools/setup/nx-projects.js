// An Nx plugin. It reads which projects each one uses, and gives each its cached checks.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

const IS_TEST = /\.(test|e2e|testkit|stories)\.tsx?$/;
const IS_UNIT_TEST = /\.test\.tsx?$/;
const IS_TESTKIT = /\.testkit\.tsx?$/;
const BY_PACKAGE = /'@isorama\/([\w-]+)/g;
const BY_PACKAGE_OR_PATH = /(?:@isorama|\.\.|apps|libs|tools)\/([\w-]+)/g;

/** What else a test may depend on. */
const TEST_INPUTS = [
  '{workspaceRoot}/{examples,docs}/**/*',
  '{workspaceRoot}/{*.md,package.json,vitest.config.js}',
  '{workspaceRoot}/tools/{harness,setup}/**/*',
  'sharedGlobals',
  ...['ISORAMA_TEST_DATA', 'ISORAMA_TEST_SEED', 'ISORAMA_FUZZ_RUNS'].map((env) => ({ env })),
];

/** The projects that one's source imports, and those that its tests and its testkits borrow from. */
function usesOf(workspaceRoot, root, roots) {
  const folder = join(workspaceRoot, root, 'src');
  const files = readdirSync(folder, { recursive: true }).filter((file) => /\.tsx?$/.test(file));
  const textOf = (isWanted) =>
    files
      .filter(isWanted)
      .map((file) => readFileSync(join(folder, file), 'utf8'))
      .join('');
  const named = (text, pattern) => {
    const names = new Set(Array.from(text.matchAll(pattern), ([, name]) => name));
    return roots.filter((other) => other !== root && names.has(basename(other)));
  };
  const source = textOf((file) => !IS_TEST.test(file));
  const tests = textOf((file) => IS_UNIT_TEST.test(file));
  const testkits = textOf((file) => IS_TESTKIT.test(file));
  return {
    imports: named(source, BY_PACKAGE),
    hasTests: tests !== '',
    byTests: named(tests, BY_PACKAGE_OR_PATH),
    byTestkits: named(testkits, BY_PACKAGE_OR_PATH),
  };
}

const usesOfAll = (workspaceRoot, roots) =>
  new Map(roots.map((root) => [root, usesOf(workspaceRoot, root, roots)]));

function testTarget(root, uses) {
  const borrowed = [root, ...uses.get(root).byTests];
  const needed = new Set(borrowed.flatMap((other) => [other, ...uses.get(other).byTestkits]));
  // A set also visits what is added on the way.
  for (const other of needed) for (const next of uses.get(other).imports) needed.add(next);
  return {
    command: `vitest run --project unit ${root}/`,
    cache: true,
    inputs: [...Array.from(needed, (other) => `{workspaceRoot}/${other}/**/*`), ...TEST_INPUTS],
  };
}

export const createNodes = [
  '{apps,libs,tools}/*/package.json',
  (files, _options, { workspaceRoot }) => {
    const uses = usesOfAll(workspaceRoot, files.map(dirname));
    return files.map((file) => {
      const root = dirname(file);
      const test = uses.get(root).hasTests && testTarget(root, uses);
      const targets = { typecheck: {}, lint: {}, ...(test && { test }) };
      return [file, { projects: { [root]: { targets } } }];
    });
  },
];

/** Only source counts here, since tests may borrow from any project. */
export function createDependencies(_options, { workspaceRoot, projects }) {
  const names = new Map(Object.entries(projects).map(([name, { root }]) => [root, name]));
  names.delete('.');
  return [...usesOfAll(workspaceRoot, [...names.keys()])].flatMap(([root, { imports }]) =>
    imports.map((used) => ({ source: names.get(root), target: names.get(used), type: 'implicit' })),
  );
}
