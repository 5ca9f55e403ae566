import { createTilesetData, type Cut, type Size } from '@isorama/scene';
import { NumberField, PropertyRow } from '@isorama/ui';
import { useCallback } from 'react';
import { ArtCanvas, type Paint } from '../sheet/art-canvas';
import { ZoomView, type ZoomViewProps } from '../sheet/zoom-view';

/** How many whole tiles a cut makes of an image. */
export function countsOf({ width: imageWidth, height: imageHeight }: Size, cut: Cut) {
  const parts = { ...cut, name: '', image: '?', imageWidth, imageHeight };
  const { columns = 0, tileCount = 0 } = createTilesetData(parts);
  return { columns, rows: tileCount / (columns || 1) };
}

interface CutPreviewProps extends Pick<ZoomViewProps, 'camera' | 'onCamera'> {
  image: CanvasImageSource | undefined;
  size: Size;
  cut: Cut;
}

/** An image with the cuts drawn on it. What falls in no tile is darkened. */
export function CutPreview({ image, size, cut, ...camera }: CutPreviewProps) {
  const { width, height } = size;
  const { tileWidth, tileHeight, margin, spacing } = cut;
  const { columns, rows } = countsOf(size, cut);
  const paint = useCallback<Paint>(
    (context, { zoom }) => {
      context.fillStyle = '#39404f';
      context.fillRect(0, 0, width, height);
      if (image) context.drawImage(image, 0, 0, width, height);
      const starts = (count: number, length: number) =>
        Array.from({ length: count }, (_, index) => margin + index * (length + spacing));
      const [lefts, tops] = [starts(columns, tileWidth), starts(rows, tileHeight)];
      const gaps = (all: number[], length: number, end: number) =>
        [0, ...all.map((start) => start + length)].map((from, i) => [from, (all[i] ?? end) - from]);
      context.beginPath();
      for (const [x, gap] of gaps(lefts, tileWidth, width)) context.rect(x, 0, gap, height);
      for (const [y, gap] of gaps(tops, tileHeight, height)) context.rect(0, y, width, gap);
      context.fillStyle = 'rgb(15 17 22 / 65%)';
      context.fill();
      if (Math.min(tileWidth, tileHeight) * zoom < 3) return;
      const [across, down] = [columns * (tileWidth + spacing), rows * (tileHeight + spacing)];
      context.beginPath();
      for (const x of lefts) context.rect(x, margin, tileWidth, down - spacing);
      for (const y of tops) context.rect(margin, y, across - spacing, tileHeight);
      context.strokeStyle = '#6cabff';
      context.stroke();
    },
    [image, width, height, tileWidth, tileHeight, margin, spacing, columns, rows],
  );
  return (
    <ZoomView
      label="The image, cut into tiles"
      bounds={{ x: 0, y: 0, width, height }}
      hint={`${width} × ${height} px, cut into ${columns} × ${rows} tiles`}
      {...camera}
    >
      {(view) => <ArtCanvas view={view} paint={paint} />}
    </ZoomView>
  );
}

interface CutRowsProps {
  cut: Cut | undefined;
  onChange(change: Partial<Cut>): void;
}

export function CutRows({ cut, onChange }: CutRowsProps) {
  const pixels = (field: keyof Cut, label: string, prefix = '') => {
    const set = (value: number) => onChange({ [field]: value });
    return (
      <NumberField
        {...{ label, prefix }}
        integer
        unit="px"
        min={prefix ? 1 : 0}
        disabled={!cut}
        value={cut?.[field]}
        onPreview={set}
        onChange={set}
      />
    );
  };
  return (
    <>
      <PropertyRow label="Tile size">
        {pixels('tileWidth', 'Tile width', 'w')}
        {pixels('tileHeight', 'Tile height', 'h')}
      </PropertyRow>
      <PropertyRow label="Margin" description="Pixels to the left of the tiles, and above them.">
        {pixels('margin', 'Margin')}
      </PropertyRow>
      <PropertyRow label="Spacing" description="Pixels between tiles.">
        {pixels('spacing', 'Spacing')}
      </PropertyRow>
    </>
  );
}
