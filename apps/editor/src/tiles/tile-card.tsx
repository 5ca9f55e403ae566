import { ownVerdictOf, type Tile } from '@isorama/scene';
import { Play } from 'lucide-react';
import { memo } from 'react';
import { describeTile, ownNameOf } from '../model/tile-names';
import { TilePicture } from './pictures';

interface TileCardProps {
  id: string;
  tile: Tile;
  selected: boolean;
  /** Whether it is captioned with its name, as loose pictures and a filter's finds are. */
  named: boolean;
  left: number;
  top: number;
  widthPx: number;
  heightPx: number;
  /** Of that height, what its caption has. With none, its class shows only as a colour. */
  captionPx: number;
}

/** One tile of the palette. */
export const TileCard = memo(function TileCard(props: TileCardProps) {
  const { id, tile, selected, named, left, top, widthPx, heightPx, captionPx } = props;
  const { classes } = tile.tileset.document.settings;
  const caption = (named && ownNameOf(tile)) || tile.class;
  return (
    <div
      id={id}
      role="option"
      aria-label={`Tile ${tile.id}`}
      aria-selected={selected}
      title={describeTile(tile).join('\n')}
      data-nav={ownVerdictOf(tile)}
      style={{ left, top, height: heightPx - 1 }}
    >
      <TilePicture picture={tile.image} widthPx={widthPx - 1} heightPx={heightPx - captionPx - 1} />
      {tile.animation.length > 0 && <Play size={10} className="palette-film" aria-hidden />}
      {caption && (
        <span
          className="palette-class"
          style={{ borderColor: classes.find(tile.class, 'tile')?.color }}
        >
          {captionPx > 0 && caption}
        </span>
      )}
    </div>
  );
});
