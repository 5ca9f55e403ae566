import { allObjects, type Scene, type SceneObject } from '@isorama/scene';
import { Button, IconButton } from '@isorama/ui';
import { Crosshair, Pipette } from 'lucide-react';
import { useStore } from 'zustand';
import { colorOfObject } from '../classes/own-classes';
import type { SceneTab } from '../model';
import { titleOf } from '../model/names';
import { kindOfObject, NodeIcon } from '../nodes/node-icon';
import { isPainted, wiringOf } from '../nodes/wiring';
import { toolboxOf } from '../toolbox';
import { fullTitleOf, pickInViewport } from '../wiring/dock/dialogs';
import { reveal } from '../wiring/go-to';
import { isOfClass } from '../wiring/pairs';
import { Picker } from '../workspace/picker';
import { useEditor, useSceneTab } from '../workspace/use-editor';

export interface ObjectValueProps {
  label: string;
  scene: Scene;
  /** The object that it refers to, or else what to show in its place. */
  value: SceneObject | string;
  /** Those that can be picked. Without any, all can. */
  classes?: readonly string[];
  /** Whether it can refer to a node inside an instance. */
  reachesIn?: boolean;
  /** With the object's key, or nothing for none. */
  onChange(key?: string): void;
}

/** A reference to an object, chosen from a list or by a click in the viewport. */
export function ObjectValue(props: ObjectValueProps) {
  const tab = useSceneTab();
  return tab?.scene === props.scene && <SceneObjectValue {...props} tab={tab} />;
}

function SceneObjectValue(props: ObjectValueProps & { tab: SceneTab }) {
  const { label, value, onChange, scene, classes = [], reachesIn, tab } = props;
  const editor = useEditor();
  const box = toolboxOf(editor, tab);
  const title = typeof value === 'string' ? value : titleOf(value);
  const what = `the ${classes.join(' or ') || 'object'} for ${label}`;
  const isPicking = useStore(box.state, ({ picking }) => picking?.what === what);
  const accepts = (object: SceneObject) =>
    isOfClass(object, classes) && !isPainted(object) && (reachesIn || !object.key.includes('/'));

  function browse() {
    const own = allObjects(scene.map).map((source) => scene.resolve(source));
    const parts = wiringOf(scene).objects.filter(({ key }) => key.includes('/'));
    const objects = [...own, ...parts].filter(accepts).map((object) => {
      const text = fullTitleOf(box, object);
      const row = (
        <>
          <NodeIcon kind={kindOfObject(object)} color={colorOfObject(object)} />
          {text}
          <span className="row-note">{object.scene.layerOf(object.id)?.name}</span>
        </>
      );
      return { id: object.key, text, row, pick: () => onChange(object.key) };
    });
    const choices = [{ id: 'none', text: 'None', row: 'None', pick: () => onChange() }, ...objects];
    const placeholder =
      classes.length > 0 ? `Type the name of a ${classes.join(' or a ')}` : 'Type an object’s name';
    editor.showDialog(({ onClose }) => (
      <Picker title={`Choose ${label}`} {...{ placeholder, choices, onClose }} />
    ));
  }

  const pick = () => pickInViewport(box, { what, accepts, pick: ({ key }) => onChange(key) });
  return (
    <>
      <Button className="pick-button" aria-label={`${label}: ${title}`} onClick={browse}>
        <span className="row-text">{title}</span>
      </Button>
      <IconButton
        icon={Pipette}
        className="property-button"
        label={`Pick ${label} in the viewport`}
        pressed={isPicking}
        onClick={() => (isPicking ? box.choose('select') : pick())}
      />
      {typeof value !== 'string' && (
        <IconButton
          icon={Crosshair}
          className="property-button"
          label={`Go to ${title}`}
          onClick={() => reveal(editor, value)}
        />
      )}
    </>
  );
}
