import { Scene, type Document } from '@isorama/scene';

/** A step of a scene's history, or of a tileset or template that it uses. */
export interface UndoStep {
  document: Document;
  name: string;
  order: number;
  applied: boolean;
}

/** An instanced scene has its own tab and history; a tileset is edited from within its scene. */
export function editedWith(scene: Scene): Document[] {
  return [scene, ...scene.dependencies().filter((document) => !(document instanceof Scene))];
}

/** Finding what a scene uses visits every object, so it is skipped while nothing else has steps. */
function withSteps(scene: Scene): Document[] {
  const hasSteps = (one: Document) => !(one instanceof Scene) && one.history.steps.length > 0;
  return scene.project.documents().some(hasSteps) ? editedWith(scene) : [scene];
}

/** Every step that Undo and Redo pass through, oldest first. */
export function stepsOf(scene: Scene): UndoStep[] {
  const steps = withSteps(scene).flatMap((document) =>
    document.history.steps.map(({ name, order }, index) => {
      return { document, name, order, applied: index < document.history.position };
    }),
  );
  return steps.sort((a, b) => Number(b.applied) - Number(a.applied) || a.order - b.order);
}

/** The document whose last applied step is the newest. */
export function nextToUndo(scene: Scene): Document | undefined {
  const orderOf = ({ history }: Document) => history.steps[history.position - 1].order;
  const able = withSteps(scene).filter(({ history }) => history.canUndo);
  return able.sort((a, b) => orderOf(b) - orderOf(a))[0];
}

export function nextToRedo(scene: Scene): Document | undefined {
  const orderOf = ({ history }: Document) => history.steps[history.position].order;
  const able = withSteps(scene).filter(({ history }) => history.canRedo);
  return able.sort((a, b) => orderOf(a) - orderOf(b))[0];
}

/** Undoes or redoes until the first `count` of `stepsOf(scene)` are applied. */
export function goToStep(scene: Scene, count: number): void {
  const applied = stepsOf(scene).slice(0, count);
  for (const document of withSteps(scene)) {
    document.history.goTo(applied.filter((step) => step.document === document).length);
  }
}
