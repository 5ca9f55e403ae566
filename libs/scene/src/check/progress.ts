import { entranceOf, type LinkedLevel } from '@isorama/progress';
import type { LevelNode } from '@isorama/sim-core/level';
import { notOneOf } from '@isorama/sim-core/text';
import type { PlacedNode } from '../compile/nodes';
import { isLogicNode } from '../progress/doors';
import { linkedLevelOf } from '../progress/level';
import { Neighbours } from '../progress/neighbours';
import { hasProgress, surveyScene, type SurveyOptions } from '../progress/survey';
import type { Scene } from '../scene/scene';
import type { Walls } from '../walls/walls';
import { about, type Finding } from './findings';
import { checkGround } from './ground';
import type { Regions } from './regions';

/**
 * What cannot be reached, whether for walls or for doors; traps; and Exits that lead nowhere.
 * `open` has every door open.
 */
export async function checkProgress(
  walls: Walls,
  open: Regions,
  nodes: readonly PlacedNode[],
  { neighbours = new Neighbours(), runSurvey }: SurveyOptions,
): Promise<Finding[]> {
  const { scene } = walls;
  if (!hasProgress(nodes)) {
    const findings = checkGround(scene, open, nodes, []);
    const hasLabel = nodes.some(({ object }) => object.type === 'Label');
    if (!hasLabel || !findings.some(({ code }) => code === 'unreachable')) return findings;
    const scenes = await neighbours.leadingTo(scene, await linkedLevelOf(scene, walls));
    return checkGround(scene, open, nodes, entrancesTo(scene.path, scenes));
  }

  const { findings, scenes } = await surveyScene(scene, walls, { neighbours, runSurvey });
  const byKey = new Map(nodes.map((node) => [node.object.key, node]));
  const exits = nodes.filter((node) => node.object.type === 'Exit' && isLogicNode(node));
  const faults: Finding[] = [];
  for (const exit of exits) faults.push(...(await checkExit(scene, exit, neighbours)));
  return [
    ...checkGround(scene, open, nodes, entrancesTo(scene.path, scenes)),
    ...faults,
    ...findings.map((finding): Finding => {
      const node = byKey.get(finding.node ?? '');
      const { position } = node
        ? about(node.object, node.placement, '', '')
        : { position: undefined };
      return { ...finding, node: finding.node || null, ...(position && { position }) };
    }),
  ];
}

function entrancesTo(path: string, scenes: ReadonlyMap<string, LinkedLevel>): LevelNode[] {
  const { level: own } = scenes.get(path) ?? {};
  return [...scenes.values()].flatMap(({ level, leadsTo }) =>
    (level.exits ?? []).flatMap(
      ({ key, entrance }) =>
        (own && entrance && leadsTo.get(key) === path && entranceOf(own, entrance)) || [],
    ),
  );
}

async function checkExit(
  { project }: Scene,
  { object, placement, values }: PlacedNode,
  neighbours: Neighbours,
): Promise<Finding[]> {
  const say = (message: string, code = 'bad-exit') => about(object, placement, code, message);
  const path = object.properties.path('scene');
  if (!path) return [say('it has no scene, so it leads nowhere')];
  const linked = await neighbours.at(project, path);
  if (typeof linked === 'string')
    return [{ ...say(`its scene: ${linked}`, 'missing-file'), missing: path }];
  const { labels, exits = [], units } = linked.level;
  const entrance = String(values.entrance ?? '');
  if (!entrance) {
    const hasPlayer = units.some(({ team = 0, role }) => team === 0 && role !== 'monster');
    return hasPlayer ? [] : [say(`no player starts in ${path}, so it needs an entrance`)];
  }
  const names = [...labels, ...exits].map(({ name }) => name).filter(Boolean);
  return entranceOf(linked.level, entrance)
    ? []
    : [say(notOneOf(`its entrance in ${path}`, entrance, names))];
}
