import type { Rect } from '@isorama/scene';
import { Map as MapIcon } from 'lucide-react';
import { useEffect, useRef, useState, useSyncExternalStore, type PointerEvent } from 'react';
import { useStore } from 'zustand';
import type { SceneTab } from '../../model';
import { useStudio } from '../../tiles/pictures';
import { preferencesOf, toolboxOf } from '../../toolbox';
import { layerOpacitiesOf } from '../layer-view';
import type { Screen } from '../screen';
import { isShown, type Overlay } from './overlay';

const SIZE_PX = { width: 208, height: 124 };
/** It is drawn again once editing has paused for this long. */
const PAUSE_MS = 300;

interface MinimapProps {
  screen: Screen;
  tab: SceneTab;
}

function MinimapLayer({ screen, tab }: MinimapProps) {
  const { editor } = screen;
  const isOn = useStore(preferencesOf(editor), (preferences) =>
    isShown(minimapOverlay, preferences),
  );
  // A running match has its own.
  const isPlaying = useStore(editor.play.state, (play) => play.tab === tab && !!play.match);
  return isOn && !isPlaying ? <Minimap key={tab.path} {...{ screen, tab }} /> : null;
}

/** The whole scene, small, with a frame around the part in view. A click or a drag moves the view. */
function Minimap({ screen, tab }: MinimapProps) {
  const { camera } = screen.stage;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [world, setWorld] = useState<Rect>();
  const studio = useStudio();
  const solo = useStore(tab.state, (state) => state.solo);
  const floor = useStore(tab.state, () => tab.cut);
  const allFloors = useStore(tab.state, (state) => state.floorView === 'all');
  useSyncExternalStore(
    (notify) => camera.onChange(notify),
    () => JSON.stringify(camera.visibleRect()),
  );

  useEffect(() => {
    const overview = studio.snapshots.overview(tab.scene);
    let timer: ReturnType<typeof setTimeout> | undefined;
    const draw = () => {
      const layerOpacities =
        solo && new Map(layerOpacitiesOf(toolboxOf(screen.editor, tab), false));
      if (canvas.current)
        void overview.draw(canvas.current, { layerOpacities, floor, allFloors }).then(setWorld);
    };
    const stop = tab.scene.subscribe(() => {
      clearTimeout(timer);
      timer = setTimeout(draw, PAUSE_MS);
    });
    draw();
    return () => {
      clearTimeout(timer);
      stop();
      overview.dispose();
    };
  }, [screen, tab, studio, solo, floor, allFloors]);

  function lookAt({ buttons, clientX, clientY, currentTarget }: PointerEvent) {
    if (!buttons || !world) return;
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const x = world.x + ((clientX - left) / width) * world.width;
    camera.set({ center: { x, y: world.y + ((clientY - top) / height) * world.height } });
  }

  const seen = camera.visibleRect();
  const scale = world && SIZE_PX.width / world.width;
  return (
    <div
      className="viewport-minimap"
      role="img"
      aria-label="Minimap"
      style={SIZE_PX}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        lookAt(event);
      }}
      onPointerMove={lookAt}
    >
      <canvas
        ref={canvas}
        width={Math.round(SIZE_PX.width * devicePixelRatio)}
        height={Math.round(SIZE_PX.height * devicePixelRatio)}
      />
      {world && scale && (
        <div
          style={{
            left: (seen.x - world.x) * scale,
            top: (seen.y - world.y) * scale,
            width: seen.width * scale,
            height: seen.height * scale,
          }}
        />
      )}
    </div>
  );
}

export const minimapOverlay: Overlay = {
  id: 'minimap',
  // Its button is beside those that zoom.
  toggle: { title: 'Minimap', icon: MapIcon, keys: ['Shift+M'], suits: () => false },
  layer: MinimapLayer,
};
