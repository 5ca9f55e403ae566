import type { SimConfig } from '@isorama/packs';
import { settingPaths, type Settings } from '@isorama/sim-core';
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

/** The sections of a project's game, which come first. */
const GAME_SECTIONS = ['game', 'roles'];

const jsonSchemas = new WeakMap<Settings<SimConfig>, JsonSchema>();

/** Every setting of `config`, grouped as the schema groups them. */
export function settingTree(
  settings: Settings<SimConfig>,
  base: SimConfig,
  config: SimConfig,
): (Setting | SettingGroup)[] {
  const rootSchema = jsonSchemas.get(settings) ?? z.toJSONSchema(settings.schema);
  jsonSchemas.set(settings, rootSchema);

  function childrenOf(branch: object, baseBranch: unknown, schema: JsonSchema, prefix: string) {
    return Object.entries(branch).flatMap(([key, value]): Setting | SettingGroup | [] => {
      const own = schema.properties?.[key] ?? schema.items ?? schema.additionalProperties;
      if (typeof own !== 'object' || Array.isArray(own)) return [];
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
  const sections = childrenOf(config, base, rootSchema, '');
  const isGames = ({ path }: Named) => GAME_SECTIONS.includes(path);
  return [...sections.filter(isGames), ...sections.filter((section) => !isGames(section))];
}

function choicesOf(schema: JsonSchema): SettingValue[] | undefined {
  if (schema.type === 'null') return [null];
  return schema.enum ?? schema.anyOf?.flatMap((option) => choicesOf(option) ?? []);
}

export function leavesOf(nodes: (Setting | SettingGroup)[]): Setting[] {
  return nodes.flatMap((node) => ('children' in node ? leavesOf(node.children) : node));
}

export const isChanged = ({ value, baseValue }: Setting) => value !== baseValue;

export function valueAt(config: SimConfig, path: string): SettingValue | undefined {
  const step = (branch: unknown, key: string) =>
    (branch as Record<string, unknown> | undefined)?.[key];
  return path.split('.').reduce(step, config) as SettingValue | undefined;
}

/** What turns `base` into `config`, by path. */
export function configChanges(base: SimConfig, config: SimConfig): Record<string, SettingValue> {
  const changed = settingPaths(config).filter(
    (path) => valueAt(config, path) !== valueAt(base, path),
  );
  return Object.fromEntries(changed.map((path) => [path, valueAt(config, path) ?? null]));
}
