import { placeText, type Heatmap } from '@isorama/playtest';
import type { Scene } from '@isorama/scene';
import { Tooltip } from '@isorama/ui';
import { useEffect, useReducer } from 'react';
import { useStore } from 'zustand';
import type { SceneTab } from '../model';
import { isSelecting } from '../tools/keys';
import type { Overlay } from '../viewport/overlays/overlay';
import type { Screen } from '../viewport/screen';
import { useToolbox } from '../viewport/use-toolbox';
import { openMoment } from './moments';
import { EarlierSceneNotice } from './earlier-scene-notice';
import { isStale, playtestOf, type PlaytestState } from './playtest';
import './playtest.css';

/** Over a running match, heat is only a hint, so that the units can be seen. */
const OPACITY = { editing: 0.85, playing: 0.3 };

const pictures = new WeakMap<Heatmap, OffscreenCanvas>();

function pictureOf(heatmap: Heatmap): OffscreenCanvas {
  const { width, height, pixels } = heatmap;
  let canvas = pictures.get(heatmap);
  if (!canvas) {
    canvas = new OffscreenCanvas(width, height);
    canvas.getContext('2d')?.putImageData(new ImageData(pixels, width, height), 0, 0);
    pictures.set(heatmap, canvas);
  }
  return canvas;
}

/** Heat is drawn only on the scene that it was measured on. */
function heatOn(scene: Scene, tab: SceneTab, state: PlaytestState): Heatmap | undefined {
  const fits = scene === tab.scene ? !isStale(state) : scene === state.run?.version.copy;
  return fits ? state.heatmap : undefined;
}

/** A button over each hot spot, which opens its match. */
function SpotPins({ screen, tab }: { screen: Screen; tab: SceneTab }) {
  const { editor, stage } = screen;
  const state = useStore(playtestOf(tab).state);
  const { run, earlier: scene = tab.scene } = state;
  const heatmap = heatOn(scene, tab, state);
  const isPlaying = useStore(editor.play.state, (play) => play.tab === tab);
  // Any other tool must be able to reach the ground under a pin.
  const isClickable = isSelecting(useToolbox(tab));
  const [, follow] = useReducer((count: number) => count + 1, 0);
  const spots = isPlaying ? [] : (heatmap?.spots ?? []);
  const hasPins = spots.length > 0;
  useEffect(() => screen.redraw(), [screen, heatmap, state.heatmap]);
  useEffect(() => (hasPins ? stage.camera.onChange(follow) : undefined), [stage, hasPins]);

  return (
    <div className="playtest-pins">
      {run &&
        spots.map((spot, index) => {
          const { x, y } = stage.camera.worldToScreen(scene.ground.toScreen(spot.at));
          return (
            <Tooltip key={index} text={`${spot.text}. Click to watch seed ${spot.seed} here.`}>
              <button
                className="playtest-pin"
                disabled={!isClickable}
                style={{ left: x, top: y }}
                aria-label={`Hot spot ${index + 1} at ${placeText(spot.at)}`}
                onClick={() => void editor.attempt(() => openMoment(editor, tab, run, spot))}
              >
                {index + 1}
              </button>
            </Tooltip>
          );
        })}
    </div>
  );
}

export const heatOverlay: Overlay = {
  id: 'heat',
  layer: (props) => (
    <>
      <SpotPins {...props} />
      <EarlierSceneNotice {...props} />
    </>
  ),
  draw({ pen, box: { tab }, scene, playing }) {
    const heatmap = heatOn(scene, tab, playtestOf(tab).state.getState());
    if (!heatmap) return;
    pen.context.globalAlpha = OPACITY[playing ? 'playing' : 'editing'];
    pen.cells(scene.ground, heatmap.area, pictureOf(heatmap));
    pen.context.globalAlpha = 1;
  },
};
