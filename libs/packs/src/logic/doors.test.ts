import { describe, expect, it } from 'vitest';
import { arena, gridOf, levelOf, run, view } from '../arena.testkit';
import { levelEdit } from '../built-in';
import {
  cellOf,
  door,
  exit,
  item,
  lever,
  links,
  nest,
  person,
  play,
  status,
  trigger,
  TWO_ROOMS,
  walk,
  zone,
} from './logic.testkit';

const isSolid = (sim, x, y) => sim.observation.terrain.kindAt(100 * x + 50, 100 * y + 50) === 2;

describe('a door', () => {
  it('keeps a player from an exit in its own cell until it opens', () => {
    const exits = [exit('Out', 4, 1, { scene: 'next.tmj' })];
    const sim = walk(play({ doors: [door('Gate', 4, 1)], exits }), 3, 1);
    expect(sim.observation.departure).toBeUndefined();
    trigger(sim, 'Gate', 'open');
    expect(walk(sim, 4, 1).observation.departure.scene).toBe('next.tmj');
  });

  it('is solid while shut, and stays so with no key or link', () => {
    expect(cellOf(walk(play({ doors: [door('Gate', 4, 1)] }), 8, 1))).toEqual([3, 1]);
    expect(cellOf(walk(play({ doors: [door('Gate', 4, 1, { open: true })] }), 8, 1))).toEqual([
      8, 1,
    ]);
  });

  it('opens for a player with its key, spelt in any case, who keeps the key', () => {
    const sim = play({
      doors: [door('Gate', 4, 1, { key: 'Clé rouge' })],
      pickups: [item('Key', 0, 0, { item: ' CLE\u0301 ROUGE' })],
    });
    expect(cellOf(walk(sim, 8, 1))).toEqual([3, 1]);
    expect(cellOf(walk(walk(sim, 0, 0), 8, 1))).toEqual([8, 1]);
    expect(sim.observation.itemsOf(1)).toEqual({ 'clé rouge': 1 });
    expect(sim.frame()).toMatchObject({ items: { 'clé rouge': 1 }, fixtures: [{ isOn: true }] });
  });

  it('can use its key up', () => {
    const small = { key: 'small', takesKey: true };
    const sim = play({
      grid: gridOf('#########', '.........'),
      doors: [door('A', 3, 1, small), door('B', 6, 1, small)],
      pickups: [item('small', 1, 1)],
    });
    expect(cellOf(walk(sim, 8, 1))).toEqual([5, 1]);
    expect(sim.observation.itemsOf(1)).toEqual({});
  });

  it('opens for any player if it is unlocked, and never for a monster', () => {
    const sim = play({
      doors: [door('Gate', 4, 1, { unlocked: true })],
      units: [person('Rat', 'monster', 5, 1, { speed: 0 })],
    });
    expect(status(run(sim, 10), 'Gate')).toEqual({ open: false });
    expect(cellOf(walk(sim, 8, 0))).toEqual([8, 0]);
  });

  it('makes a way through the wall that it is placed on', () => {
    const sim = play({ doors: [door('Secret', 4, 0)] });
    trigger(sim, 'Secret', 'open');
    expect(isSolid(sim, 4, 0)).toBe(false);
    trigger(sim, 'Secret', 'toggle');
    expect(isSolid(sim, 4, 0)).toBe(true);
  });

  it('puts out a unit that it shuts on', () => {
    const sim = walk(play({ doors: [door('Gate', 4, 1, { open: true })] }), 4, 1);
    trigger(sim, 'Gate', 'close');
    expect(sim.observation.terrain.isOpen(view(sim, 1))).toBe(true);
  });

  it('keeps its state through an edit, and leaves the ground as it was when it is deleted', () => {
    const parts = { grid: TWO_ROOMS, doors: [door('Gate', 4, 1), door('Secret', 4, 0)] };
    const sim = play(parts);
    const edit = (before, after) =>
      sim.step([{ type: 'editLevel', edit: levelEdit(levelOf(before), levelOf(after)) }]);
    trigger(sim, 'Secret', 'open');
    const more = { ...parts, switches: [lever('New', 1, 1)] };
    edit(parts, more);
    expect([isSolid(sim, 4, 0), isSolid(sim, 4, 1)]).toEqual([false, true]);
    edit(more, { grid: TWO_ROOMS });
    expect([isSolid(sim, 4, 0), isSolid(sim, 4, 1)]).toEqual([true, false]);
  });
});

