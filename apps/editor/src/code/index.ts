import { isCode, type Feature } from '../model';
import { createTab } from './code-tab';
import { CodeView } from './code-view';

export { openCode } from './code-tab';

export const codeFeature: Feature = {
  views: [{ matches: isCode, component: CodeView, open: createTab }],
};
