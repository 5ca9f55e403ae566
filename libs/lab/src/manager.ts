// Storybook's own frame, around the stories. It loads this as `isorama/storybook/manager`.
import { addons } from 'storybook/manager-api';
import { storybookTheme } from './storybook-theme';

addons.setConfig({
  theme: storybookTheme,
  // These bring their own controls, and need the height.
  layoutCustomisations: {
    showPanel: ({ storyId }, shown) => shown && !/--(alone|arena)$/.test(storyId ?? ''),
  },
});