describe('ways', () => {
  // The long way round is by the bottom row.
  const grid = gridOf(...Array(11).fill('..........#..........'), '.....................');
  const goal = { x: 1850, y: 150 };

  it('take a door on the tick that it opens, and turn from it on the tick that it shuts', () => {
    const sim = arena({
      grid,
      units: [person('You', 'survivor', 2, 1)],
      doors: [door('Gate', 10, 1)],
    });
    run(sim, 3, [{ type: 'goTo', unit: 1, ...goal }]);
    const slope = () => view(sim, 1).step.y / view(sim, 1).step.x;
    expect(slope()).toBeGreaterThan(1);
    trigger(sim, 'Gate', 'open');
    expect(slope()).toBeLessThan(0.1);
    trigger(sim, 'Gate', 'close');
    expect(slope()).toBeGreaterThan(1);
  });

  it('are kept, with no new search, while a far door opens and shuts', () => {
    const wide = gridOf(...Array(11).fill('..........#'.padEnd(90, '.')), '.'.repeat(90));
    const routeAfter = (actions) => {
      const units = [person('You', 'survivor', 2, 1)];
      const sim = arena({ grid: wide, units, doors: [door('Far', 80, 1)] });
      run(sim, 3, [{ type: 'goTo', unit: 1, ...goal }]);
      for (const action of actions) trigger(sim, 'Far', action);
      return sim.snapshot().routes.get(1);
    };
    const undisturbed = routeAfter(['close', 'close']);
    expect(undisturbed.points.length).toBeGreaterThan(0);
    // A search would put off the next one.
    expect(routeAfter(['open', 'close'])).toEqual(undisturbed);
  });

  it('react as soon for a crowd on a flow field', () => {
    const sim = arena(
      {
        grid,
        units: [person('You', 'survivor', 18, 1, { health: 1e9 })],
        spawners: [nest('Nest', 3, 1, { count: 60, maxRadius: 2 })],
        doors: [door('Gate', 10, 1)],
      },
      { 'enemies.aggroRange': 10_000, 'movement.crowdSize': 10 },
    );
    const headingDown = () => {
      const monsters = sim.observation.units(1);
      return monsters.reduce((sum, { facing }) => sum + facing.y, 0) / monsters.length;
    };
    run(sim, 20);
    expect(sim.snapshot().flows.size).toBe(1);
    expect(headingDown()).toBeGreaterThan(0.4);
    trigger(sim, 'Gate', 'open');
    expect(headingDown()).toBeLessThan(0.1);
    trigger(sim, 'Gate', 'close');
    expect(headingDown()).toBeGreaterThan(0.4);
  });
});

describe('a switch', () => {
  const wired = (node, more = {}) =>
    play({
      doors: [door('Gate', 4, 1)],
      switches: [node],
      links: links('Lever.used Gate.toggle'),
      ...more,
    });

  it('is used each time that a player comes to it, or only once', () => {
    for (const once of [false, true]) {
      const sim = walk(wired(lever('Lever', 2, 0, { once })), 2, 0);
      expect(status(sim, 'Gate')).toEqual({ open: true });
      walk(walk(sim, 0, 1), 2, 0);
      expect([status(sim, 'Lever').on, status(sim, 'Gate').open]).toEqual([once, once]);
    }
  });

  it('is used from beside the wall that it hangs on', () => {
    expect(status(walk(wired(lever('Lever', 4, 0)), 3, 0), 'Gate').open).toBe(true);
  });

  it('passes over monsters, unless it names their team', () => {
    const units = [person('Rat', 'monster', 8, 2, { speed: 0 })];
    const isOpen = (rest) =>
      status(run(wired(lever('Lever', 8, 2, rest), { units }), 2), 'Gate').open;
    expect([isOpen({}), isOpen({ team: 1 })]).toEqual([false, true]);
  });
});

describe('an item', () => {
  it('is needed for a zone that requires it', () => {
    const zones = [zone('Goal', 8, 1, { effect: 'goal', requires: 'idol' })];
    const sim = play({ zones, pickups: [item('Idol', 0, 0)] }, { 'match.endsOnWin': true });
    expect(walk(sim, 8, 1).standing().winner).toBe(null);
    expect(walk(walk(sim, 0, 0), 8, 1).standing().winner).toBe(0);
  });

  it('falls from one who dies, and no monster takes it', () => {
    const guard = (name, more) => person(name, 'monster', 8, 1, { speed: 0, ...more });
    const sim = play({ units: [guard('Boss', { carries: 'Crown, key' }), guard('Rat', {})] });
    trigger(sim, 'Boss', 'kill');
    const lying = run(sim, 5).observation.pickups();
    expect(lying.flatMap((each) => each.item ?? [])).toEqual(['crown', 'key']);
    expect(walk(sim, 8, 1).observation.itemsOf(1)).toEqual({ crown: 1, key: 1 });
  });
});
