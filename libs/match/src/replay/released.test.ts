import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { playReplay, readReplay, Session, writeReplay } from '../index';

// These are replays as releases wrote them. They are never recorded again: a change that
// fails here would stop users' replays from playing.
const bytesOf = (text) => new TextEncoder().encode(text);
const folder = join(import.meta.dirname, '../../released');
const files = readdirSync(join(folder, '0.1.0')).map((name) => join('0.1.0', name));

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

// These are of format 2. Later rules need not play them again, but must show their films.
test.each(['duel', 'stealth'])('the film of %s shows what it showed', async (name) => {
  const session = new Session();
  session.openReplay(readFileSync(join(folder, `format-2/${name}.replay`)), name);
  await session.seek(240);
  const { frame, game, selected } = session.view(session.view().frame.units.id[1]);
  session.dispose();
  const shown = {
    roles: Array.from(frame.units.role, (role) => frame.roles[role]),
    x: Array.from(frame.units.x, (x) => x.toFixed(1)),
    state: selected.mind.state,
    context: selected.mind.context,
    hud: game?.hud,
    nodes: game?.nodes.length,
  };
  await expect(`${JSON.stringify(shown)}\n`).toMatchFileSnapshot(
    join(folder, `format-2/${name}.txt`),
  );
});
