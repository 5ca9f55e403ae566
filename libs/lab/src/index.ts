// `isorama/storybook`, in a browser.
import { shownStories } from './shown-stories';
import { buildersFor } from './stories';

export type * from './story-types';
export const { mindStories, roleStories } = buildersFor(shownStories);
