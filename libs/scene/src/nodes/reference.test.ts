import { repoRoot } from '@isorama/harness';
import { rangeOf } from '@isorama/sim-core/level';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import type { z } from 'zod';
import {
  describeProperties,
  layerProperties,
  mapProperties,
  NODE_TYPES,
  placeProperties,
  tiledClasses,
} from '../index';
import { floorProperty } from './scene-properties';

/** The editor's help on a node opens its table, which must lead on to how it is used. */
const GUIDES: Record<string, string | undefined> = {
  Unit: '[the roles](world.md)',
  Spawner: '[monsters](world.md#monsters) and [waves](logic.md#waves)',
  Furniture: '[Furniture](furniture.md)',
  Pickup: '[items](logic.md#doors-switches-and-items)',
  Label: '[Bot scripts](scripts.md)',
  Building: '[buildings](commanders.md#buildings)',
  Commander: '[Commanders](commanders.md)',
  Zone: '[winning](world.md#winning) and [its signals](logic.md#signals-and-actions)',
  Door: '[doors](logic.md#doors-switches-and-items)',
  Switch: '[switches](logic.md#doors-switches-and-items)',
  Timer: '[its signals and actions](logic.md#signals-and-actions)',
  Counter: '[its signals and actions](logic.md#signals-and-actions)',
  Ending: '[endings](logic.md#endings-and-exits)',
  Route: '[patrols](logic.md#patrols)',
  Exit: '[exits](logic.md#endings-and-exits)',
  Variant: '[variants](logic.md#variants)',
  Stairs: '[Floors](floors.md)',
  Camera: '[Play](editor.md#play)',
  Instance: '[instances](editor.md#instances)',
};

function section(title: string, schema: z.ZodObject, help = ''): string {
  const rows = describeProperties(schema).map((one) => {
    const usual = one.default === undefined ? '' : `\`${one.default}\``;
    return `| \`${one.name}\` | ${rangeOf(one)} | ${usual} | ${one.help} |`;
  });
  const table = ['| Property | Values | Default | Meaning |', '|-|-|-|-|', ...rows].join('\n');
  return `### ${title}\n\n${help}\n\n${rows.length > 0 ? table : ''}\n`;
}

test('the manual’s tables are those of the schemas (run Vitest with -u to rewrite them)', async () => {
  const path = join(repoRoot, 'docs/scene-format.md');
  const tables = [
    section('Map', mapProperties),
    section('Layer', layerProperties, 'The layers in a group take these from it.'),
    section('Group', floorProperty, 'Besides those of a layer. See [Floors](floors.md).'),
    section('Tile, or object of any other class', placeProperties),
    ...Object.values(NODE_TYPES).map(({ name, schema, help }) =>
      section(name, schema, GUIDES[name] ? `${help} See ${GUIDES[name]}.` : help),
    ),
  ];
  const page = readFileSync(path, 'utf8').replace(
    /(?<=<!-- Generated.*-->)[^]*(?=<!-- End)/,
    () => `\n\n${tables.join('\n')}\n`,
  );
  await expect(
    await format(page, { ...(await resolveConfig(path)), filepath: path }),
  ).toMatchFileSnapshot(path);
});

test('a description gives an inspector its widget, default and range', () => {
  const unit = Object.fromEntries(
    describeProperties(NODE_TYPES.Unit.schema).map((one) => [one.name, one]),
  );
  expect(unit).toMatchObject({
    role: { kind: 'choice', default: 'survivor', choices: expect.arrayContaining(['hero']) },
    team: { kind: 'int', default: undefined, min: 0, max: 7 },
    health: { kind: 'float', min: 0, aboveMin: true },
    script: { kind: 'file', extensions: expect.arrayContaining(['.ts']) },
  });
});

test('Tiled gets a class for each node type, with an enum for each choice', () => {
  const types = tiledClasses();
  const named = (name: string) => types.find((type) => type.name === name);
  expect(new Set(types.map(({ id }) => id)).size).toBe(types.length);
  expect(Object.keys(NODE_TYPES).filter((name) => named(name)?.type !== 'class')).toEqual([]);
  expect(named('Furniture')?.members).toContainEqual({
    name: 'nav',
    type: 'string',
    propertyType: 'FurnitureNav',
    value: 'slow',
  });
  expect(named('FurnitureNav')).toMatchObject({ type: 'enum', values: ['open', 'slow', 'solid'] });
});
