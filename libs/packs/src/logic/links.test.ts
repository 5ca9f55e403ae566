import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { arena, levelOf, monsters, run, ticksUntil, view } from '../arena.testkit';
import { arriveIn } from '../arrival';
import { levelEdit } from '../built-in';
import {
  cellOf,
  counter,
  door,
  ending,
  exit,
  item,
  lever,
  links,
  nest,
  person,
  play,
  route,
  status,
  ticksUntilOpen,
  timer,
  trigger,
  TWO_ROOMS,
  variant,
  walk,
  zone,
} from './logic.testkit';

const doors = [door('Gate', 4, 1)];
const ENDS = { 'match.endsOnWin': true, 'match.lingerSeconds': 0 };

describe('links', () => {
  it('run a whole chain within the tick', () => {
    const sim = play({
      doors,
      pickups: [item('Gem', 0, 1)],
      counters: [counter('One')],
      endings: [ending('Escaped', 0)],
      links: links('Gate.opened Escaped.reach', 'One.Done Gate.OPEN', 'Gem.taken One.add'),
    });
    sim.step();
    expect(sim.over).toBe(true);
    expect(sim.standing()).toMatchObject({ ending: 'Escaped', winner: 0 });
    expect(sim.observation.events.flatMap((event) => event.text ?? [])).toEqual([
      'Gem: taken → One: add',
      'One: Done → Gate: OPEN',
      'Gate: opened → Escaped: reach',
    ]);
    expect(sim.frame().pulses).toHaveLength(3);
  });

  it('go round a loop once a tick, however much it multiplies', () => {
    const again = { count: 1, repeat: true };
    const sim = play({
      counters: [counter('A', again), counter('B', again), counter('Total', { count: 1e9 })],
      links: links('A.done B.add', 'A.done B.add', 'B.done A.add', 'B.done Total.add'),
    });
    trigger(sim, 'A', 'add');
    expect(status(sim, 'Total').value).toBe(2);
    expect(status(run(sim, 1), 'Total').value).toBe(6);
    expect(run(sim, 500).tick).toBe(502);
  });

  it('hear a zone being entered and left, even within one tick', () => {
    const sim = arena({
      units: [person('Dash', 'survivor', 0, 1, { speed: 5000 })],
      zones: [{ ...zone('Wire', 5.2, 0), width: 0.05, height: 3 }],
      counters: [counter('In', { count: 9 }), counter('Out', { count: 9 })],
      links: links('Wire.entered In.add', 'Wire.left Out.add'),
    });
    walk(sim, 9, 1);
    expect([status(sim, 'In').value, status(sim, 'Out').value]).toEqual([1, 1]);
  });

  it('give the same match through a snapshot, whatever is wired to what', () => {
    const signals =
      'Gate.opened Gate.closed Lever.used Tick.done Two.done Pit.entered Pit.left Nest.died Nest.cleared Gem.taken';
    const actions =
      'Gate.toggle Gate.open Tick.start Tick.stop Two.add Two.reset Nest.start Nest.stop Nest.kill';
    const [from, to] = [signals, actions].map((text) => fc.constantFrom(...text.split(' ')));
    const wiring = fc.array(fc.tuple(from, to), { maxLength: 14 });
    fc.assert(
      fc.property(wiring, fc.nat(150), (pairs, pause) => {
        const start = () =>
          play({
            doors,
            switches: [lever('Lever', 2, 1)],
            timers: [timer('Tick', { seconds: 0.2, repeat: true })],
            counters: [counter('Two', { count: 2, repeat: true })],
            zones: [zone('Pit', 3, 1)],
            pickups: [item('Gem', 1, 1)],
            spawners: [nest('Nest', 7, 1, { count: 2, waves: 3, waveSeconds: 0.1, route: 'Beat' })],
            routes: [
              route('Beat', [
                [6, 0],
                [8, 2],
              ]),
            ],
            links: links(...pairs.map((pair) => pair.join(' '))),
          });
        const [first, second] = [start(), start()];
        run(first, pause + 1, [{ type: 'goTo', unit: 1, x: 850, y: 150 }]);
        second.restore(structuredClone(first.snapshot()));
        expect(run(second, 100).hash()).toBe(run(first, 100).hash());
      }),
      { numRuns: 40 },
    );
  });
});

describe('a timer', () => {
  it('starts with the match, unless a link starts it', () => {
    const timers = [timer('Fuse', { seconds: 1 })];
    const fuse = 'Fuse.done Gate.open';
    expect(ticksUntilOpen(play({ doors, timers, links: links(fuse) }), 'Gate')).toBe(61);
    const switches = [lever('Lever', 2, 1)];
    const waiting = play({ doors, timers, switches, links: links(fuse, 'Lever.used Fuse.start') });
    expect(status(run(waiting, 200), 'Gate').open).toBe(false);
    expect(status(walk(waiting, 2, 1), 'Gate').open).toBe(true);
  });

  it('repeats until it is stopped', () => {
    const sim = play({
      timers: [timer('Beat', { seconds: 0.5, repeat: true })],
      counters: [counter('Three', { count: 3 })],
      links: links('Beat.done Three.add', 'Three.done Beat.stop'),
    });
    expect(status(run(sim, 300), 'Three').value).toBe(3);
  });
});

