import { resolveConfig, simConfigSchema } from '@isorama/packs';
import { InputError, TILE_UNITS } from '@isorama/sim-core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { unit } from '../../packs/src/arena.testkit';
import { Match } from './match';
import { scenarioLevel } from './scenarios.testkit';

/** Each number of the settings, at each end of its range. Counts of units only cost time. */
function endsOf(values, schema, prefix = '') {
  return Object.entries(values).flatMap(([key, value]) => {
    const own = schema.properties?.[key] ?? schema.items ?? schema.additionalProperties;
    if (typeof value === 'object' && value) return endsOf(value, own, `${prefix}${key}.`);
    if (typeof value !== 'number' || /^(count|size)$/.test(key)) return [];
    return [own.minimum ?? 1e-300, own.maximum].map((end) => [prefix + key, end]);
  });
}

const outpost = await scenarioLevel('outpost');
const { x, y } = outpost.units[0];
const visitors = ['survivor', 'monster', 'soldier', 'crew', 'hero'].flatMap((role, index) =>
  [0, 1].map((team) => unit(role, 100 * x + 200 * team, 100 * y + 20 * index, { team })),
);
const ends = endsOf(resolveConfig(), z.toJSONSchema(simConfigSchema)).filter(
  ([path]) => !/^(teams|kits)\.(?!brawler\.)/.test(path),
);

test('a match with every role, and settings at their limits, plays on or is refused', () => {
  const settings = fc.array(fc.constantFrom(...ends), { minLength: 25, maxLength: 25 });
  const tileUnits = fc.constantFrom(TILE_UNITS.least, 1, 100, TILE_UNITS.most);
  let played = 0;
  fc.assert(
    fc.property(fc.noShrink(fc.noBias(settings)), tileUnits, (changes, tileUnits) => {
      const level = { ...outpost, tileUnits, units: [...outpost.units, ...visitors] };
      try {
        const match = new Match({ level, config: Object.fromEntries(changes) });
        match.run(60);
        expect([...match.sim.frame().units.x].filter((at) => !Number.isFinite(at))).toEqual([]);
        played++;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }),
    { numRuns: Number(process.env.ISORAMA_FUZZ_RUNS ?? 40) },
  );
  expect(played).toBeGreaterThan(10);
});

test('a unit too far out for its cells to be counted is refused by name', () => {
  const level = { ...outpost, units: [{ ...visitors[0], name: 'Stray', x: -1e300 }] };
  expect(() => new Match({ level })).toThrow(/"Stray".*too far from the map/);
});
