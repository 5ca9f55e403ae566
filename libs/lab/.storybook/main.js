import { mergeConfig } from 'vite';

/** @type {import('@storybook/react-vite').StorybookConfig} */
export default {
  framework: '@storybook/react-vite',
  // Vitest does not find this library's own stories by a pattern that leaves it and comes back.
  stories: ['../src/**/*.stories.tsx', '../../!(lab)/src/**/*.stories.tsx'],
  addons: ['@storybook/addon-docs'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { sidebarOnboardingChecklist: false, menuOnboardingChecklist: false },
  viteFinal: (config) =>
    mergeConfig(config, {
      // Found at the start, or Vite reloads the page when a story first imports them.
      optimizeDeps: { entries: ['src/**/*.stories.tsx', '../*/src/**/*.stories.tsx'] },
      worker: { format: 'es' },
      build: { chunkSizeWarningLimit: 4000 },
    }),
};
