import { Actor, Color, vec, type Engine } from 'excalibur';
import { findPath } from 'isorama/nav';
import type { GameMap } from 'isorama/render-iso';

/** An ordinary actor that starts on the map's first Unit and walks to each click. */
export function addWalker(engine: Engine, map: GameMap): Actor {
  const walker = new Actor({
    pos: map.nodes('Unit')[0].pos,
    width: 24,
    height: 80,
    anchor: vec(0.5, 1),
    color: Color.Magenta,
  });
  engine.add(walker);
  engine.currentScene.camera.pos = walker.pos.clone();

  const cellAt = (point: { x: number; y: number }) => {
    const { x, y } = map.worldToTile(point);
    return { x: Math.floor(x), y: Math.floor(y) };
  };
  engine.input.pointers.primary.on('down', ({ worldPos }) => {
    const path = findPath(map.nav, cellAt(walker.pos), cellAt(worldPos));
    walker.actions.clearActions();
    for (const { x, y } of path?.points ?? []) {
      walker.actions.moveTo(map.tileToWorld({ x: x + 0.5, y: y + 0.5 }), 300);
    }
  });
  return walker;
}
