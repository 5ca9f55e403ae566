import { Button, Toolbar } from '@isorama/ui';
import { useStore } from 'zustand';
import { TilesetTab } from '../model/tileset-tab';
import { useEditor, useVersion } from '../workspace/use-editor';
import type { ModeProps } from './mode';
import { MODES } from './modes';
import { StandingShelf } from './standing';
import './tileset.css';

function useTilesetTab(): TilesetTab | undefined {
  const active = useStore(useEditor().state, (state) => state.active);
  return active instanceof TilesetTab ? active : undefined;
}

const modesFor = ({ tileset }: TilesetTab) => MODES.filter(({ suits }) => suits?.(tileset) ?? true);

function useMode(tab: TilesetTab) {
  const { document, state } = tab;
  useVersion(document);
  useStore(state, ({ selected }) => selected);
  const id = useStore(state, ({ mode }) => mode);
  return modesFor(tab).find((mode) => mode.id === id) ?? MODES[0];
}

export function TilesetView() {
  const tab = useTilesetTab();
  return tab && <OpenTileset key={tab.path} tab={tab} />;
}

function OpenTileset({ tab }: ModeProps) {
  const mode = useMode(tab);
  return (
    <div className="tileset-view">
      <Toolbar label="Tileset modes" className="tileset-modes">
        {modesFor(tab).map(({ id, title, icon }) => (
          <Button
            key={id}
            variant="ghost"
            icon={icon}
            pressed={id === mode.id}
            onClick={() => tab.state.setState({ mode: id })}
          >
            {title}
          </Button>
        ))}
      </Toolbar>
      <div className="tileset-mode">
        <mode.View tab={tab} />
      </div>
    </div>
  );
}

export function TilesetInspector() {
  const tab = useTilesetTab();
  return tab && <ModeInspector key={tab.path} tab={tab} />;
}

function ModeInspector({ tab }: ModeProps) {
  const { Inspector } = useMode(tab);
  return (
    <div className="inspector">
      <Inspector tab={tab} />
    </div>
  );
}

export function TilesetShelf() {
  const tab = useTilesetTab();
  return tab && <ModeShelf key={tab.path} tab={tab} />;
}

function ModeShelf({ tab }: ModeProps) {
  const { Shelf = StandingShelf } = useMode(tab);
  return <Shelf tab={tab} />;
}
