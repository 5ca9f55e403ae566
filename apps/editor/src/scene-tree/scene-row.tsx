import { layerRef, type Problem, type Scene } from '@isorama/scene';
import { TextField } from '@isorama/ui';
import {
  Eye,
  EyeOff,
  Lock,
  LockOpen,
  Map as MapIcon,
  Spotlight,
  type LucideIcon,
} from 'lucide-react';
import { memo } from 'react';
import { useStore } from 'zustand';
import { colorOfObject } from '../classes/own-classes';
import { stemOf, type SceneTab } from '../model';
import { hasLock, setLocked } from '../model/locks';
import { titleOf } from '../model/names';
import { setObjectFields } from '../nodes/instances';
import { kindOfObject, NodeIcon } from '../nodes/node-icon';
import { LevelIcon } from '../workspace/messages';
import { isPartRow, keyOfRow, layerOfRow, MAP_ROW, objectOfRow } from './scene-rows';

export interface SceneRowProps {
  tab: SceneTab;
  /** A scene is changed in place, so a row is drawn again when this is another object. */
  shape: { scene: Scene };
  row: string;
  problems: readonly Problem[] | undefined;
  /** Where tiles are painted or objects placed. */
  current: boolean;
  /** Given while the row is being renamed. */
  onRenamed?: () => void;
}

/** Sets the name or visibility of rows, as overrides for those inside an instance. */
export function setRows(
  scene: Scene,
  title: string,
  rows: readonly string[],
  fields: { name?: string; visible?: boolean },
) {
  scene.edit(title, (tx) => {
    for (const row of rows) {
      const layer = layerOfRow(scene, row);
      if (layer) tx.set(layerRef(layer.id), fields);
      else if (row !== MAP_ROW) setObjectFields(tx, keyOfRow(row), fields);
    }
  });
}

export const SceneRow = memo(function SceneRow(props: SceneRowProps) {
  const { tab, shape, row, problems, current, onRenamed } = props;
  const { scene } = shape;
  const solo = useStore(tab.state, (state) => state.solo);
  const layer = layerOfRow(scene, row);
  const object = objectOfRow(scene, row);
  const node = layer ?? object;
  const kind = layer?.type ?? (object && kindOfObject(object));
  const title = object ? titleOf(object) : layer ? layer.name || 'Layer' : stemOf(scene.path);
  const locked = object ? hasLock(object) : layer?.locked;
  const isSolo = layer !== undefined && solo?.has(layer.id);
  const isFaint = solo && layer ? !tab.shows(layer) : node?.visible === false;
  const severity = problems?.some((problem) => problem.severity === 'error') ? 'error' : 'warning';
  return (
    <>
      {kind ? (
        <NodeIcon kind={kind} color={object && colorOfObject(object)} />
      ) : (
        <MapIcon size={14} className="level-info" aria-hidden />
      )}
      {node && onRenamed ? (
        <TextField
          autoFocus
          label="New name"
          className="scene-row-rename"
          value={node.name}
          onChange={(name) => setRows(scene, 'Rename', [row], { name })}
          onFocus={({ target }) => target.select()}
          onBlur={onRenamed}
          onKeyDown={({ key }) => (key === 'Enter' || key === 'Escape') && onRenamed()}
          onDoubleClick={(event) => event.stopPropagation()}
        />
      ) : (
        <span
          className="row-text scene-row-name"
          data-current={current || undefined}
          data-faint={isPartRow(row) || isFaint || undefined}
        >
          {title}
        </span>
      )}
      {problems && (
        <span
          className="scene-row-mark"
          title={problems
            .slice(0, 8)
            .map(({ message }) => message)
            .join('\n')}
        >
          <LevelIcon level={severity} />
        </span>
      )}
      {layer && (
        <Toggle
          icon={Spotlight}
          label={isSolo ? 'Show all layers' : `Solo ${title}`}
          quiet={!isSolo}
          onClick={() => tab.setSolo(isSolo ? [] : [layer.id])}
        />
      )}
      {node && !isPartRow(row) && (
        <Toggle
          icon={locked ? Lock : LockOpen}
          label={`${locked ? 'Unlock' : 'Lock'} ${title}`}
          quiet={!locked}
          onClick={() => setLocked(scene, { [layer ? 'layers' : 'objects']: [node.id] }, !locked)}
        />
      )}
      {node && (
        <Toggle
          icon={node.visible ? Eye : EyeOff}
          label={`${node.visible ? 'Hide' : 'Show'} ${title}`}
          quiet={node.visible && !layer}
          onClick={() =>
            setRows(scene, node.visible ? 'Hide' : 'Show', [row], { visible: !node.visible })
          }
        />
      )}
    </>
  );
});

/** `quiet` shows it only under the pointer. The keyboard uses the Node menu's actions instead. */
function Toggle(props: { icon: LucideIcon; label: string; quiet: boolean; onClick(): void }) {
  return (
    <button
      type="button"
      className="scene-row-mark"
      tabIndex={-1}
      title={props.label}
      aria-label={props.label}
      data-quiet={props.quiet || undefined}
      onDoubleClick={(event) => event.stopPropagation()}
      onClick={(event) => {
        event.stopPropagation();
        props.onClick();
      }}
    >
      <props.icon size={13} aria-hidden />
    </button>
  );
}
