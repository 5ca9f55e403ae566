import { survey, type LinkedLevel, type Survey, type SurveyJob } from '@isorama/progress';
import type { PlacedNode } from '../compile/nodes';
import type { Scene } from '../scene/scene';
import type { Walls } from '../walls/walls';
import { isLogicNode } from './doors';
import { linkedLevelOf } from './level';
import { Neighbours } from './neighbours';

export interface SurveyOptions {
  /** Share one between checks, so that the project's other scenes are read once. */
  neighbours?: Neighbours;
  /** Does the search elsewhere, as in a worker. */
  runSurvey?(job: SurveyJob): Promise<Survey>;
}

/** Whether anything in a scene opens, ends it or asks for an item. */
export const hasProgress = (nodes: readonly PlacedNode[]): boolean =>
  nodes.some((node) => isLogicNode(node) || (node.object.type === 'Zone' && node.values.requires));

/** How a scene opens, from its own start and from each way into it. `scenes` are those that lead to it, and itself. */
export async function surveyScene(
  scene: Scene,
  walls: Walls,
  {
    neighbours = new Neighbours(),
    runSurvey,
    withOrder,
  }: SurveyOptions & { withOrder?: boolean } = {},
): Promise<Survey & { scenes: ReadonlyMap<string, LinkedLevel> }> {
  const own = await linkedLevelOf(scene, walls);
  const scenes = await neighbours.leadingTo(scene, own);
  const { roles } = scene.settings.game?.description ?? {};
  const job = {
    level: { ...own.level, grid: walls.grid },
    linked: { name: scene.path, scenes },
    roles,
    withOrder,
  };
  return { ...(await (runSurvey ?? survey)(job)), scenes };
}
