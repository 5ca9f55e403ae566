// `isorama/storybook`, in Node: the same builders, whose stories are checked and not shown.
import { checkedStories } from './checked-stories';
import { buildersFor, type Builders } from './stories';

export type * from './story-types';

const builders = buildersFor(checkedStories);
export const mindStories: Builders['mindStories'] = builders.mindStories;
export const roleStories: Builders['roleStories'] = builders.roleStories;
