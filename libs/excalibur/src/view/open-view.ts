import { flagOf } from '@isorama/render-iso/in-engine';
import { readView, type Scene, type ViewSource } from '@isorama/scene';
import { InputError, messageOf } from '@isorama/sim-core/error';
import { didYouMean } from '@isorama/sim-core/text';
import type { View } from './define-view';

/** A view whose code has run and whose resources have loaded. */
export interface OpenedView {
  view: View;
  /** What a message calls it, where it has no line to name. */
  name: string;
  /** The file and line that an error came from, if that is in the view. */
  placeOf?(error: unknown): string | undefined;
  /** Lets its loops run for another frame. */
  refill?(): void;
  dispose?(): void;
}

const PARTS = ['resources', 'actors', 'start', 'update', 'on', 'ended'];

export function faultIn({ name, placeOf }: Omit<OpenedView, 'view'>, error: unknown): string {
  const isPlain =
    !(error instanceof Error) || error.name === 'Error' || error instanceof InputError;
  return `${placeOf?.(error) ?? name}: ${isPlain ? messageOf(error) : String(error)}`;
}

function check(view: unknown): asserts view is View {
  if (typeof view !== 'object' || view === null)
    throw new Error('It must end with: export default defineView({ … })');
  const odd = Object.keys(view).find((key) => !PARTS.includes(key));
  if (odd)
    throw new Error(
      `A view has "${odd}", but takes only ${PARTS.join(', ')}.${didYouMean(odd, PARTS)}`,
    );
}

/** The view that a scene's project names, if it names one. None of it is run. */
export async function readViewOf({ project, settings }: Scene): Promise<ViewSource | undefined> {
  return settings.document && readView(project, settings.document);
}

/**
 * Runs a project's view, or readies one that has been imported.
 * @throws InputError that names the file, and the line if there is one.
 */
export async function openView(from: { source: ViewSource } | { view: View }): Promise<OpenedView> {
  // The compiler is large, and only a view that comes as text needs it.
  const { run, ...code } =
    'source' in from
      ? (await import('./project-view')).projectView(from.source)
      : { name: 'The view', run: () => from.view, dispose: undefined };
  try {
    const view = run();
    check(view);
    const waiting = (view.resources ?? []).filter((resource) => !flagOf(resource, 'isLoaded'));
    await Promise.all(waiting.map((resource) => resource.load()));
    return { ...code, view };
  } catch (error) {
    code.dispose?.();
    throw new InputError(faultIn(code, error));
  }
}
