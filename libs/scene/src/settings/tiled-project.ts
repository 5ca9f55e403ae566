import { quote } from '@isorama/sim-core/text';
import { z } from 'zod';
import { Fault, inFile } from '../format/fault';
import { parseJson } from '../format/json/parse';
import { LIMITS } from '../format/limits';
import type { Jsonc } from '../format/packages/jsonc';
import { toSource } from '../format/read';
import { typeOfValue } from '../format/records/properties';
import type { Json, PropertyType } from '../model/types';
import { resolvePath } from '../project/paths';
import type { CustomTypes, TiledClass } from './classes';

const memberSchema = z.object({
  name: z.string(),
  type: z.string().optional(),
  propertyType: z.string().optional(),
  value: z.unknown().optional(),
});

const projectSchema = z.object({
  automappingRulesFile: z.string().optional().catch(undefined),
  propertyTypes: z
    .array(
      z.object({
        name: z.string(),
        // Before Tiled 1.8 there were only enums, and they did not say so.
        type: z.string().default('enum'),
        color: z.string().optional(),
        // Before Tiled 1.9 a class was only ever the type of a property.
        useAs: z.array(z.string()).default(['property']),
        members: z.array(memberSchema).default([]),
        values: z.array(z.string()).default([]),
        storageType: z.string().optional(),
        valuesAsFlags: z.boolean().default(false),
      }),
    )
    .default([]),
});

/** The custom types of a `.tiled-project` file, or an `InputError` that names it and the cause. */
export function readTiledProject(file: string, bytes: Uint8Array, jsonc: Jsonc): CustomTypes {
  return inFile(file, () => {
    const { text, format } = toSource(bytes);
    if (format !== 'json') throw new Fault('it is not a Tiled project, which is JSON');
    const { data, error } = projectSchema.safeParse(parseJson(text, jsonc));
    if (error)
      throw new Fault(`${z.core.toDotPath(error.issues[0].path)}: ${error.issues[0].message}`);

    const ofType = (wanted: string) => data.propertyTypes.filter(({ type }) => type === wanted);
    const classes = ofType('class').map(({ name, color, useAs, members }) => ({
      name,
      file,
      color: color?.replace(/^#[\da-f]{2}([\da-f]{6})$/i, '#$1'),
      useAs,
      members: members.map(({ type, value = '', ...member }) => ({
        ...member,
        type: (type ?? typeOfValue(value)) as PropertyType,
        value: value as Json,
        file,
        origin: 'class' as const,
      })),
    }));
    checkSizes(classes);
    const enums = ofType('enum').map(({ name, values, storageType, valuesAsFlags }) => ({
      name,
      values,
      storage: storageType === 'int' ? ('int' as const) : ('string' as const),
      flags: valuesAsFlags,
    }));
    const rules = data.automappingRulesFile;
    return { classes, enums, automapRules: rules ? resolvePath(file, rules) : undefined };
  });
}

/** Classes that hold classes multiply, so a small file could give every object a vast value. */
function checkSizes(classes: readonly TiledClass[]): void {
  const byName = new Map(classes.map((one) => [one.name, one]));
  const sizes = new Map<TiledClass, number>();
  function sizeOf(one: TiledClass, depth: number): number {
    if (depth > LIMITS.classDepth) {
      const cause = `holds itself, or classes nest more than ${LIMITS.classDepth} deep`;
      throw new Fault(`the class ${quote(one.name)} ${cause}`);
    }
    const size =
      sizes.get(one) ??
      one.members.reduce((sum, { type, propertyType = '' }) => {
        const inner = type === 'class' && byName.get(propertyType);
        return sum + 1 + (inner ? sizeOf(inner, depth + 1) : 0);
      }, 0);
    if (size > LIMITS.classMembers) {
      throw new Fault(`the class ${quote(one.name)} has more than ${LIMITS.classMembers} members`);
    }
    sizes.set(one, size);
    return size;
  }
  for (const one of classes) sizeOf(one, 0);
}