describe('a spawner', () => {
  const slay = (sim) => trigger(sim, 'Nest', 'kill');

  it('sends growing waves once it is started, and signals when the last is dead', () => {
    const sim = play(
      {
        doors,
        switches: [lever('Lever', 2, 1)],
        spawners: [nest('Nest', 7, 1, { count: 2, waves: 2, waveGrowth: 3, waveSeconds: 1 })],
        counters: [counter('Dead', { count: 99 })],
        links: links('Lever.used Nest.start', 'Nest.cleared Gate.open', 'Nest.died Dead.add'),
      },
      ENDS,
    );
    expect(monsters(run(sim, 60))).toHaveLength(0);
    expect(monsters(walk(sim, 2, 1))).toHaveLength(2);
    slay(sim);
    expect(ticksUntil(sim, () => monsters(sim).length > 0)).toBe(60);
    expect(status(sim, 'Nest')).toEqual({ on: true, wave: 2, alive: 5 });
    expect([sim.over, status(sim, 'Gate').open]).toEqual([false, false]);
    slay(sim);
    expect([status(sim, 'Gate').open, status(sim, 'Dead').value]).toEqual([true, 7]);
    expect(run(sim, 1).standing().winner).toBe(0);
  });

  it('replaces none while it is stopped', () => {
    const sim = play({
      timers: [timer('Off', { seconds: 0.1 })],
      spawners: [nest('Nest', 7, 1, { count: 3 })],
      links: links('Off.done Nest.stop'),
    });
    slay(run(sim, 10));
    expect(monsters(run(sim, 900))).toHaveLength(0);
    trigger(sim, 'Nest', 'start');
    expect(monsters(sim)).toHaveLength(3);
  });

  it('is not the end of a level that has an ending, though the player’s death is', () => {
    const spawners = [nest('Nest', 7, 1, { count: 1, respawn: false })];
    const sim = play({ doors, spawners, endings: [ending('Out', 0)] }, ENDS);
    slay(sim);
    expect(run(sim, 30).over).toBe(false);
    trigger(sim, 'You', 'kill');
    expect(run(sim, 2).standing()).toMatchObject({ winner: 1, ending: null });
  });
});

describe('a variant', () => {
  const variants = [variant('Brute', { health: 777, speed: 90, damage: 123 })];

  it('gives its name and stats to a unit, and to those of a spawner', () => {
    const sim = play({
      variants,
      units: [person('Boss', 'monster', 1, 1, { variant: 'Brute', speed: 30 })],
      spawners: [nest('Nest', 7, 1, { count: 1, variant: 'Brute' })],
    });
    expect(monsters(sim)).toMatchObject([
      { variant: 'Brute', maxHealth: 777, speed: 30 },
      { variant: 'Brute', speed: 90 },
    ]);
    ticksUntil(sim, () => sim.observation.events.some(({ type }) => type === 'hit'));
    expect(sim.observation.events.find(({ type }) => type === 'hit').amount).toBe(123);
  });

  it('changes those in play when it is edited', () => {
    const units = [person('Boss', 'monster', 8, 1, { variant: 'Brute' })];
    const sim = arena({ variants, units });
    const after = levelOf({ units, variants: [variant('Brute', { health: 50 })] });
    sim.step([{ type: 'editLevel', edit: levelEdit(levelOf({ variants, units }), after) }]);
    expect(view(sim, 1).maxHealth).toBe(50);
  });
});

describe('an exit', () => {
  const exits = [exit('Stairs', 8, 1, { scene: 'cellar.tmj', entrance: 'UP', requires: 'lamp' })];
  const cellar = levelOf({
    name: 'cellar',
    grid: TWO_ROOMS,
    exits: [exit('Up', 2, 2, { scene: 'hall.tmj' })],
  });

  function leave() {
    const sim = play(
      {
        exits,
        pickups: [item('lamp', 0, 0), { ...item('Coins', 1, 0), kind: 'gold' }],
        zones: [zone('Fire', 6, 1, { effect: 'harm', rate: 1000 })],
      },
      { 'player.healthRegen': 0 },
    );
    expect(walk(sim, 8, 1).over).toBe(false);
    return walk(walk(walk(sim, 1, 0), 0, 0), 8, 1);
  }

  it('ends the match, and takes the player’s state to the entrance of the next', () => {
    const sim = leave();
    expect(sim.standing()).toMatchObject({ ending: 'Stairs', winner: 0 });
    const next = run(arena(arriveIn(cellar, sim.frame().exit), { 'player.healthRegen': 0 }), 30);
    expect([next.over, cellOf(next)]).toEqual([false, [2, 2]]);
    expect(next.observation.itemsOf(1)).toEqual({ lamp: 1 });
    expect(next.observation.gear(1).gold).toBe(10);
    expect(view(next, 1).health).toBeCloseTo(view(sim, 1).health);
    expect(view(next, 1).health).toBeLessThan(view(next, 1).maxHealth);
    expect(walk(walk(next, 0, 0), 2, 2).frame().exit.scene).toBe('hall.tmj');
  });

  it('names the entrances that there are, if its own is not one', () => {
    expect(() => arriveIn(cellar, { ...leave().frame().exit, entrance: 'Upp' })).toThrow(
      'cellar: the entrance is "Upp", but must be one of: Up. Did you mean "Up"?',
    );
  });
});
