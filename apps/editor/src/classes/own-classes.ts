import {
  NODE_TYPES,
  nodeTypeOf,
  type ClassUse,
  type SceneObject,
  type Settings,
} from '@isorama/scene';

/** The names of a project's own classes for one use: those that it defines or maps, and its game's. */
export function ownClassesOf({ classes, document, game }: Settings, use: ClassUse): string[] {
  const defined = classes.classes
    .filter(({ useAs }) => useAs.includes(use))
    .map(({ name }) => name);
  const ofGame = game?.nodes.map(({ name }) => name) ?? [];
  const mapped =
    use === 'object' || use === 'tile'
      ? [...Object.keys(document?.data.classes ?? {}), ...ofGame]
      : [];
  const unique = new Map([...mapped, ...defined].map((name) => [name.toLowerCase(), name]));
  return [...unique.values()]
    .filter((name) => !nodeTypeOf(name))
    .sort((a, b) => a.localeCompare(b));
}

/** The colour that its game or Tiled gives its class, or else that of the node type that it plays as. */
export function colorOfObject({ scene, class: className, type }: SceneObject): string | undefined {
  const { game, classes } = scene.settings;
  return (
    (game?.nodeOf(className) ?? classes.find(className, 'object'))?.color ??
    (type && NODE_TYPES[type].color)
  );
}
