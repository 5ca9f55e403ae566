import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { playReplay, readReplay, writeReplay } from '../index';

// Each folder holds replays as one release wrote them. They are never recorded again: a change that
// fails here would stop users' replays from playing.
const bytesOf = (text) => new TextEncoder().encode(text);
const folder = join(import.meta.dirname, '../../released');
const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.replay'));

test.each(files)('%s still plays as it was recorded', (name) => {
  const bytes = readFileSync(join(folder, name));
  const { ticks, hash } = playReplay(readReplay(bytes, name), { name, verify: true }).result();
  expect([ticks, hash]).toEqual(JSON.parse(bytes).hashes.at(-1));
});

test.each(files)('%s has a film that ends as its match did', (name) => {
  const replay = readReplay(readFileSync(join(folder, name)), name);
  const played = playReplay(replay).sim.frame();
  const { units, teams, winner } = readReplay(bytesOf(writeReplay(replay)), name).film.frameAt(
    played.tick,
  );
  const placesOf = ({ id, x }) =>
    Object.fromEntries(Array.from(id, (unit, index) => [unit, x[index]]));
  const near = Object.entries(placesOf(played.units)).map(([id, x]) => [id, expect.closeTo(x, 1)]);
  expect([placesOf(units), teams, winner]).toEqual([
    Object.fromEntries(near),
    played.teams,
    played.winner,
  ]);
});
