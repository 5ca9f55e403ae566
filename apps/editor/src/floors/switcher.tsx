import { Button, FloorSwitcher, IconButton } from '@isorama/ui';
import { Building2, X } from 'lucide-react';
import type { SceneTab } from '../model';
import type { Toolbox } from '../toolbox';
import { useLayersAndTilesets, useToolbox } from '../toolbox/use-toolbox';
import { showFloor, showsAll } from './actions';
import { setFloorRule, suggestedRule } from './rule';
import './floors.css';

/** The preference that is off once the user has waved the suggestion away. */
const SUGGESTING = 'floor-suggestion';

/** Over the viewport: the scene's floors, or an offer to make its groups into floors. */
export function FloorControls({ tab }: { tab: SceneTab }) {
  const box = useToolbox(tab);
  useLayersAndTilesets(tab.scene);
  if (box.stack.isFlat) return <Suggestion box={box} />;
  return (
    <FloorSwitcher
      floors={box.stack.floors}
      shown={showsAll(box) ? 'all' : tab.cut}
      current={tab.floor}
      onChoose={(floor) => showFloor(box, floor)}
    />
  );
}

function Suggestion({ box }: { box: Toolbox }) {
  const { editor, scene, preferences } = box;
  const rule = preferences.overlays[SUGGESTING] === false ? undefined : suggestedRule(scene);
  if (!rule) return null;
  const accept = async () => {
    await setFloorRule(editor, scene, rule);
    editor.showPanel.emit('walls');
  };
  const dismiss = () => box.prefer({ overlays: { ...preferences.overlays, [SUGGESTING]: false } });
  return (
    <div className="floor-suggestion" role="group" aria-label="Suggested floors">
      <span>
        The groups of class <b>{rule.class}</b> look like storeys.
      </span>
      <Button icon={Building2} onClick={() => void editor.attempt(accept)}>
        Treat as Floors
      </Button>
      <IconButton icon={X} label="Stop suggesting floors" onClick={dismiss} />
    </div>
  );
}
