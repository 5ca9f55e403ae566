import { MatchScene } from '@isorama/excalibur';
import { faultIn } from '@isorama/excalibur/hosting';
import type { Stage } from '@isorama/render-iso';
import type { StageGuest } from '@isorama/render-iso/in-engine';
import type { DebugShape } from '@isorama/sim-core';
import { pulseMarks } from './link-marks';
import type { LiveMatch } from './live-match';
import { nodeDots, selectionMarks } from './node-marks';
import { attachPersonInput, type PersonInputOptions } from './person-input';
import { SessionSource } from './session-source';

const WAY_COLOR = '#6cabff';

/**
 * Plays a match on a stage, in a `MatchScene`, and lets a person drive the player through the element that holds it.
 * Returns a function that takes the match off again.
 */
export function attachMatch(
  match: LiveMatch,
  stage: Stage,
  element: HTMLElement,
  options: PersonInputOptions = {},
): () => void {
  const person = attachPersonInput(match, stage, element, options);
  const guest: StageGuest = {
    open(entity) {
      const source = new SessionSource(match, entity, person.isTakingOver);
      const scene = new MatchScene(source);
      // The stage's camera follows whom its user chooses.
      scene.following = null;
      return { scene, close: () => (source.close(), scene.withdraw()) };
    },
    get isAnimated() {
      return match.state.getState().viewCode !== undefined;
    },
    // The view has left something behind that goes on throwing, so only a new engine is rid of it.
    onFailure(error) {
      const { viewCode, viewFault } = match.state.getState();
      if (!viewCode) return reportError(error);
      match.state.setState({
        viewCode: undefined,
        viewFault: viewFault ?? faultIn(viewCode, error),
      });
      queueMicrotask(() => isAttached && stage.host(guest));
    },
  };
  let isAttached = true;
  match.signals ??= [];
  stage.host(guest);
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
      ...(overlays.links ? pulseMarks(view) : []),
      ...selectionMarks(view, selected),
    ]);
    const explored = reports.find(({ subject }) => subject === frame.player)?.explored;
    stage.setExplored((overlays.explored && explored) || null);
    stage.setOptions({ selectedUnit: selected ?? null, bars: overlays.bars ? 'all' : 'hurt' });
    stage.camera.follow(followed ?? null);
  }

  let request = requestAnimationFrame(function onFrame() {
    request = requestAnimationFrame(onFrame);
    if (match.running) void match.pull();
  });
  const stops = [
    person.detach,
    match.onView(show),
    match.state.subscribe(show),
    match.state.subscribe(({ viewCode }, last) => viewCode !== last.viewCode && stage.invalidate()),
    stage.camera.onChange(() => {
      const stopped = stage.camera.following === null;
      if (stopped && match.state.getState().followed !== undefined) match.follow(undefined);
    }),
  ];
  show();

  return () => {
    cancelAnimationFrame(request);
    stops.forEach((stop) => stop());
    isAttached = false;
    match.signals = undefined;
    stage.host(null);
    stage.camera.follow(null);
    stage.setFrame(null);
    stage.setTerrain(null, 0);
    stage.setShapes([]);
    stage.setExplored(null);
    stage.setOptions({ selectedUnit: null });
  };
}
