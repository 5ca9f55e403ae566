import { TEAM_COLORS } from '@isorama/render-iso';
import { asepriteLookData, Look, replaceFrames } from '@isorama/scene';
import { Button, EmptyState, IconButton, Spacer, Toolbar } from '@isorama/ui';
import { Grid3x3, ImageOff, Images, Pause, PersonStanding, Play, RefreshCw } from 'lucide-react';
import { useStore } from 'zustand';
import { showLabelGrid } from '../../looks/new/label-grid-dialog';
import { LOOK_MODE } from '../../looks/open-look';
import type { TilesetTab } from '../../model/tileset-tab';
import type { ModeProps, TilesetMode } from '../mode';
import { Sheet } from '../sheet/sheet';
import { AnimationTable } from './animation-table';
import { FootView } from './foot-view';
import { LookInspector } from './look-inspector';
import { previewOf, useClock, usePictures } from './preview';
import '../../looks/looks.css';

async function importAgain(tab: TilesetTab, source: string): Promise<void> {
  const { editor, document } = tab;
  const { data } = await asepriteLookData(document.path, source, (path) =>
    editor.project.readBytes(path),
  );
  document.edit('Import from Aseprite', (tx) => replaceFrames(tx, tab.tileset, data));
}

function LookView({ tab }: ModeProps) {
  const preview = previewOf(tab);
  const { playing, team, showsSheet } = useStore(preview);
  const pictures = usePictures(tab);
  const clock = useClock(playing);
  const { sheet, properties } = tab.tileset;
  const source = properties.path('aseprite');
  const { actions, tint } = Look.of(tab.tileset);
  return (
    <div className="look-view">
      <Toolbar label="Look" className="look-toolbar">
        <IconButton
          icon={playing ? Pause : Play}
          label={playing ? 'Pause the animations' : 'Play the animations'}
          onClick={() => preview.setState({ playing: !playing })}
        />
        <Button
          variant="ghost"
          icon={Images}
          pressed={showsSheet}
          onClick={() => preview.setState({ showsSheet: !showsSheet })}
        >
          Pick frames
        </Button>
        {sheet && !sheet.missing && (
          <Button
            variant={actions.size === 0 ? 'primary' : 'ghost'}
            icon={Grid3x3}
            onClick={() => showLabelGrid(tab, sheet)}
          >
            Label the grid…
          </Button>
        )}
        {source && (
          <Button
            variant="ghost"
            icon={RefreshCw}
            title={`Takes the frames and tags of ${source} anew`}
            onClick={() => void tab.editor.attempt(() => importAgain(tab, source))}
          >
            Import again
          </Button>
        )}
        <Spacer />
        {tint.kind !== 'none' &&
          TEAM_COLORS.map((color, index) => (
            <button
              key={color}
              type="button"
              className="look-team"
              aria-label={`Show team ${index}`}
              title={`Team ${index}`}
              aria-pressed={index === team}
              style={{ background: color }}
              onClick={() => preview.setState({ team: index })}
            />
          ))}
      </Toolbar>
      {pictures === null && (
        <EmptyState icon={ImageOff} title="It has no picture to show">
          Its image is missing, or it has no tiles.
        </EmptyState>
      )}
      {pictures && (
        <div className="look-panes">
          {showsSheet ? (
            <Sheet
              tab={tab}
              hint="Select an animation’s frames in order, and add it in the Inspector"
            />
          ) : (
            <AnimationTable {...{ tab, pictures, clock }} />
          )}
          <FootView {...{ tab, pictures, clock }} />
        </div>
      )}
    </div>
  );
}

export const lookMode: TilesetMode = {
  id: LOOK_MODE,
  title: 'Look',
  icon: PersonStanding,
  View: LookView,
  Inspector: LookInspector,
};
