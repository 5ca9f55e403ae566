import type { Stage } from '@isorama/render-iso';
import type { DebugShape } from '@isorama/sim-core';
import type { LiveMatch } from './live-match';
import { nodeDots, selectionMarks } from './node-marks';
import { attachPersonInput, type PersonInputOptions } from './person-input';

const WAY_COLOR = '#6cabff';

/**
 * Draws a match on a stage, and lets a person drive the player through the element that holds it.
 * Returns a function that takes the match off again.
 */
export function attachMatch(
  match: LiveMatch,
  stage: Stage,
  element: HTMLElement,
  options: PersonInputOptions = {},
): () => void {
  const person = attachPersonInput(match, stage, element, options);
  let shownGrid: unknown;

  function show() {
    const { view } = match;
    if (!view) return;
    const { selected, followed, overlays } = match.state.getState();
    const { frame, reports } = view;
    if (view.grid !== shownGrid) stage.setTerrain(view.grid, frame.tileUnits);
    shownGrid = view.grid;
    stage.setFrame(frame, view.fraction);

    const way = view.selected?.way ?? [];
    const shapes: DebugShape[] = reports.flatMap((report) => report.shapes);
    if (way.length > 1) shapes.push({ shape: 'path', color: WAY_COLOR, points: way });
    stage.setShapes([
      ...(overlays.shapes ? shapes : []),
      ...(overlays.gizmos && view.game ? [...view.game.shapes, ...nodeDots(view)] : []),
      ...selectionMarks(view, selected),
    ]);
    const explored = reports.find(({ subject }) => subject === frame.player)?.explored;
    stage.setExplored((overlays.explored && explored) || null);
    stage.setOptions({ selectedUnit: selected ?? null, bars: overlays.bars ? 'all' : 'hurt' });
    stage.camera.follow(followed ?? null);
  }

  let request = requestAnimationFrame(function onFrame() {
    request = requestAnimationFrame(onFrame);
    if (!match.running) return;
    person.flush();
    void match.pull();
  });
  const stops = [
    person.detach,
    match.onView(show),
    match.state.subscribe(show),
    stage.camera.onChange(() => {
      const stopped = stage.camera.following === null;
      if (stopped && match.state.getState().followed !== undefined) match.follow(undefined);
    }),
  ];
  show();

  return () => {
    cancelAnimationFrame(request);
    stops.forEach((stop) => stop());
    stage.camera.follow(null);
    stage.setFrame(null);
    stage.setTerrain(null, 0);
    stage.setShapes([]);
    stage.setExplored(null);
    stage.setOptions({ selectedUnit: null });
  };
}
