import { Button } from '@isorama/ui';
import { GalaxyView, type Overview } from '@isorama/galaxy-view';
import { PencilRuler } from 'lucide-react';
import { useCallback, type DragEvent } from 'react';
import { FILE_DRAG_TYPE } from '../model';
import { ActionButton } from '../workspace/action-controls';
import { useEditor } from '../workspace/use-editor';
import { addSystemFor, moveTool } from './edits';
import { useWorldTab, type WorldTab } from './world-tab';
import './galaxy.css';

export function WorldView() {
  const tab = useWorldTab();
  return tab && <OpenWorld key={tab.path} tab={tab} />;
}

function OpenWorld({ tab }: { tab: WorldTab }) {
  const editor = useEditor();
  const setUp = useCallback(
    (overview: Overview) => {
      tab.overview = overview;
      overview.tool = moveTool(tab, overview);
      overview.stage.onProblem((message) => editor.output.log(message));
      // When the systems are replaced, as by Generate Galaxy or its undo, the new ones lie elsewhere.
      const stop = tab.world.subscribe(({ ops }) => {
        if (ops.filter(({ op }) => op !== 'set').length > 1) overview.showAll();
      });
      return () => {
        stop();
        tab.overview = undefined;
      };
    },
    [editor, tab],
  );

  function onDrag(event: DragEvent) {
    const { dataTransfer } = event;
    if (!dataTransfer.types.includes(FILE_DRAG_TYPE)) return;
    event.preventDefault();
    if (event.type !== 'drop') return;
    const [path, at] = [dataTransfer.getData(FILE_DRAG_TYPE), tab.overview?.stage.pointOf(event)];
    void editor.attempt(() => addSystemFor(editor, tab, path, at));
  }

  function editScene() {
    const { inside } = tab.state.getState();
    if (inside !== undefined) void editor.open(tab.world.systems[inside].path);
  }

  return (
    <div className="world-view" onDragOver={onDrag} onDrop={onDrag}>
      <GalaxyView
        label="World view"
        source={tab}
        setUp={setUp}
        hint="Click a system to zoom in · Shift+click selects · Drag moves it"
        galaxyControls={
          <>
            <ActionButton id="galaxy.add" />
            <ActionButton id="galaxy.generate" />
          </>
        }
        systemControls={
          <Button icon={PencilRuler} onClick={editScene}>
            Edit Scene
          </Button>
        }
      />
    </div>
  );
}
