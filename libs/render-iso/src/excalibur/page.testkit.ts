import { TiledResource } from '@excaliburjs/plugin-tiled';
import * as ex from 'excalibur';
import { bridgeTiled, loadScene } from '../../../../dist/lib/render-iso.js';

// The page that own-game.e2e.ts drives. It has the built package, and a clock that only `step` moves.

const engine = new ex.Engine({ width: 400, height: 400, antialiasing: false });
const clock = (engine.clock = engine.clock.toTestClock());
const started = engine.start();
const step = () => clock.run(2, 16);

/** Shows a scene with a magenta actor in the middle of a cell, and the camera on that. */
async function show(way, url, cell) {
  await started;
  const scene = engine.currentScene;
  scene.clear(false);
  if (way === 'loadScene') kit.map = await loadScene(scene, url);
  else {
    const resource = new TiledResource(url);
    kit.map = await bridgeTiled(resource);
    await resource.load();
    kit.map.addToScene(scene);
  }
  kit.actor = new ex.Actor({
    width: 24,
    height: 80,
    anchor: ex.vec(0.5, 1),
    color: ex.Color.Magenta,
  });
  scene.add(kit.actor);
  kit.map.sort(kit.actor, () => kit.floor);
  moveTo(cell);
}

function moveTo({ x, y, floor = 0 }) {
  kit.floor = floor;
  kit.actor.pos = kit.map.tileToWorld({ x: x + 0.5, y: y + 0.5, floor });
  engine.currentScene.camera.pos = kit.actor.pos.clone();
  step();
}

const kit = { ex, engine, clock, show, moveTo, step, floor: 0 };
Object.assign(window, { kit });
