import type { JsonObject } from '../model/types';
import { describeProperties, tiledTypeOf, type PropertyDescription } from './describe';
import { NODE_TYPES } from './node-types';

/** The `propertyTypes` of a `.tiled-project` file, with which Tiled offers each node's properties. */
export function tiledClasses(): JsonObject[] {
  const enums = new Map<string, JsonObject>();
  const member = (owner: string, description: PropertyDescription) => {
    const { name, choices, kind } = description;
    const blank = kind === 'bool' ? false : kind === 'int' || kind === 'float' ? 0 : '';
    const plain = { name, type: tiledTypeOf(description), value: description.default ?? blank };
    if (!choices) return plain;
    const propertyType = owner + name[0].toUpperCase() + name.slice(1);
    enums.set(propertyType, {
      name: propertyType,
      type: 'enum',
      storageType: 'string',
      values: choices,
      valuesAsFlags: false,
    });
    return { ...plain, propertyType };
  };
  const classes = Object.values(NODE_TYPES).map(({ name, color, schema }) => ({
    name,
    type: 'class',
    color: color.replace('#', '#ff'),
    drawFill: true,
    useAs: ['object', 'tile'],
    members: describeProperties(schema).map((description) => member(name, description)),
  }));
  return [...enums.values(), ...classes].map((type, i) => ({ id: i + 1, ...type }));
}
