import { describe, expect, test } from 'vitest';
import {
  arena,
  dummy,
  gridOf,
  levelOf,
  node,
  openGrid,
  pickup,
  run,
  seat,
  spawner,
  ticksUntil,
  unit,
  view,
} from '../arena.testkit';
import { levelEdit } from '../index';

/** A sim, and a function that edits its level to other parts and runs a tick. */
function editable(parts, config) {
  const sim = arena(parts, config);
  let level = levelOf(parts);
  const edit = (changes) => {
    const next = levelOf({ ...parts, ...changes });
    run(sim, 1, [{ type: 'editLevel', edit: levelEdit(level, next) }]);
    level = next;
    return sim;
  };
  return { sim, edit };
}

test.each([
  ['units', dummy(900, 900), ({ units }) => units.count - 1],
  ['pickups', pickup('gold', 900, 900), ({ pickups }) => pickups.length],
  ['buildings', node(900, 900, { kind: 'depot', team: 1 }), ({ buildings }) => buildings.length],
  ['spawners', spawner(900, 900, { count: 1 }), ({ units }) => units.count - 1],
])('%s come and go with their nodes, and no one wins by that', (list, added, countIn) => {
  const parts = { units: [unit('survivor', 5000, 5000)] };
  const { sim, edit } = editable(parts, { 'match.endsOnWin': true });
  const [withIt, without] = [{ [list]: [...(parts[list] ?? []), added] }, {}];
  const counts = [withIt, without, withIt, without, withIt, without].map((step) =>
    countIn(edit(step).frame()),
  );
  expect(counts).toEqual([1, 0, 1, 0, 1, 0]);
  expect(run(sim, 100).frame()).toMatchObject({ over: false, winner: null });
});

describe('when all nodes move', () => {
  const at = () => ({
    units: [unit('soldier', 250, 250), unit('crew', 650, 250)],
    furniture: [seat(750, 250)],
    pickups: [pickup('gold', 450, 850)],
  });
  const moved = (step) =>
    Object.fromEntries(
      Object.entries(at()).map(([list, nodes]) => [
        list,
        nodes.map((one) => ({ ...one, x: one.x + step, y: one.y + step })),
      ]),
    );

  test('with a map that is resized, all that is in play moves too', () => {
    const { sim, edit } = editable({ ...at(), grid: openGrid(10) });
    run(sim, 100);
    run(edit({ ...moved(5), grid: openGrid(20) }), 60);
    expect(view(sim, 1)).toMatchObject({ x: 750, y: 750, state: 'holding' });
    expect(view(sim, 2)).toMatchObject({ x: 1250, y: 750, state: 'onDuty.working' });
    expect(sim.observation.pickups()).toMatchObject([{ x: 950, y: 1350 }]);
  });

  test('over ground that stays, so do the units', () => {
    const { sim, edit } = editable({ ...at(), grid: openGrid(10) });
    expect(view(edit(moved(1)), 1)).toMatchObject({ x: 250, y: 250 });
    expect(sim.observation.stations()).toMatchObject([{ x: 850, y: 350 }]);
  });
});

describe('a gap is shut, and five seconds later a door is opened', () => {
  const wall = (top, bottom) => ({
    grid: gridOf(`......${top}.....`, '......#.....', `......${bottom}.....`),
  });
  const march = [{ type: 'order', team: 0, order: 'advance', units: [1], x: 1050, y: 150 }];

  test.each([
    ['crew', []],
    ['soldier', march],
    ['survivor', [{ type: 'goTo', unit: 1, x: 1050, y: 150 }]],
  ])('a %s walks through it', (role, commands) => {
    const { sim, edit } = editable({
      ...wall('.', '#'),
      units: [unit(role, 50, 150)],
      furniture: [seat(1050, 150)],
    });
    run(sim, 10, commands);
    run(edit(wall('#', '#')), 300);
    expect(view(sim, 1).x).toBeLessThan(600);
    edit(wall('#', '.'));
    expect(ticksUntil(sim, () => view(sim, 1).x > 900)).toBeLessThan(600);
  });
});
