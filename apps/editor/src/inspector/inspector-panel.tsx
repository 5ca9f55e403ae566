import { objectAt, type Scene } from '@isorama/scene';
import { EmptyState } from '@isorama/ui';
import { SlidersHorizontal } from 'lucide-react';
import { useEffect, useReducer } from 'react';
import { useStore } from 'zustand';
import type { SceneTab } from '../model';
import { useSceneTab } from '../workspace/use-editor';
import { useInkInspector } from './ink-inspector';
import { LayerInspector } from './layer-inspector';
import { MapInspector } from './map-inspector';
import { ObjectInspector } from './object-inspector';
import './inspector.css';

/** With more objects selected than this, the inspector catches up only when a drag pauses. */
const LIVE_OBJECTS = 200;
const PAUSE_MS = 150;

export function InspectorPanel() {
  const tab = useSceneTab();
  if (!tab) return <EmptyState icon={SlidersHorizontal} title="Nothing to inspect" />;
  return (
    <div className="inspector">
      <SelectionInspector key={tab.path} tab={tab} />
    </div>
  );
}

function SelectionInspector({ tab }: { tab: SceneTab }) {
  const { scene } = tab;
  const selection = useStore(tab.state, (state) => state.selection);
  useChanges(scene, selection.objects.size > LIVE_OBJECTS);
  const ink = useInkInspector(tab);
  if (ink) return ink;
  const keys = selection.parts ?? [...selection.objects].map(String);
  const objects = keys.flatMap((key) => objectAt(scene, key) ?? []);
  const layers = [...selection.layers].flatMap((id) => scene.layer(id) ?? []);

  if (objects.length > 0) return <ObjectInspector {...{ scene, objects }} />;
  if (layers.length > 0) return <LayerInspector {...{ scene, layers }} />;
  return <MapInspector scene={scene} />;
}

function useChanges(scene: Scene, patient: boolean): void {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    return scene.subscribe(({ ops }) => {
      // Painting changes nothing that is shown here.
      if (ops.length > 0 && ops.every(({ op }) => op === 'cells')) return;
      clearTimeout(timer);
      if (patient) timer = setTimeout(redraw, PAUSE_MS);
      else redraw();
    });
  }, [scene, patient]);
}
