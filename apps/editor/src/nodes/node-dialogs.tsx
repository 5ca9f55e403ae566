import {
  boundsOf,
  floorPoint,
  NODE_TYPES,
  objectAnchor,
  objectOutline,
  objectToTemplate,
  Region,
  type Layer,
  type NodeTypeName,
  type Rect,
} from '@isorama/scene';
import { PropertyRow, Switch } from '@isorama/ui';
import { useState } from 'react';
import { ownClassesOf } from '../classes/own-classes';
import { FilePicker } from '../files/file-picker';
import { PathDialog } from '../files/path-dialog';
import { saveDocuments } from '../files/saving';
import { freeScenePath, isXml } from '../files/scene-path';
import { figureOf } from '../geometry/figures';
import { folderOf, kindOf, type SceneTab, type Topic } from '../model';
import { toolboxOf } from '../toolbox';
import { Picker, type Choice } from '../workspace/picker';
import { useEditor, useVersion } from '../workspace/use-editor';
import { addLayerNode, addObjectNode, LAYER_TITLES } from './edits';
import { gameKindsOf } from './game-kinds';
import { instanceScene, saveSelectionAsScene } from './instances';
import { GAME_HELP, helpOnClass, helpOnLayer } from './node-help';
import { NodeIcon, type NodeKind } from './node-icon';

export interface NodeDialogProps {
  tab: SceneTab;
  onClose(): void;
}

const LAYER_HELP: Record<Layer['type'], string> = {
  tilelayer: 'A grid to paint tiles on.',
  objectgroup: 'Holds units, furniture and other objects.',
  imagelayer: 'One picture, such as a backdrop.',
  group: 'Holds other layers.',
};

export function AddNodeDialog({ tab, onClose }: NodeDialogProps) {
  const editor = useEditor();
  // The game may be described, or saved anew, while the dialog is open.
  useVersion(tab.scene);
  const choice = (
    kind: NodeKind,
    text: string,
    help: string,
    topic: Topic,
    pick: () => unknown,
    color?: string,
  ): Choice => ({
    id: `${kind} ${text}`,
    text,
    help: topic,
    pick,
    row: (
      <>
        <NodeIcon {...{ kind, color }} size={16} />
        <span style={{ minWidth: 84 }}>{text}</span>
        <span className="row-note">{help}</span>
      </>
    ),
  });
  const { settings } = tab.scene;
  const offered = (Object.keys(NODE_TYPES) as NodeTypeName[]).filter(
    (type) => !settings.game?.missingPackOf(type),
  );
  const objects = offered.map((type) =>
    choice(type, type, NODE_TYPES[type].help, helpOnClass(settings, type), () =>
      type === 'Instance' ? editor.run('instance.add') : addObjectNode(tab, type),
    ),
  );
  const layers = (Object.keys(LAYER_TITLES) as Layer['type'][]).map((type) =>
    choice(type, LAYER_TITLES[type], LAYER_HELP[type], helpOnLayer(type), () =>
      addLayerNode(tab, type),
    ),
  );
  const ofGame = gameKindsOf(settings).map(({ placing, kind, help, color }) => ({
    ...choice(
      kind,
      placing.title,
      help,
      GAME_HELP[kind === 'Unit' ? 'roles' : 'nodes'],
      () => addObjectNode(tab, placing.class, placing),
      color,
    ),
    id: `game ${placing.class} ${placing.title}`,
  }));
  const plain = ownClassesOf(settings, 'object').filter((name) => !settings.game?.nodeOf(name));
  const own = plain.map((name) => {
    const [type, defined] = [settings.nodeTypeOf(name), settings.classes.find(name, 'object')];
    const members = defined?.members.map((member) => member.name).join(', ');
    const help = [type ? `Plays as a ${type.name}.` : 'This project’s class.', members]
      .filter(Boolean)
      .join(' ');
    return choice(
      type?.name ?? 'rectangle',
      name,
      help,
      helpOnClass(settings, name),
      () => addObjectNode(tab, name),
      defined?.color,
    );
  });
  const choices = [...ofGame, ...objects, ...own, ...layers];
  return <Picker title="Add node" placeholder="Type a kind of node" {...{ choices, onClose }} />;
}

export function InstanceDialog({ tab, onClose }: NodeDialogProps) {
  const editor = useEditor();
  return (
    <FilePicker
      title="Instance a scene"
      accepts={(path) => kindOf(path) === 'scene' && path !== tab.path}
      onPick={(path) => instanceScene(editor, tab, path)}
      onClose={onClose}
    />
  );
}

export function SaveSelectionDialog({ tab, onClose }: NodeDialogProps) {
  const editor = useEditor();
  const [tiles] = useState(toolboxOf(editor, tab).settings.area);
  const [withTiles, setWithTiles] = useState(tiles !== undefined);
  const [area] = useState(() => tiles ?? Region.ofRect(cellsUnderSelection(tab)));
  return (
    <PathDialog
      title="Save selection as scene"
      description="The selection moves into a new scene, and an instance of that takes its place."
      verb="Save"
      suggestion={freeScenePath(editor, `${folderOf(tab.path)}room`)}
      onSubmit={(path) => saveSelectionAsScene(editor, tab, path, withTiles ? area : undefined)}
      onClose={onClose}
    >
      <PropertyRow label="Tiles too" description="Also moves the tiles in the box around them.">
        <Switch
          disabled={tiles !== undefined}
          label="Tiles too"
          value={withTiles}
          onChange={setWithTiles}
        />
        <span className="muted">
          {area.bounds.width} × {area.bounds.height} cells
        </span>
      </PropertyRow>
    </PathDialog>
  );
}

export function SaveTemplateDialog({ tab, onClose }: NodeDialogProps) {
  const editor = useEditor();
  const { scene, selection, path } = tab;
  const [id] = selection.objects;
  const [suggestion] = useState(() => {
    const { name, class: className } = figureOf(scene, id)?.object ?? {};
    const stem = (name || className || 'object').toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-');
    return freeScenePath(editor, `templates/${stem}`, isXml(path) ? 'tx' : 'tj');
  });
  return (
    <PathDialog
      title="Save as template"
      description="The object then follows the template. Drag that from Files to place more."
      verb="Save"
      onSubmit={async (to) => saveDocuments(editor, [await objectToTemplate(scene, id, to)])}
      {...{ suggestion, onClose }}
    />
  );
}

function cellsUnderSelection({ scene, selection }: SceneTab): Rect {
  // A shape's far edge lies on the next cell's near edge, which it does not cover.
  const INSET = 1e-6;
  const points = [...selection.objects].flatMap((id) => {
    const source = scene.object(id);
    if (!source) return [];
    const object = scene.resolve(source);
    const anchor = objectAnchor(object);
    if (object.shape === 'tile' || object.shape === 'text') return anchor;
    return [
      anchor,
      ...objectOutline(object).map((point) => {
        const { x, y } = scene.grid.screenToTile(point);
        return { x: x + (anchor.x - x) * INSET, y: y + (anchor.y - y) * INSET };
      }),
    ];
  });
  const box = boundsOf(points.map(floorPoint));
  return { ...box, width: box.width + 1, height: box.height + 1 };
}
