import { LOGIC_LISTS, type Level } from '@isorama/packs/level';
import type { LinkedLevel } from '@isorama/progress';
import { readProperties } from '@isorama/sim-core/level';
import { causeOf } from '../check/findings';
import { readGame } from '../compile/code';
import { compileNodes } from '../compile/compile';
import { nodesOf } from '../compile/nodes';
import { levelObjectsOf } from '../compile/objects';
import { placementsOf } from '../instances/placements';
import { isLogicClass } from '../logic/compile';
import { parseConfig } from '../nodes/config-text';
import { mapProperties } from '../nodes/scene-properties';
import { resolvePath } from '../project/paths';
import type { Scene } from '../scene/scene';
import { groundOf, wallsOf, type Walls } from '../walls/walls';
import { isLogicNode } from './doors';

/** What `work` gives, unless the scene has a fault, which `check` reports in its own place. */
function unlessFaulty<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch (thrown) {
    return void causeOf(thrown);
  }
}

/**
 * A scene as a survey reads it: with defaults in place of bad values, and without the nodes that may
 * be its game's. `walls` saves finding them again. It has no grid if it cannot be played.
 */
export async function linkedLevelOf(scene: Scene, walls?: Walls): Promise<LinkedLevel> {
  const { settings, project, path } = scene;
  const { values } = readProperties(mapProperties, scene.propertiesOf());
  const placements = placementsOf(scene, []);
  const level: Level = { ...compileNodes(scene), tileUnits: values.tileUnits };
  level.config = unlessFaulty(() => parseConfig(values.config)) ?? {};
  const found = walls ?? (level.exits && unlessFaulty(() => wallsOf(placements)));
  if (found) Object.assign(level, groundOf(found));
  if (settings.game && settings.document) {
    const foreign = nodesOf(placements).filter(
      (node) => isLogicClass(node.object.type) && !isLogicNode(node),
    );
    const keys = new Set(foreign.map(({ object }) => object.key));
    for (const list of Object.values(LOGIC_LISTS))
      Object.assign(level, { [list]: level[list]?.filter(({ key }) => !keys.has(key)) });
    level.objects = levelObjectsOf(placements, [...level.units, ...level.spawners]);
    level.game = await readGame(project, settings.document).catch((thrown) => void causeOf(thrown));
  }
  const leads = (level.exits ?? []).flatMap(({ key, scene: to }) =>
    to ? [[key, resolvePath(path, to)] as const] : [],
  );
  const { document } = settings;
  const isMain =
    document?.data.mainScene !== undefined &&
    resolvePath(document.path, document.data.mainScene) === path;
  return { level, leadsTo: new Map(leads), isMain };
}
