import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

const tests = ['**/*.test.*', '**/*.e2e.ts', '**/*.testkit.ts'];

const mayImport = {
  nav: [],
  'sim-core': ['nav'],
  'bot-ai': ['nav', 'sim-core'],
  match: ['nav', 'sim-core', 'bot-ai'],
  scene: ['sim-core'],
  'render-iso': ['nav', 'sim-core', 'scene'],
  ui: ['nav', 'sim-core', 'bot-ai', 'match', 'scene', 'render-iso'],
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
    ignores: tests,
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
        { name: '@isorama/sim-core', message: 'Import @isorama/sim-core/level instead.' },
      ],
    },
  },
  {
    files: ['libs/{nav,sim-core,bot-ai}/src/**/*.ts'],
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
