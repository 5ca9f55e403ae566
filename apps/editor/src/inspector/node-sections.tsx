import { settingsOf } from '@isorama/packs';
import { NODE_TYPES, placeProperties, type Scene, type SceneObject } from '@isorama/scene';
import { Section } from '@isorama/ui';
import type { z } from 'zod';
import { matchRulesOf } from '../nodes/match-rules';
import { roleOf } from '../nodes/roles';
import { namesOf, SchemaRows } from './schema-rows';
import { MIXED, shared, type Subject } from './subjects';
import { unsetMeaning } from './unset-meanings';

const HERO_PROPERTIES = ['kit', 'difficulty'];

/** The properties that a match reads, under one heading. */
export interface NodeSection {
  title: string;
  help?: string;
  schema: z.ZodObject;
}

/** What all of `objects` have: a node type's properties with a role's, or a game node's. */
export function sectionsOf({ settings }: Scene, objects: readonly SceneObject[]): NodeSection[] {
  const type = shared(objects, (object) => object.type);
  if (type === MIXED) return [];
  const [schema, ...others] = new Set(objects.map((object) => settings.schemaOf(object)));
  if (type) {
    const help = type === 'Label' ? NODE_TYPES.Label.help : undefined;
    const common = others.length > 0 ? settings.schemaOf({ class: objects[0].class }) : schema;
    return [{ title: type, help, schema: common }];
  }
  const place = { title: 'Walking and depth', schema: placeProperties };
  const node = others.length === 0 && settings.game?.nodeOf(objects[0].class);
  return node ? [{ title: node.name, help: node.help, schema }, place] : [place];
}

export function NodeSections(props: {
  scene: Scene;
  objects: readonly SceneObject[];
  subjects: readonly Subject[];
  sections: readonly NodeSection[];
}) {
  const { scene, objects, subjects, sections } = props;
  const config =
    matchRulesOf(scene)?.config ?? settingsOf(scene.settings.game?.description).resolve();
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
