import { InputError, messageOf } from '@isorama/sim-core/error';
import { basename, dirname, join } from 'pathe';
import { LIMITS } from '../format/limits';
import { wildcard } from '../model/wildcard';
import { foldPath, pathAfter, resolvePath, type Move } from '../project/paths';
import type { Scene } from '../scene/scene';
import { readTextFile } from '../text/text-document';
import { readRuleMap, type RuleMap } from './rule-map';

export const RULES_FILE = 'rules.txt';

/** The automapping rules that one scene follows. */
export interface AutomapRules {
  /** In the order that they run. */
  readonly maps: readonly RuleMap[];
  /** Every list and rule map that was read, the first one first. Empty if the scene has no rules. */
  readonly files: readonly string[];
  /** What the rules say that has no effect. */
  readonly warnings: readonly string[];
}

const isList = (path: string) => /\.txt$/i.test(path);
const isComment = (line: string) => /^(#|\/\/|$)/.test(line);
const filterIn = (line: string) => /^\[(.*)\]$/.exec(line)?.[1];

/** As in Tiled: the `rules.txt` beside the scene, or else the file that its Tiled project names. */
export async function rulesFileOf({ project, path, settings }: Scene): Promise<string | undefined> {
  const folder = dirname(path);
  const beside = project.files.list
    ? (await project.files.list(folder)).find((name) => foldPath(name) === RULES_FILE)
    : await project.readBytes(join(folder, RULES_FILE)).then(
        () => RULES_FILE,
        () => undefined,
      );
  if (beside) return join(folder, beside);
  return settings.tiledProjects.find(({ value }) => value?.automapRules)?.value?.automapRules;
}

/**
 * Reads a scene's rules, from `file` or else from where Tiled looks for them.
 * @throws InputError that names the file, the line or layer, and the cause.
 */
export async function loadAutomapRules(scene: Scene, file?: string): Promise<AutomapRules> {
  const { project } = scene;
  const maps: RuleMap[] = [];
  const read = new Map<string, RuleMap | undefined>();
  let lines = 0;

  /** `applies` is what the last filter said of the scene. It holds into a list, and not out of one. */
  async function follow(path: string, applies: boolean, within: readonly string[], place = '') {
    const refuse = (error: unknown): never => {
      throw error instanceof InputError ? new InputError(place + messageOf(error)) : error;
    };
    if (!isList(path)) {
      if (!applies) return;
      const map = read.get(path) ?? readRuleMap(await project.openScene(path).catch(refuse));
      read.set(path, map);
      return void maps.push(map);
    }
    if (within.includes(foldPath(path))) refuse(new InputError(`${path} lists itself.`));
    read.set(path, undefined);
    const { text } = readTextFile(path, await project.readBytes(path).catch(refuse)).data;
    for (const [index, written] of text.split(/\r\n?|\n/).entries()) {
      const line = written.trim();
      const filter = filterIn(line);
      if (filter !== undefined) applies = wildcard(filter)(basename(scene.path));
      if (filter !== undefined || isComment(line)) continue;
      const here = `${path}, line ${index + 1}: `;
      if (++lines > LIMITS.ruleFiles)
        throw new InputError(`${here}rules may list ${LIMITS.ruleFiles} files at most.`);
      await follow(resolvePath(path, line), applies, [...within, foldPath(path)], here);
    }
  }

  const first = file ?? (await rulesFileOf(scene));
  if (first) await follow(first, true, []);
  const warnings = [...read.values()].flatMap((map) => map?.warnings ?? []);
  if (maps.length > 0 && !scene.grid.linear) {
    warnings.push(
      `${scene.path} is ${scene.map.orientation}. As in Tiled, rules go by columns and rows, so one that spans several lands askew on every other ${scene.map.staggerAxis === 'x' ? 'column' : 'row'} unless it sets Mod${scene.map.staggerAxis === 'x' ? 'X' : 'Y'} to 2.`,
    );
  }
  return { maps, files: [...read.keys()], warnings };
}

/** The text of a list of rules after a move. Undefined if it stays the same, or is no such list. */
export function retargetRuleList(path: string, bytes: Uint8Array, move: Move): string | undefined {
  const { text } = readTextFile(path, bytes).data;
  let isRules = true;
  const changed = text.replace(/[^\s](?:[^\r\n]*[^\s])?/g, (line) => {
    if (isComment(line) || filterIn(line) !== undefined) return line;
    isRules &&= /\.(txt|tm[xj]|json|xml)$/i.test(line);
    return pathAfter(move, path, line);
  });
  return isRules && changed !== text ? changed : undefined;
}
