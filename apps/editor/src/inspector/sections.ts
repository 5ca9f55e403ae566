import { NODE_TYPES, placeProperties, type Scene, type SceneObject } from '@isorama/scene';
import type { z } from 'zod';
import { MIXED, shared } from '../nodes/subjects';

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
