import { createElement } from 'react';
import { Theme } from '../src/widgets';
import { storybookTheme } from './theme.js';

/** @type {import('@storybook/react-vite').Preview} */
export default {
  decorators: [(Story) => createElement(Theme, null, createElement(Story))],
  tags: ['autodocs'],
  parameters: {
    docs: { theme: storybookTheme },
    backgrounds: { disable: true },
    options: { storySort: { order: ['Machines', 'World', 'Parts'] } },
  },
};
