import { addons } from 'storybook/manager-api';
import { storybookTheme } from './theme.js';

addons.setConfig({
  theme: storybookTheme,
  // Most stories bring their own controls, and need the height.
  layoutCustomisations: {
    showPanel: ({ storyId }, shown) => shown && Boolean(storyId?.startsWith('world-furniture')),
  },
});
