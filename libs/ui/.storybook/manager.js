import { addons } from 'storybook/manager-api';
import { storybookTheme } from './theme.js';

addons.setConfig({ theme: storybookTheme });
