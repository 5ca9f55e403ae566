import { overridesOf, setOverride, type Scene, type SceneObject } from '@isorama/scene';
import { Button, IconButton, Section } from '@isorama/ui';
import { Clapperboard, RotateCcw, Unlink } from 'lucide-react';
import { objectAt } from '../nodes/instances';
import { titleOf } from '../nodes/names';
import { LevelIcon } from '../workspace/messages';
import { useEditor } from '../workspace/use-editor';
import { useEdits } from './use-edits';

export const isOverride = (propertyName: string) => /^\d[\d/]*\./.test(propertyName);

/** Lists what an instance changes in its scene, including changes to objects that are gone. */
export function InstanceSection({ scene, instance }: { scene: Scene; instance: SceneObject }) {
  const editor = useEditor();
  const edit = useEdits(scene);
  const overrides = [...overridesOf(instance)].flatMap(([key, properties]) => {
    const part = objectAt(scene, `${instance.id}/${key}`);
    return properties.map(({ name, value }) => ({ key, name, value, part }));
  });
  return (
    <Section title="Overrides">
      {overrides.length === 0 && (
        <p className="inspector-note">
          Unfold this instance in the scene tree, and change a node inside it.
        </p>
      )}
      {overrides.map(({ key, name, value, part }) => {
        const subject = `${part ? titleOf(part) : `Deleted node ${key}`}: ${name.replace('@', '')}`;
        return (
          <div key={`${key}.${name}`} className="inspector-item">
            {!part && <LevelIcon level="warning" />}
            <span className="row-text">{subject}</span>
            <span className="row-note">{JSON.stringify(value)}</span>
            <IconButton
              icon={RotateCcw}
              label={`Revert ${subject}`}
              onClick={() =>
                edit('Revert override', (tx) => setOverride(tx, instance.id, key, name, undefined))
              }
            />
          </div>
        );
      })}
      <div className="inspector-buttons">
        <Button icon={Clapperboard} onClick={() => void editor.run('instance.open')}>
          Open Scene
        </Button>
        <Button icon={Unlink} onClick={() => void editor.run('instance.make-local')}>
          Make Local
        </Button>
      </div>
    </Section>
  );
}
