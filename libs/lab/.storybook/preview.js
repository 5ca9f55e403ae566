import { Theme } from '@isorama/ui';
import { createElement } from 'react';
import { storybookTheme } from '../src/storybook-theme.ts';

/** @type {import('@storybook/react-vite').Preview} */
export default {
  decorators: [(Story) => createElement(Theme, null, createElement(Story))],
  tags: ['autodocs'],
  parameters: {
    // By default it would print each story's props, and an arena's are a whole match.
    docs: { theme: storybookTheme, source: { type: 'code' } },
    backgrounds: { disable: true },
    options: {
      storySort: {
        order: [
          'Machines',
          ['Enemy', 'Job', 'Stance: brawler', 'Stance: kiter', 'Commander', 'Soldier'],
          'World',
          'Parts',
        ],
      },
    },
  },
};
