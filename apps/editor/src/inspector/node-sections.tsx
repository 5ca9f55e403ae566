import type { Scene, SceneObject } from '@isorama/scene';
import { Section } from '@isorama/ui';
import { matchRulesOf, matchSettingsOf } from '../nodes/match-rules';
import { roleOf } from '../nodes/roles';
import { namesOf, SchemaRows } from './schema-rows';
import type { NodeSection } from './sections';
import { shared, type Subject } from './subjects';
import { unsetMeaning } from './unset-meanings';

const HERO_PROPERTIES = ['kit', 'difficulty'];

export function NodeSections(props: {
  scene: Scene;
  objects: readonly SceneObject[];
  subjects: readonly Subject[];
  sections: readonly NodeSection[];
}) {
  const { scene, objects, subjects, sections } = props;
  const config = matchRulesOf(scene)?.config ?? matchSettingsOf(scene).resolve();
  const meanings = (name: string) => shared(objects, (one) => unsetMeaning(one, name, config));
  const isUnit = objects[0].type === 'Unit';
  const hasNoHero = isUnit && objects.every((object) => roleOf(object).base !== 'hero');
  // One that is set stays, so that it can be reset.
  const unused = HERO_PROPERTIES.filter(
    (name) => hasNoHero && !subjects.some((subject) => subject.sets(name)),
  );
  return sections.map(({ title, help, schema }, index) => (
    <Section key={title} title={title}>
      {help && <p className="inspector-note">{help}</p>}
      <SchemaRows
        document={scene}
        {...{ subjects, schema, meanings }}
        except={[...unused, ...namesOf(...sections.slice(0, index).map((one) => one.schema))]}
        choices={isUnit ? { kit: Object.keys(config.kits) } : undefined}
      />
    </Section>
  ));
}
