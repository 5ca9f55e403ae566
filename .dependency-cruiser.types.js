import values from './.dependency-cruiser.js';

/**
 * Objects whose parts are handed the whole, as a rule is handed its World. A part may name its
 * owner's type. With the owners left out, imports of types must make no cycle either.
 */
const OWNERS = [
  'apps/editor/src/model/(editor|scene-tab)',
  'apps/editor/src/toolbox/toolbox',
  'apps/editor/src/viewport/screen',
  'libs/excalibur/src/match-scene',
  'libs/galaxy-view/src/overview',
  'libs/game/src/(api/world|running/registry)',
  'libs/nav/src/grid/nav-grid',
  'libs/progress/src/model/model',
  'libs/scene/src/(document/document|project/assets|project/project|scene/scene)',
  'libs/sim-core/src/world',
];

export default {
  ...values,
  options: {
    ...values.options,
    exclude: `${values.options.exclude}|^(${OWNERS.join('|')})\\.ts$`,
    tsPreCompilationDeps: true,
  },
};
