import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runCli } from '@isorama/harness';
import { expect, test } from 'vitest';
import { newFolder } from '../sweep.testkit';

test('a report lays each floor’s heat on a picture of that floor', () => {
  const out = newFolder();
  const args = 'sweep examples/scenes/tollhouse.tmj --seeds 2 --ticks 1800 --workers 1 --out';
  expect(runCli([...args.split(' '), out]).status).toBe(0);

  const page = readFileSync(join(out, 'report.html'), 'utf8');
  const pictures = new Map(
    [...page.matchAll(/id="floor(\d)"\s+href="([^"]+)"/g)].map(([, floor, url]) => [floor, url]),
  );
  expect(new Set(pictures.values()).size).toBe(pictures.size);
  const heatmaps = [...page.matchAll(/on floor (\d)"[^>]*>\s*<use href="#floor(\d)"/g)];
  expect(heatmaps.map(([, floor]) => floor)).toEqual(expect.arrayContaining(['0', '1']));
  for (const [, floor, pictured] of heatmaps) {
    expect(pictured).toBe(floor);
    expect(pictures.has(floor)).toBe(true);
  }
});
