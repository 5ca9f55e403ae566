import type { PlacedNode } from '../compile/nodes';
import { isLinkName } from '../logic/link-names';
import { allLayers, allObjects } from '../model/tree';
import type { HasProperties } from '../model/types';
import { referencesOf } from '../scene/object-references';
import type { Scene } from '../scene/scene';
import { about, aboutLayer, causeOf, error, ORIGIN, type Finding } from './findings';

/** Says what keeps a script's text from being read, if anything does. It must not run the script. */
export type ScriptCheck = (
  source: string,
) => Promise<{ message: string; line?: number } | undefined>;

/** Properties of the type `object` whose object is gone. */
export function checkReferences(scene: Scene): Finding[] {
  const broken = (record: HasProperties, say: (code: string, message: string) => Finding) =>
    referencesOf(scene, record)
      // A link has an error of its own.
      .filter(({ name, id }) => !scene.object(id) && !isLinkName(name))
      .map(({ name, id }): Finding => {
        const message = `${name} refers to object ${id}, which this scene does not have`;
        return { ...say('missing-object', message), severity: 'warning' };
      });
  return [
    ...broken(scene.map, (code, message) => error(code, `The map: ${message}`)),
    ...allLayers(scene.map).flatMap((layer) => broken(layer, aboutLayer(layer))),
    ...allObjects(scene.map).flatMap((object) =>
      broken(object, (code, message) => about(scene.resolve(object), ORIGIN, code, message)),
    ),
  ];
}

/** Scripts that are missing, or cannot be read as TypeScript. */
export async function checkScripts(
  { project }: Scene,
  nodes: readonly PlacedNode[],
  checkScript?: ScriptCheck,
) {
  async function faultOf(path: string) {
    const bytes = await project.readBytes(path).catch(causeOf);
    if (typeof bytes === 'string') return { code: 'missing-file', cause: bytes, missing: path };
    const fault = await checkScript?.(new TextDecoder().decode(bytes));
    const place = fault?.line ? `${path}:${fault.line}` : path;
    return fault && { code: 'bad-script', cause: `${place}: ${fault.message}` };
  }
  const faults = new Map<string, Awaited<ReturnType<typeof faultOf>>>();
  const findings: Finding[] = [];
  for (const { object, placement, values } of nodes) {
    const path = 'script' in values && object.properties.path('script');
    if (!path) continue;
    if (!faults.has(path)) faults.set(path, await faultOf(path));
    const fault = faults.get(path);
    if (!fault) continue;
    const { code, cause, ...more } = fault;
    findings.push({ ...about(object, placement, code, `its script: ${cause}`), ...more });
  }
  return findings;
}
