import { terminalsOf, type SceneObject } from '@isorama/scene';

/** What to tell the user, if one of some nodes may have signals or actions that are not known yet. */
export const unknownTerminalsNote = (...nodes: SceneObject[]) =>
  nodes.every((node) => terminalsOf(node).isWhole)
    ? undefined
    : 'The game’s own signals and actions show once its code has run: play it, or trust the project.';
