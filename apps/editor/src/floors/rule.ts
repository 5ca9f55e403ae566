import { allLayers, ROOT } from '@isorama/scene';
import type { FloorRule, GroupLayer, Layer, Scene } from '@isorama/scene';
import type { Editor } from '../model';
import { projectFileOf } from '../model/project-file';

const STOREY_WORDS = /floor|level|store?y|deck/i;

const groupsAmong = (layers: readonly Layer[]) => layers.filter((layer) => layer.type === 'group');

export const groupsOfClass = (scene: Scene, name: string): GroupLayer[] =>
  groupsAmong(allLayers(scene.map)).filter((group) => group.class === name);

export function groupClassesOf(scene: Scene): string[] {
  return [...new Set(groupsAmong(allLayers(scene.map)).flatMap((group) => group.class || []))];
}

/** The whole-number properties of some groups. First come those that tell the most of them apart. */
export function numberingsOf(scene: Scene, groups: readonly GroupLayer[]) {
  const sets = groups.map((group) => scene.propertiesOf(group));
  const names = sets.flatMap((set) =>
    set.all().flatMap(({ name, value }) => (Number.isInteger(value) ? name : [])),
  );
  return [...new Set(names)]
    .map((name) => ({ name, distinct: new Set(sets.map((set) => set.value(name) ?? 0)).size }))
    .sort(
      (a, b) =>
        b.distinct - a.distinct ||
        Number(STOREY_WORDS.test(b.name)) - Number(STOREY_WORDS.test(a.name)),
    );
}

/** The rule for a class: by a property that tells all its groups apart, or else by their order. */
export function ruleFor(scene: Scene, name: string): FloorRule {
  const groups = groupsOfClass(scene, name);
  const best = numberingsOf(scene, groups).at(0);
  return { class: name, ...(best?.distinct === groups.length && { property: best.name }) };
}

/** A rule that a scene with no floors seems to want: it has sibling groups of one class that look like storeys. */
export function suggestedRule(scene: Scene): FloorRule | undefined {
  if (scene.settings.floorRule || scene.floors.all.length > 1) return undefined;
  const hasTiles = (group: GroupLayer) => allLayers(group).some(({ type }) => type === 'tilelayer');
  const name = groupClassesOf(scene).find((one) => {
    const groups = groupsOfClass(scene, one).filter(hasTiles);
    const parents = new Set(groups.map(({ id }) => scene.parentOf(id)));
    const isStacked = new Set(groups.map(({ offsetY }) => offsetY)).size === groups.length;
    const isUpright = groups.every(({ offsetX }) => offsetX === groups[0].offsetX);
    const looksIt = STOREY_WORDS.test(one) || (isStacked && isUpright);
    return groups.length > 1 && parents.size === 1 && looksIt;
  });
  return name === undefined ? undefined : ruleFor(scene, name);
}

/** It is one undo step, and is saved with the scene. */
export async function setFloorRule(editor: Editor, scene: Scene, floors: FloorRule | undefined) {
  const document = await projectFileOf(editor, scene);
  const name = floors ? `Treat ${floors.class} as floors` : 'Remove the rule for floors';
  document.edit(name, (tx) => tx.set(ROOT, { floors }));
}
