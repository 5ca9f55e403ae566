import { describeProperties, readProperties, type ConfigOverrides } from '@isorama/sim-core/level';
import { findName } from '@isorama/sim-core/text';
import { dirname, join } from 'pathe';
import { readGame, readView } from '../compile/code';
import type { PlacedNode } from '../compile/nodes';
import { otherObjectsOf, writtenOn, type PlacedObject } from '../compile/objects';
import type { Placement } from '../instances/placements';
import { hasRole, usualRoleOf } from '../nodes/game-types';
import { resolvePath } from '../project/paths';
import type { Problem } from '../scene/problem';
import type { Scene } from '../scene/scene';
import type { ProjectDocument } from '../settings/project-file';
import { about, causeOf, error, type Finding } from './findings';
import type { ScriptCheck } from './references';

// What can be checked of a project's game with none of its code run.

/** Until a game has been described, its own settings and presets cannot be told from slips. */
export function checkableConfig(
  { settings }: Scene,
  preset: string | undefined,
  config: ConfigOverrides,
) {
  if (!settings.game || settings.game.description) return { preset, config };
  const builtIn = Object.entries(config).filter(([path]) => !/^(game|roles)(\.|$)/i.test(path));
  return { preset: undefined, config: Object.fromEntries(builtIn) };
}

function unreadable(
  { path, data }: ProjectDocument,
  part: 'game' | 'view',
  cause: string,
): Problem {
  const missing = resolvePath(path, `${data[part]}`);
  return { ...error('missing-file', cause.slice(path.length + 2)), file: path, missing };
}

/** A view that the project names, and that is not there. */
export async function checkView({ project, settings: { document } }: Scene): Promise<Problem[]> {
  const view = document && (await readView(project, document).catch(causeOf));
  return document && typeof view === 'string' ? [unreadable(document, 'view', view)] : [];
}

/** Files of the game that are missing, or cannot be read as TypeScript. */
export async function checkGameCode(scene: Scene, checkScript?: ScriptCheck): Promise<Problem[]> {
  const { document } = scene.settings;
  const game = document && (await readGame(scene.project, document).catch(causeOf));
  if (!document || !game) return [];
  if (typeof game === 'string') return [unreadable(document, 'game', game)];
  const problems: Problem[] = [];
  for (const [key, source] of Object.entries(game.sources)) {
    const fault = !/node_modules\/|\.json$/.test(key) && (await checkScript?.(source));
    if (!fault) continue;
    const file = join(dirname(document.path), key);
    const place = fault.line ? `${file}:${fault.line}` : file;
    problems.push({ ...error('bad-script', `The game: ${place}: ${fault.message}`), file });
  }
  return problems;
}

/** Roles that the game lacks, and bad values on its nodes and on units of its roles. */
export function checkGameNodes(
  { settings }: Scene,
  placements: readonly Placement[],
  nodes: readonly PlacedNode[],
): Finding[] {
  const { game } = settings;
  if (!game) return [];
  const all: PlacedObject[] = [...nodes, ...otherObjectsOf(placements)];
  const classes = new Map(all.map(({ object }) => [object.key, object.type ?? object.class]));
  return all.flatMap(({ object, placement }) => {
    if (!hasRole(object.type) && (object.type || !game.nodeOf(object.class))) return [];
    const schema = settings.schemaOf(object);
    const written = writtenOn(object, placement);
    // The game may have switched the usual role off.
    if (hasRole(object.type) && !object.properties.value('role'))
      written.role = usualRoleOf(object.type);
    const valueOf = (name: string) => written[findName(name, Object.keys(written)) ?? name];
    const { values, faults } = readProperties(schema, { value: valueOf });
    const advice = game.description ? '' : ' If the game has it now, run "isorama classes".';
    const messages = faults.map(({ name, message }) =>
      name === 'role' && advice ? `${message.replace(/[^?]$/, '$&.')}${advice}` : message,
    );
    for (const { name, classes: wanted = [] } of describeProperties(schema)) {
      const found = classes.get(`${(values[name] as { node?: string } | undefined)?.node}`);
      if (found === undefined || wanted.length === 0 || findName(found, wanted)) continue;
      const given = found ? `a ${found}` : 'an object of no class';
      messages.push(`${name} must refer to a ${wanted.join(' or a ')}, not to ${given}`);
    }
    return messages.map((message) => about(object, placement, 'bad-property', message));
  });
}

/** Built-in nodes that do nothing, since the game has switched their pack off. */
export function checkPacks({ settings }: Scene, nodes: readonly PlacedNode[]): Finding[] {
  return nodes.flatMap(({ object, placement }) => {
    const pack = settings.game?.missingPackOf(object.type);
    if (!pack) return [];
    const message = `it does nothing until "${pack}" is among the game's packs`;
    return { ...about(object, placement, 'pack-off', message), severity: 'warning' };
  });
}
