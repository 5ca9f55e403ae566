import { expect, test } from 'vitest';
import { arena, dummy, node, run, unit, view } from '../arena.testkit';

const goal = (x, y, width = 1) => node(x, y, { width, height: 1, effect: 'goal' });
const ENDS = { 'match.endsOnWin': true };

test('goals that two teams reach on one tick are a draw, in either order', () => {
  const units = [unit('hero', 150, 150), unit('hero', 950, 150, { team: 1 })];
  for (const zones of [
    [goal(100, 100), goal(900, 100)],
    [goal(900, 100), goal(100, 100)],
  ])
    expect(run(arena({ units, zones }, ENDS), 100).frame()).toMatchObject({
      over: true,
      winner: null,
    });
});

test('the fastest unit cannot skip a narrow goal', () => {
  const sim = arena(
    { units: [unit('hero', 100, 150, { speed: 5000 })], zones: [goal(1000, 100, 0.01)] },
    ENDS,
  );
  expect(run(sim, 20, [{ type: 'move', unit: 1, x: 1, y: 0 }]).standing().winner).toBe(0);
});

test('zones that overlap act the same in either order', () => {
  const zones = ['heal', 'harm'].map((effect) =>
    node(100, 100, { width: 1, height: 1, effect, rate: 600 }),
  );
  const [a, b] = [zones, zones.toReversed()].map((zones) =>
    view(run(arena({ units: [dummy(150, 150)], zones }), 9), 1),
  );
  expect(a.health).toBe(b.health);
});
