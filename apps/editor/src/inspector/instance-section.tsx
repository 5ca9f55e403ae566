import { objectAt, overridesOf, setOverride, type Scene, type SceneObject } from '@isorama/scene';
import { Button, IconButton, Section } from '@isorama/ui';
import { Clapperboard, RotateCcw, Unlink } from 'lucide-react';
import { titleOf } from '../model/names';
import { LevelIcon } from '../workspace/messages';
import { useEditor } from '../workspace/use-editor';
import { positionOf, rounded } from './measures';
import { useEdits } from './use-edits';

export const isOverride = (propertyName: string) => /^\d[\d/]*\./.test(propertyName);

/** Lists what an instance changes in its scene, including changes to objects that are gone. */
export function InstanceSection({ scene, instance }: { scene: Scene; instance: SceneObject }) {
  const editor = useEditor();
  const edit = useEdits(scene);
  const overrides = [...overridesOf(instance)].flatMap(([key, properties]) => {
    const part = objectAt(scene, `${instance.id}/${key}`);
    const isPosition = ({ name }: { name: string }) => /^@[xy]$/i.test(name);
    const rows = properties
      .filter((one) => !part || !isPosition(one))
      .map(({ name, value }) => ({
        title: name.replace('@', ''),
        names: [name],
        shown: JSON.stringify(value),
      }));
    if (part && properties.some(isPosition)) {
      const { x, y } = positionOf(part);
      rows.unshift({
        title: 'position',
        names: ['@x', '@y'],
        shown: `${rounded(x)}, ${rounded(y)}`,
      });
    }
    return rows.map((row) => ({ ...row, key, part }));
  });
  return (
    <Section title="Overrides">
      {overrides.length === 0 && (
        <p className="inspector-note">
          Unfold this instance in the scene tree, and change a node inside it.
        </p>
      )}
      {overrides.map(({ key, title, names, shown, part }) => {
        const subject = `${part ? titleOf(part) : `Deleted node ${key}`}: ${title}`;
        return (
          <div key={`${key}.${names[0]}`} className="inspector-item">
            {!part && <LevelIcon level="warning" />}
            <span className="row-text">{subject}</span>
            <span className="row-note">{shown}</span>
            <IconButton
              icon={RotateCcw}
              label={`Revert ${subject}`}
              onClick={() =>
                edit('Revert override', (tx) =>
                  names.forEach((name) => setOverride(tx, instance.id, key, name, undefined)),
                )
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
