import { format } from 'prettier';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { PRESETS, resolveConfig, simConfigSchema } from '../index';
import { abilitySchema } from '../combat/abilities';

const INTRODUCTION = `# Settings

SimConfig holds every number that the rules and the built-in bots use. Distances are world units, and there are 60 ticks to a second. This page is generated from the schema. [A project's game](games.md) adds its own, under \`game\` and \`roles\`.

A setting is named by its path, in any letter case, as in \`npx isorama run survival --set enemies.count=50\`. Later sources win:

1. The defaults below.
2. The preset that the scene's \`preset\` property names.
3. The scene's \`config\` property.
4. A JSON file, with \`--config settings.json\`. It may nest (\`{ "enemies": { "count": 50 } }\`) or use paths (\`{ "enemies.count": 50 }\`), and may have comments. It can be up to 1 MB, and nested 32 deep.
5. \`--set enemies.count=50\`, or the simulator's URL.
6. The settings panel, while a match runs. \`terrain.plotUnits\` and \`terrain.density\` keep their first values, since ground that exists never changes.

A wrong key or value is an error that names it and suggests the right one.
`;

const code = (value) => `\`${typeof value === 'string' ? value : JSON.stringify(value)}\``;
const table = (head, rows) =>
  [head, head.map(() => '-'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
const jsonOf = (schema) => z.toJSONSchema(schema, { unrepresentable: 'any' });

function allowed(field) {
  const { enum: choices, type, minimum, exclusiveMinimum, maximum } = field.anyOf?.[0] ?? field;
  if (choices) return choices.map(code).join(', ');
  if (type === 'boolean' || type === 'string')
    return type === 'string' ? 'text' : '`true`, `false`';
  const most = maximum >= 1e9 ? '10⁹' : maximum;
  return minimum === undefined ? `over ${exclusiveMinimum}, to ${most}` : `${minimum} to ${most}`;
}

function rowsOf(field, value, path) {
  if (!field.properties)
    return [
      [code(path), value === undefined ? '' : code(value), allowed(field), field.description],
    ];
  if (field.properties.targeting && path.includes('.'))
    return [[code(path), 'below', 'an [ability](#abilities)', field.description]];
  return Object.entries(field.properties).flatMap(([key, child]) =>
    rowsOf(child, value?.[key], path ? `${path}.${key}` : key),
  );
}

function flatten(value, path = '') {
  if (typeof value !== 'object') return [`${path}=${value}`];
  return Object.entries(value).flatMap(([key, child]) =>
    flatten(child, path ? `${path}.${key}` : key),
  );
}

test('docs/settings.md is what the schema says', async () => {
  const config = resolveConfig();
  const head = ['Setting', 'Default', 'Allowed', 'Meaning'];
  const { kits, ...sections } = jsonOf(simConfigSchema).properties;
  const numbers = ['effect', 'targeting', 'range', 'radius', 'power', 'cost', 'cooldownTicks'];
  const abilities = [
    ...['area', 'projectile', 'melee'].map((skill) => [`player.${skill}`, config.player[skill]]),
    ...Object.entries(config.kits).flatMap(([name, kit]) =>
      ['human', 'animal'].flatMap((form) =>
        kit[form].map((ability, slot) => [`kits.${name}.${form}.${slot}`, ability]),
      ),
    ),
  ];
  const body = ['stance', 'health', 'mana', 'healthRegen', 'manaRegen', 'speed', 'radius'];

  const page = [
    INTRODUCTION,
    '## Presets',
    table(
      ['Preset', 'Changes'],
      Object.entries(PRESETS).map(([name, changes]) => [
        code(name),
        flatten(changes).map(code).join(', ') || 'None',
      ]),
    ),
    ...Object.entries(sections).flatMap(([name, field]) => [
      `## ${name}`,
      field.description,
      table(
        head,
        field.items
          ? rowsOf(field.items, config[name][0], `${name}.N`)
          : rowsOf(field, config[name], name),
      ),
    ]),
    '## kits',
    `${kits.description} To add one, give a whole kit under a new name: a \`stance\`, and four abilities each for \`human\` and \`animal\`. Only a human form can heal.`,
    table(
      ['Kit', ...body],
      Object.entries(config.kits).map(([name, kit]) => [
        code(name),
        ...body.map((key) => kit[key]),
      ]),
    ),
    '## Abilities',
    table(head, rowsOf(jsonOf(abilitySchema), abilitySchema.parse({ name: 'Its name' }), '')),
    table(
      ['Path', 'Name', ...numbers],
      abilities.map(([path, ability]) => [
        code(path),
        ability.name,
        ...numbers.map((key) => ability[key]),
      ]),
    ),
  ].join('\n\n');
  await expect(await format(page, { parser: 'markdown' })).toMatchFileSnapshot(
    '../../../../docs/settings.md',
  );
});
