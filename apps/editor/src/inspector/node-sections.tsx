import type { Scene, SceneObject } from '@isorama/scene';
import { Button, Section } from '@isorama/ui';
import { Dna } from 'lucide-react';
import { matchRulesOf, matchSettingsOf } from '../nodes/match-rules';
import { shared, type Subject } from '../nodes/subjects';
import { useEditor } from '../workspace/use-editor';
import { logicFields } from './node-fields';
import { namesOf, SchemaRows } from './schema-rows';
import type { NodeSection } from './sections';
import { unsetMeaning } from './unset-meanings';
import { unusedRows } from './unused-rows';

export function NodeSections(props: {
  scene: Scene;
  objects: readonly SceneObject[];
  subjects: readonly Subject[];
  sections: readonly NodeSection[];
}) {
  const { scene, objects, subjects, sections } = props;
  const editor = useEditor();
  const config = matchRulesOf(scene)?.config ?? matchSettingsOf(scene).resolve();
  const meanings = (name: string) =>
    shared(objects, (one) => unsetMeaning(one, name, config, scene));
  const isUnit = objects[0].type === 'Unit';
  // One that is set stays, so that it can be reset.
  const unused = unusedRows(objects).filter(
    (name) => !subjects.some((subject) => subject.sets(name)),
  );
  return sections.map(({ title, help, schema }, index) => (
    <Section key={title} title={title}>
      {help && <p className="inspector-note">{help}</p>}
      <SchemaRows
        arePlayed
        document={scene}
        {...{ subjects, schema, meanings }}
        except={[...unused, ...namesOf(...sections.slice(0, index).map((one) => one.schema))]}
        fields={logicFields(scene, objects)}
        choices={isUnit ? { kit: Object.keys(config.kits) } : undefined}
      />
      {'variant' in schema.shape && editor.action('node.new-variant').enabled?.(editor) && (
        <div className="inspector-buttons">
          <Button icon={Dna} onClick={() => void editor.run('node.new-variant')}>
            New Variant
          </Button>
        </div>
      )}
    </Section>
  ));
}
