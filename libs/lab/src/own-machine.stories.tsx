import { mindStories } from './index';
import { machine, sensors } from './sentry';

const stories = mindStories({ machine, sensors });

export default { title: 'Machines/Your own', parameters: stories.parameters };

export const Alone = stories.alone();

export const Arena = stories.inArena('It drives a monster’s body.', { role: 'monster' }, [
  { foeTo: { x: 5.5, y: 5.5 }, state: 'alive.charging' },
]);

export const Hesitates = stories.telling('It winds up before it charges.', [
  { sensors: { foeInSight: true }, state: 'alive.wary' },
  { state: 'alive.charging', actions: ['chase'] },
]);
