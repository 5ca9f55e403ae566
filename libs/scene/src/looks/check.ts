import { BUILT_IN_LOOKS } from '@isorama/packs/frame';
import { didYouMean, findName, quote } from '@isorama/sim-core/text';
import { about, error } from '../check/findings';
import type { PlacedNode } from '../compile/nodes';
import type { Problem } from '../scene/problem';
import type { Scene } from '../scene/scene';
import { loadLook, type FoundLook } from './find';
import { fileOfLook } from './names';
import { REPLACEABLE, replacementsIn } from './replacements';
import { lookUsesOf, type LookUse } from './uses';

function problemAt(
  { by, file }: Pick<LookUse, 'by' | 'file'>,
  code: string,
  cause: string,
): Problem {
  const found =
    typeof by === 'string'
      ? error(code, `${by}: ${cause}`)
      : about(by.object, by.placement, code, cause);
  return { ...found, file };
}

function faultsIn({ look }: FoundLook, severity: Problem['severity']): Problem[] {
  const { path: file = '', data } = look?.tileset ?? {};
  return (look?.faults ?? []).map((fault) => {
    return { ...error('bad-look', `The look "${data?.name}": ${fault}`), severity, file };
  });
}

/** Looks that are not there, and what is wrong in those that are. */
export async function checkLooks(scene: Scene, nodes: readonly PlacedNode[]): Promise<Problem[]> {
  const problems = replacementsIn(scene)
    .filter(({ of }) => !REPLACEABLE.includes(of))
    .map(({ of, file, place: by }) => {
      const cause = `${quote(of)} is none of ${REPLACEABLE.join(', ')}.${didYouMean(of, REPLACEABLE)}`;
      return problemAt({ by, file }, 'bad-look', cause);
    });
  const known = new Map<string, FoundLook>();
  const uses = await lookUsesOf(scene, undefined, nodes);
  const certain = new Set(uses.flatMap(({ look, isGuess }) => (isGuess ? [] : look)));
  for (const use of uses.filter(({ look, isGuess }) => !isGuess || !certain.has(look))) {
    const file = fileOfLook(scene, use.look);
    if (!file) {
      const hint = didYouMean(use.look, BUILT_IN_LOOKS);
      const cause = `its look ${quote(use.look)} is neither a tileset nor one of ${BUILT_IN_LOOKS.join(', ')}.${hint}`;
      // A project may have a property of its own by that name.
      const severity = hint ? 'error' : 'warning';
      if (!findName(use.look, BUILT_IN_LOOKS))
        problems.push({ ...problemAt(use, 'bad-look', cause), severity });
      continue;
    }
    if (/\.(png|jpe?g|gif|webp|bmp)$/i.test(file.path)) {
      const cause = `its look ${file.path} is an image, and a look is a tileset that is cut from one`;
      problems.push(problemAt(use, 'bad-look', cause));
      continue;
    }
    const found = known.get(use.look) ?? (await loadLook(scene, file));
    // A tile object's files are the scene's own, and its tileset need not be meant as a look.
    const isMeant = !file.tile || Boolean(found.look?.actions.size);
    const severity = file.tile || use.isGuess ? 'warning' : 'error';
    if (!known.has(use.look) && isMeant) problems.push(...faultsIn(found, severity));
    known.set(use.look, found);
    const lost = found.assets.find(
      ({ kind, error }) => error && (kind === 'tileset' || kind === 'image'),
    );
    if (!lost || file.tile) continue;
    const problem = problemAt(use, 'missing-file', `its look cannot be read: ${lost.error}`);
    problems.push({ ...problem, severity, missing: lost.path });
  }
  return problems;
}
