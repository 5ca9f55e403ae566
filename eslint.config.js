import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import tseslint from 'typescript-eslint';

const tests = ['**/*.test.*', '**/*.e2e.ts', '**/*.testkit.ts'];

const mayImport = {
  nav: [],
  'sim-core': ['nav'],
  packs: ['nav', 'sim-core'],
  game: ['nav', 'sim-core', 'packs'],
  progress: ['nav', 'sim-core', 'packs'],
  'bot-ai': ['nav', 'sim-core', 'packs', 'progress'],
  match: ['nav', 'sim-core', 'packs', 'game', 'bot-ai'],
  playtest: ['sim-core', 'packs', 'match'],
  scene: ['sim-core', 'packs', 'progress'],
  'render-iso': ['nav', 'sim-core', 'packs', 'scene'],
  excalibur: ['sim-core', 'packs', 'game', 'bot-ai', 'match', 'scene', 'render-iso'],
  ui: [
    'nav',
    'sim-core',
    'packs',
    'bot-ai',
    'match',
    'scene',
    'render-iso',
    'excalibur',
    'playtest',
  ],
  'galaxy-view': ['sim-core', 'packs', 'scene', 'render-iso', 'ui'],
  lab: ['nav', 'sim-core', 'packs', 'game', 'bot-ai', 'match', 'scene', 'render-iso', 'ui'],
  'project-files': ['sim-core', 'scene'],
};
const libraryTags = Object.keys(mayImport).map((name) => `lib:${name}`);

const depConstraints = [
  ...Object.entries(mayImport).map(([name, allowed]) => ({
    sourceTag: `lib:${name}`,
    onlyDependOnLibsWithTags: allowed.map((other) => `lib:${other}`),
  })),
  { sourceTag: 'headless', bannedExternalImports: ['react*', 'excalibur', '@excaliburjs/*'] },
  { sourceTag: 'app', onlyDependOnLibsWithTags: libraryTags },
  { sourceTag: 'tool', onlyDependOnLibsWithTags: [...libraryTags, 'harness', 'app'] },
  { sourceTag: 'harness', onlyDependOnLibsWithTags: [] },
];

// A pack may import its own files, the kernel's public API, and the packs that it says it `needs`.
const packsFolder = 'libs/packs/src';
const packRules = readdirSync(packsFolder).flatMap((name) => {
  const file = `${packsFolder}/${name}/pack.ts`;
  if (!existsSync(file)) return [];
  const needs = /needs: \[(.*?)\]/.exec(readFileSync(file, 'utf8'))?.[1].match(/\w+/g) ?? [];
  const pattern = {
    regex: `^\\.\\./(?!(${['looks', ...needs].join('|')})(/|$))`,
    message: 'A pack can import only the kernel, and the packs in its `needs`.',
  };
  const rules = { 'no-restricted-imports': ['error', { patterns: [pattern] }] };
  return { files: [`${packsFolder}/${name}/**/*.ts`], ignores: tests, rules };
});

// Engines round these differently, so the same match would hash differently in another browser.
const approximated =
  'sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh pow exp expm1 log log2 log10 log1p cbrt hypot';
const message = 'This differs between runs or engines, and a match must be deterministic.';

export default defineConfig(
  {
    ignores: [
      '**/dist',
      '**/storybook-static',
      '.nx',
      'examples/**/*.tsx',
      'libs/scene/released',
      'libs/match/src/replay/frozen',
    ],
  },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    rules: {
      'no-undef': 'off',
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['{apps,libs,tools}/*/src/**'].map((folder) => `${folder}/*.{ts,tsx}`),
    ignores: [...tests, '**/*.stories.tsx'],
    plugins: { '@nx': nx },
    rules: {
      '@nx/enforce-module-boundaries': [
        'error',
        {
          depConstraints,
          // The CLI loads a library late in one command and at once in another, which is itself loaded late.
          checkDynamicDependenciesExceptions: ['@isorama/.*'],
          allow: ['../../../package.json', '#script-libraries'],
        },
      ],
    },
  },
  {
    files: ['**/*.tsx', '**/use-*.ts'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  {
    files: ['libs/scene/src/**/*.ts'],
    ignores: tests,
    rules: {
      'no-restricted-imports': [
        'error',
        ...['@isorama/sim-core', '@isorama/packs'].map((name) => ({
          name,
          message: `Import ${name}/level instead.`,
        })),
      ],
    },
  },
  ...packRules,
  {
    files: ['libs/{nav,sim-core,packs,game,progress,bot-ai}/src/**/*.ts'],
    ignores: tests,
    rules: {
      'no-restricted-globals': [
        'error',
        ...['Date', 'performance', 'setTimeout', 'setInterval', 'crypto'].map((name) => ({
          name,
          message,
        })),
      ],
      'no-restricted-properties': [
        'error',
        ...['random', ...approximated.split(' ')].map((property) => ({
          object: 'Math',
          property,
          message,
        })),
      ],
      'no-restricted-syntax': ['error', { selector: '[operator=/^\\*\\*=?$/]', message }],
    },
  },
  { files: tests, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
);
