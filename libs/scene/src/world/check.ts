import { InputError } from '@isorama/sim-core/error';
import type { Problem } from '../scene/problem';
import type { WorldDocument } from './world';

function problemIn({ path }: WorldDocument, severity: Problem['severity'], code: string) {
  return (message: string): Problem => ({ severity, code, message, file: path, node: null });
}

/** What is wrong in a world's own text. It reads no other file. */
export function checkEntries(world: WorldDocument): Problem[] {
  const badPattern = problemIn(world, 'error', 'bad-pattern');
  const badPlace = problemIn(world, 'warning', 'bad-place');
  const problems = world.patternFaults.map(badPattern);
  if (world.systems.length === 0) {
    problems.push(problemIn(world, 'warning', 'empty-world')('It has no maps.'));
  }
  const names = new Map<string, string>();
  for (const { name, path, x, y } of world.systems) {
    const twin = names.get(`${path} ${x} ${y}`);
    names.set(`${path} ${x} ${y}`, name);
    if (twin) problems.push(badPlace(`"${name}" hides "${twin}", at ${x}, ${y}.`));
    if (Number.isInteger(x) && Number.isInteger(y)) continue;
    problems.push(badPlace(`"${name}" is at ${x}, ${y}, and Tiled reads a fraction as 0.`));
  }
  return problems;
}

/** That, and its missing scenes. What is wrong inside the others is for `checkScene` to find. */
export async function checkWorld(world: WorldDocument) {
  const problems = checkEntries(world);
  const missing = problemIn(world, 'error', 'missing-map');
  const scenes: string[] = [];
  for (const path of new Set(world.systems.map(({ path }) => path))) {
    try {
      await world.project.readBytes(path);
      scenes.push(path);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push({ ...missing(error.message), missing: path });
    }
  }
  return { problems, scenes };
}
