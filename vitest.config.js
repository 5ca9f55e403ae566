import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    projects: [
      'libs/lab/.storybook/vitest.config.js',
      {
        test: {
          name: 'unit',
          isolate: false,
          include: ['{apps,libs,tools}/*/src/**/*.test.{ts,tsx}'],
          setupFiles: ['tools/harness/src/seed-properties.testkit.ts'],
          testTimeout: 120_000,
        },
      },
      {
        // These drive what `npm run build` made: the CLI, and both apps in Chromium.
        test: {
          name: 'e2e',
          include: ['{apps,libs,tools}/*/src/**/*.e2e.ts'],
          testTimeout: 180_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 30_000 } },
        },
      },
      { test: { name: 'package', include: ['tools/setup/package.e2e.ts'], testTimeout: 180_000 } },
    ],
    maxWorkers: 2,
  },
});
