import { Scene, type Document } from '@isorama/scene';

/** A step of a scene's history, or of a tileset or template that it uses. */
export interface UndoStep {
  document: Document;
  name: string;
  order: number;
  applied: boolean;
}

/** An instanced scene has its own tab and history; a tileset is edited from within its scene. */
export function editedWith(front: Document): Document[] {
  if (!(front instanceof Scene)) return [front];
  return [front, ...front.dependencies().filter((document) => !(document instanceof Scene))];
}

/** Finding what a scene uses visits every object, so it is skipped while nothing else has steps. */
function withSteps(front: Document): Document[] {
  const hasSteps = (one: Document) => !(one instanceof Scene) && one.history.steps.length > 0;
  return front instanceof Scene && front.project.documents().some(hasSteps)
    ? editedWith(front)
    : [front];
}

/** Every step that Undo and Redo pass through, oldest first. */
export function stepsOf(front: Document): UndoStep[] {
  const steps = withSteps(front).flatMap((document) =>
    document.history.steps.map(({ name, order }, index) => {
      return { document, name, order, applied: index < document.history.position };
    }),
  );
  return steps.sort((a, b) => Number(b.applied) - Number(a.applied) || a.order - b.order);
}

/** The document whose last applied step is the newest. */
export function nextToUndo(front: Document): Document | undefined {
  const orderOf = ({ history }: Document) => history.steps[history.position - 1].order;
  const able = withSteps(front).filter(({ history }) => history.canUndo);
  return able.sort((a, b) => orderOf(b) - orderOf(a))[0];
}

export function nextToRedo(front: Document): Document | undefined {
  const orderOf = ({ history }: Document) => history.steps[history.position].order;
  const able = withSteps(front).filter(({ history }) => history.canRedo);
  return able.sort((a, b) => orderOf(a) - orderOf(b))[0];
}

/** Undoes or redoes until the first `count` of `stepsOf(front)` are applied. */
export function goToStep(front: Document, count: number): void {
  const applied = stepsOf(front).slice(0, count);
  for (const document of withSteps(front)) {
    document.history.goTo(applied.filter((step) => step.document === document).length);
  }
}
