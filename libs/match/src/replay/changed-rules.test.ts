import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import * as today from '../index';
import { scenarioLevel } from '../scenarios.testkit';

const live = new today.Session();
const duel = await scenarioLevel('duel');
live.start({ level: duel });
await live.seek(5000);
const FILES = {
  1: readFileSync(join(import.meta.dirname, '../../released/0.1.0/duel.replay')),
  2: new TextEncoder().encode(live.saveReplay()),
};

const DAMAGE = '../../../sim-core/src/rules/damage';
const SHIPS = '../../../packs/src/galaxy/settings';

/** Another Isorama, whose author forgot to raise the rules version. Every blow does double. */
async function later({ addsSetting }) {
  vi.resetModules();
  vi.doMock(DAMAGE, async (original) => {
    const rules = await original();
    const hurt = (world, slot, amount, ...rest) => rules.hurt(world, slot, 2 * amount, ...rest);
    return { ...rules, hurt };
  });
  vi.doMock(SHIPS, async (original) => {
    const { section, whole } = await import('../../../sim-core/src/config/fields');
    const { ships } = (await original()).galaxySections;
    const added = addsSetting ? { cargo: whole(3, 'Holds.') } : {};
    return { galaxySections: { ships: section('Ships.', { ...ships.unwrap().shape, ...added }) } };
  });
  const changed = await import('../index');
  // Test files share their modules.
  for (const path of [DAMAGE, SHIPS]) vi.doUnmock(path);
  vi.resetModules();
  return changed;
}

/** Positions, states and the ending, as a release shows them. */
async function shownBy({ Session }, bytes) {
  const session = new Session();
  session.openReplay(bytes, 'duel.replay');
  const views = [];
  for (const tick of [0, 100, 333, Infinity]) {
    await session.seek(tick);
    const { frame, player, end } = session.view();
    const places = [...frame.units.x, ...frame.units.y];
    views.push({ places, state: player.mind.state, end, over: frame.over, winner: frame.winner });
  }
  await session.caughtUp();
  return { views, differences: session.view().replay.differences.join('; ') };
}

describe.each([
  {
    addsSetting: false,
    said: 'a rule or a machine has changed, which first shows between ticks 0 and',
  },
  { addsSetting: true, said: 'it lacks the settings ships.cargo' },
])('after a rule changes (a new setting: $addsSetting)', async ({ addsSetting, said }) => {
  const changed = await later({ addsSetting });

  test('a new match plays differently', () => {
    const ticksIn = ({ Match }) => new Match({ level: duel }).run(5000).ticks;
    expect(ticksIn(changed)).toBeLessThan(ticksIn(today));
  });

  test.each([1, 2])('a replay of format %i shows the same match', async (format) => {
    const [before, after] = [
      await shownBy(today, FILES[format]),
      await shownBy(changed, FILES[format]),
    ];
    const near = ({ places, ...rest }) => ({
      ...rest,
      places: places.map((at) => expect.closeTo(at, 1)),
    });
    expect(after.views).toEqual(before.views.map(near));
    expect(after.differences).toContain(format === 1 ? 'it has rules version 1' : said);
  });

  test('format 1 is still verified, and format 2 says why it cannot be', () => {
    const verify = (format) =>
      changed.playReplay(changed.readReplay(FILES[format], 'a'), { verify: true });
    expect(verify(1).sim.hash()).toBe(JSON.parse(FILES[1]).hashes.at(-1)[1]);
    expect(() => verify(2)).toThrow(said);
    expect(() => verify(2)).toThrow(changed.ReplayDiffers);
  });
});
