import { addClips, type GridLayout, type Picture } from '@isorama/scene';
import { messageOf } from '@isorama/sim-core/error';
import { Button, Dialog } from '@isorama/ui';
import { useMemo, useState } from 'react';
import type { TilesetTab } from '../../model/tileset-tab';
import { GridForm, GridPreview } from './grid-form';
import { GridSheet } from './grid-sheet';
import { useSheetImage } from './sources';

export function showLabelGrid(tab: TilesetTab, image: Picture): void {
  tab.editor.showDialog(({ onClose }) => <LabelGridDialog {...{ tab, image, onClose }} />);
}

function LabelGridDialog({
  tab,
  image,
  onClose,
}: {
  tab: TilesetTab;
  image: Picture;
  onClose(): void;
}) {
  const { pixels, url, fault: unread } = useSheetImage(image.path, tab.editor.loadImage);
  const [chosen, setLayout] = useState<GridLayout>();
  const [failure, setFailure] = useState<string>();
  const sheet = useMemo(() => pixels && new GridSheet(pixels, tab.tileset.data), [pixels, tab]);
  const layout = useMemo(() => chosen ?? sheet?.guess(), [sheet, chosen]);
  const { clips = [], fault = unread } = (layout && sheet?.read(layout)) ?? {};

  function label() {
    try {
      tab.document.edit('Label the grid', (tx) => addClips(tx, tab.tileset, clips, 'all'));
      onClose();
    } catch (error) {
      setFailure(messageOf(error));
    }
  }

  return (
    <Dialog
      title="Label the Grid"
      description="These animations take the place of any that the look has."
      widthPx={900}
      onClose={onClose}
    >
      <div className="look-dialog">
        <div className="dialog-form look-rows">
          {sheet && layout && <GridForm {...{ sheet, layout }} onChange={setLayout} />}
        </div>
        {sheet && url && <GridPreview {...{ sheet, url, clips }} />}
        <div className="look-dialog-end">
          <span className="property-error" role="alert">
            {fault ?? failure}
          </span>
          <Button onClick={onClose}>Cancel</Button>
          <Button variant="primary" disabled={clips.length === 0} onClick={label}>
            Label
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
