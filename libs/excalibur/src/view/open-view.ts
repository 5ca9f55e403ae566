import { flagOf } from '@isorama/render-iso/in-engine';
import { readView, type Scene } from '@isorama/scene';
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

/**
 * Readies `given`, or else runs the view that a scene's project names, if it names one.
 * @throws InputError that names the file, and the line if there is one.
 */
export async function openView(scene: Scene, given?: View): Promise<OpenedView | undefined> {
  const { document } = scene.settings;
  const source = given ? undefined : document && (await readView(scene.project, document));
  if (!given && !source) return undefined;
  // The compiler is large, and only a view that comes as text needs it.
  const { run, ...code } = source
    ? (await import('./project-view')).projectView(source)
    : { name: 'The view', run: () => given, dispose: undefined };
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
