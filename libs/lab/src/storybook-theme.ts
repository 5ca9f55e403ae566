import { create } from 'storybook/theming';

export const storybookTheme = create({
  base: 'dark',
  brandTitle: 'Isorama',
  colorSecondary: '#2c68cf',
  appBg: '#15181f',
  appContentBg: '#1c2029',
  appPreviewBg: '#15181f',
  barBg: '#1c2029',
  barSelectedColor: '#6cabff',
});
