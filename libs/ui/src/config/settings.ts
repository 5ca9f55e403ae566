import { simConfigSchema, type SimConfig } from '@isorama/packs';
import { z } from 'zod';
import { labelOf } from '../widgets/labels';

export type SettingValue = number | boolean | string | null;
type JsonSchema = z.core.JSONSchema.JSONSchema;

interface Named {
  /** As `--set` takes it: `teams.0.kit`. */
  path: string;
  label: string;
  help?: string;
}

export interface Setting extends Named {
  value: SettingValue;
  /** Its value without the changes that the form holds. */
  baseValue: SettingValue | undefined;
  choices?: SettingValue[];
  integer: boolean;
  min?: number;
  aboveMin?: boolean;
  max?: number;
}

export interface SettingGroup extends Named {
  children: (Setting | SettingGroup)[];
}

const rootSchema = z.toJSONSchema(simConfigSchema);

/** Every setting of `config`, grouped as the schema groups them. */
export function settingsOf(base: SimConfig, config: SimConfig): (Setting | SettingGroup)[] {
  function childrenOf(branch: object, baseBranch: unknown, schema: JsonSchema, prefix: string) {
    return Object.entries(branch).map(([key, value]): Setting | SettingGroup => {
      const own = (schema.properties?.[key] ??
        schema.items ??
        schema.additionalProperties) as JsonSchema;
      const baseValue = (baseBranch as Record<string, SettingValue> | undefined)?.[key];
      const path = prefix + key;
      const named = { path, label: labelOf(key), help: own.description };
      if (typeof value === 'object' && value !== null) {
        const children = childrenOf(value, baseValue, own, `${path}.`);
        const label = Array.isArray(branch) ? (value.name ?? `Team ${key}`) : named.label;
        return { ...named, label, children };
      }
      const choices = key === 'kit' ? Object.keys(config.kits) : choicesOf(own);
      const aboveMin = own.exclusiveMinimum !== undefined;
      const min = own.minimum ?? (own.exclusiveMinimum as number | undefined);
      const integer = own.type === 'integer';
      return { ...named, value, baseValue, choices, integer, min, aboveMin, max: own.maximum };
    });
  }
  return childrenOf(config, base, rootSchema, '');
}

function choicesOf(schema: JsonSchema): SettingValue[] | undefined {
  if (schema.type === 'null') return [null];
  return schema.enum ?? schema.anyOf?.flatMap((option) => choicesOf(option) ?? []);
}

export function leavesOf(nodes: (Setting | SettingGroup)[]): Setting[] {
  return nodes.flatMap((node) => ('children' in node ? leavesOf(node.children) : node));
}

export const isChanged = ({ value, baseValue }: Setting) => value !== baseValue;

/** What turns `base` into `config`, by path. */
export function configChanges(base: SimConfig, config: SimConfig): Record<string, SettingValue> {
  const changed = leavesOf(settingsOf(base, config)).filter(isChanged);
  return Object.fromEntries(changed.map(({ path, value }) => [path, value]));
}
