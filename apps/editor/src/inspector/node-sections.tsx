import type { Scene, SceneObject } from '@isorama/scene';
import { Section } from '@isorama/ui';
import { matchRulesOf, matchSettingsOf } from '../nodes/match-rules';
import { roleOf } from '../nodes/roles';
import { namesOf, SchemaRows } from './schema-rows';
import type { NodeSection } from './sections';
import { shared, type Subject } from './subjects';
import { unsetMeaning } from './unset-meanings';

/** The properties that none of these Units has a use for. */
function unusedBy({ settings }: Scene, units: readonly SceneObject[]): string[] {
  const hasHero = units.some((unit) => roleOf(unit).base === 'hero');
  const hasCombat = settings.game?.description?.packs.includes('combat') ?? true;
  return [...(hasHero ? [] : ['kit', 'difficulty']), ...(hasCombat ? [] : ['rarity'])];
}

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
  // One that is set stays, so that it can be reset.
  const unused = (isUnit ? unusedBy(scene, objects) : []).filter(
    (name) => !subjects.some((subject) => subject.sets(name)),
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
