import { addons } from 'storybook/manager-api';
import { storybookTheme } from '../src/storybook-theme.ts';

addons.setConfig({
  theme: storybookTheme,
  // Most stories bring their own controls, and need the height.
  layoutCustomisations: {
    showPanel: ({ storyId }, shown) => shown && Boolean(storyId?.startsWith('world-furniture')),
  },
});
