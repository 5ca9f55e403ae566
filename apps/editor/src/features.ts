import { classesFeature } from './classes';
import { codeFeature } from './code';
import { exportFeature } from './export';
import { filesFeature } from './file-dock';
import { findFeature } from './find';
import { galaxyFeature } from './galaxy';
import { gameFeature } from './game';
import { helpFeature } from './help';
import { historyFeature } from './history';
import { inspectorFeature } from './inspector';
import { looksFeature } from './looks';
import { machinesFeature } from './machines';
import type { Feature } from './model';
import { nodesFeature } from './nodes';
import { outputFeature } from './output';
import { playFeature } from './play';
import { playtestFeature } from './playtest';
import { problemsFeature } from './problems';
import { sceneTreeFeature } from './scene-tree';
import { sceneViewFeature } from './scene-view';
import { tilesetFeature } from './tileset';
import { wallsFeature } from './walls';
import { wiringFeature } from './wiring';
import { workspaceFeature } from './workspace';

const PARTS = [
  filesFeature,
  codeFeature,
  historyFeature,
  sceneViewFeature,
  nodesFeature,
  sceneTreeFeature,
  inspectorFeature,
  wiringFeature,
  wallsFeature,
  problemsFeature,
  findFeature,
  classesFeature,
  exportFeature,
  gameFeature,
  outputFeature,
  playFeature,
  galaxyFeature,
  tilesetFeature,
  looksFeature,
  playtestFeature,
  machinesFeature,
  helpFeature,
];

/** Every part of the editor. Menu items and dock tabs come in this order. */
export const FEATURES: readonly Feature[] = [...PARTS, workspaceFeature(PARTS)];
