import { draftObject, resolveFurniture, type Scene, type Tile } from '@isorama/scene';
import { EmptyState, IconButton } from '@isorama/ui';
import { Armchair, Hammer, Package, Pencil } from 'lucide-react';
import { memo, useMemo } from 'react';
import type { SceneTab } from '../model';
import { titleOfTile } from '../model/tile-names';
import { PLACEABLES, startPlacing } from '../toolbox/placeables';
import { nowPlacing } from '../toolbox/settings';
import { useToolbox } from '../toolbox/use-toolbox';
import { useSceneTab } from '../workspace/use-editor';
import { framingOf, PieceView } from './piece-view';
import { piecesOf } from './pieces';
import { useTilesets } from './use-tilesets';
import { showWorkbench } from './workbench-dialog';

const CARD = { width: 84, height: 72 };

export function FurniturePanel() {
  const tab = useSceneTab();
  return tab ? <Library tab={tab} /> : <EmptyState icon={Armchair} title="No scene is open" />;
}

/** Every piece of furniture in the project, to place or to edit. */
function Library({ tab }: { tab: SceneTab }) {
  const box = useToolbox(tab);
  const pieces = useTilesets(box).flatMap(piecesOf);
  const placing = nowPlacing(box);
  const { seat } = PLACEABLES.nodes;
  const isHeld = (tile: Tile) =>
    placing?.tile?.id === tile.id && placing.tile.tileset.is(tile.tileset);
  return (
    <div className="furniture-library swatches">
      <button type="button" className="swatch furniture-new" onClick={() => showWorkbench(box)}>
        <Hammer size={24} aria-hidden />
        <span>New furniture</span>
      </button>
      <button
        type="button"
        className="swatch furniture-new"
        onClick={() => showWorkbench(box, { prop: true })}
      >
        <Package size={24} aria-hidden />
        <span>New prop</span>
      </button>
      <button
        type="button"
        className="swatch"
        aria-pressed={placing?.class === 'Furniture'}
        onClick={() => startPlacing(box, seat)}
      >
        <PiecePicture scene={tab.scene} />
        <span>Built-in seat</span>
      </button>
      {pieces.map((tile) => {
        const title = titleOfTile(tile);
        return (
          <div key={`${tile.tileset.path} ${JSON.stringify(tile.ref)}`} className="furniture-card">
            <button
              type="button"
              className="swatch"
              title={title}
              aria-pressed={isHeld(tile)}
              onClick={() => startPlacing(box, { title, tile })}
            >
              <PiecePicture scene={tab.scene} tile={tile} />
              <span>{title}</span>
            </button>
            <IconButton
              icon={Pencil}
              label={`Edit ${title}`}
              onClick={() => showWorkbench(box, { home: tile })}
            />
          </div>
        );
      })}
    </div>
  );
}

const PiecePicture = memo(function PiecePicture({ scene, tile }: { scene: Scene; tile?: Tile }) {
  const piece = useMemo(() => {
    const draft = draftObject(scene, { class: 'Furniture', tile, at: { x: 0.5, y: 0.5 } });
    return resolveFurniture(scene.resolve(draft));
  }, [scene, tile]);
  return (
    <PieceView
      {...{ scene, piece }}
      size={CARD}
      framing={framingOf(scene, [piece], CARD)}
      builtIn
      aria-hidden
    />
  );
});
