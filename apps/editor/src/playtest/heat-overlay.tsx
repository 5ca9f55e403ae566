import { placeText, type Heatmap } from '@isorama/playtest';
import type { Scene } from '@isorama/scene';
import { Tooltip } from '@isorama/ui';
import { useEffect, useReducer } from 'react';
import { useStore } from 'zustand';
import { stackOf, type SceneTab } from '../model';
import { useToolbox } from '../toolbox/use-toolbox';
import { isSelecting } from '../tools/keys';
import type { Overlay } from '../viewport/overlays/overlay';
import type { Screen } from '../viewport/screen';
import { EarlierSceneNotice } from './earlier-scene-notice';
import { openMoment } from './moments';
import { isStale, playtestOf, type PlaytestState } from './playtest';
import './playtest.css';

/** Over a running match, heat is only a hint, so that the units can be seen. */
const OPACITY = { editing: 0.85, playing: 0.3 };

const pictures = new WeakMap<Uint8ClampedArray, OffscreenCanvas>();

function pictureOf({ width, height }: Heatmap, pixels: Uint8ClampedArray<ArrayBuffer>) {
  let canvas = pictures.get(pixels);
  if (!canvas) {
    canvas = new OffscreenCanvas(width, height);
    canvas.getContext('2d')?.putImageData(new ImageData(pixels, width, height), 0, 0);
    pictures.set(pixels, canvas);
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
          const { floor = 0 } = spot.at;
          const at = stackOf(scene).lift(scene.ground.toScreen(spot.at), floor);
          if (!tab.facesFloor(floor)) return null;
          const { x, y } = stage.camera.worldToScreen(at);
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
  wash({ box: { tab }, scene, playing }, floor) {
    const heatmap = heatOn(scene, tab, playtestOf(tab).state.getState());
    const pixels = heatmap?.floors.get(floor);
    if (!heatmap || !pixels) return undefined;
    const opacity = OPACITY[playing ? 'playing' : 'editing'];
    return { area: heatmap.area, picture: pictureOf(heatmap, pixels), opacity };
  },
};
