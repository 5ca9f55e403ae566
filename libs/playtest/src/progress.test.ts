import { Match } from '@isorama/match';
import { arriveIn, resolveConfig } from '@isorama/packs';
import { describe, expect, it } from 'vitest';
import { bruteForce } from '../../progress/src/brute-force.testkit';
import { dungeon } from '../../progress/src/dungeons.testkit';
import * as kit from '../../progress/src/levels.testkit';
import { addMatch, createTally, heatmapOf, playJob, summarize } from './index';

const {
  counter,
  door,
  ending,
  exit,
  goal,
  item,
  lever,
  links,
  nest,
  person,
  roomsInRow,
  timer,
  zone,
} = kit;

/** How a match ends, with each signal in it and all that its survivor said it was after. */
function watch(level, ticks = 3000) {
  const match = new Match({ level });
  const [[, bot]] = match.controllers();
  const { observation } = match.sim;
  const [signals, aims] = [[], new Set()];
  while (!match.over && match.tick < ticks && !bot.gaveUp()) {
    match.step();
    aims.add(bot.report(observation).fields['Heading for']);
    for (const { type, node, name } of observation.events)
      if (type === 'signal') signals.push(`${node}.${name}`);
  }
  return { ...match.result(), signals, aims: [...aims], why: bot.gaveUp()?.why };
}

const vault = (keyX) =>
  roomsInRow(2, {
    doors: [door('Vault', 3, 1, { key: 'red' })],
    pickups: [item('red', keyX, 0)],
    zones: [goal(6, 0)],
  });

describe('the survivor', () => {
  it('fetches the key, opens its door, and says what it is after', () => {
    const { winner, aims } = watch(vault(1));
    expect(winner).toBe(0);
    expect(aims.slice(0, 2)).toEqual(['the key "red"', 'the door "Vault"']);
  });

  it('gives up when nothing is left to try, and says why', () => {
    expect(watch(vault(5)).why).toMatch(
      /the key "red" is behind the door "Vault", which needs the key "red"/,
    );
  });

  it('uses a switch as often as a counter needs, and clears waves', () => {
    const level = roomsInRow(2, {
      ...{
        doors: [door('Gate', 3, 1)],
        switches: [lever('Crank', 1, 0)],
        counters: [counter('Turns', { count: 5 })],
      },
      ...{ spawners: [nest('Nest', 5, 1, { count: 2, waves: 2 })], endings: [ending('Win', 0)] },
      links: links(
        'Crank.used Turns.add',
        'Turns.done Gate.open',
        'Gate.opened Nest.start',
        'Nest.cleared Win.reach',
      ),
    });
    expect(watch(level).ending).toBe('Win');
  });

  it('walks round a switch that would undo its work, and a zone that would be its end', () => {
    const level = roomsInRow(3, {
      ...{
        doors: [door('Gate', 7, 1, { open: true })],
        switches: [lever('Lever', 1, 1, { once: true })],
      },
      ...{ zones: [zone('Pit', 5, 1), goal(10, 1)], endings: [ending('Fallen', 1)] },
      links: links('Lever.used Gate.close', 'Pit.entered Fallen.reach'),
    });
    expect(watch(level)).toMatchObject({ winner: 0, signals: [] });
  });

  it('is back through a timed door before that shuts', () => {
    const level = roomsInRow(12, {
      doors: [door('Gate', 7, 1), door('Out', 3, 1)],
      ...{
        switches: [lever('Lever', 5, 0)],
        timers: [timer('Clock', { seconds: 6 }), timer('Dawn', { seconds: 12 })],
      },
      zones: [goal(0, 0)],
      links: links(
        'Lever.used Gate.open',
        'Gate.opened Clock.start',
        'Clock.done Gate.close',
        'Dawn.done Out.open',
      ),
    });
    const { winner, signals } = watch({ ...level, units: [person('You', 'survivor', 5, 2)] });
    expect(signals).toContain('Gate.closed');
    expect(winner).toBe(0);
  });

  it('does not go back by the exit that it came by', () => {
    const exits = [exit('Back', 0, 0, { scene: 'a.tmj' }), exit('On', 26, 2, { scene: 'c.tmj' })];
    const level = roomsInRow(7, { exits, labels: [{ key: 'Hall', name: 'Hall', x: 1.5, y: 0.5 }] });
    const carried = { role: 'survivor', health: 1, items: {}, kept: {} };
    for (const entrance of ['Back', 'Hall'])
      expect(watch(arriveIn(level, { scene: '', entrance, carried })).exit.scene).toBe('c.tmj');
  });

  it('finds its way into an exit that is a thin strip by the wall', () => {
    const area = { x: 6.6, y: 0, width: 0.4, height: 3 };
    const level = roomsInRow(2, { exits: [exit('Out', 6, 1, { scene: 'b.tmj', area })] });
    expect(watch(level).ending).toBe('Out');
  });

  it('walks its route', () => {
    const routes = [
      kit.route('Beat', [
        [0, 0],
        [6, 2],
        [1, 2],
      ]),
    ];
    const level = roomsInRow(2, {
      routes,
      timers: [timer('Lap')],
      links: links('Beat.finished Lap.start'),
    });
    level.units[0].route = 'Beat';
    expect(
      watch(level, 800).signals.filter((one) => one === 'Beat.finished').length,
    ).toBeGreaterThan(1);
  });

  it('plays on alike from a snapshot', () => {
    const match = new Match({ level: dungeon(3) });
    match.run(200);
    const saved = structuredClone(match.snapshot());
    const { hash } = match.run(900);
    match.restore(saved);
    expect(match.run(900).hash).toBe(hash);
  });

  it('finishes the generated dungeons that can be finished, and gives up on the rest', () => {
    for (let seed = 1; seed <= 20; seed++) {
      const level = dungeon(seed);
      const truth = bruteForce(level, 150);
      const { progress } = truth ? playJob({ level, config: {}, seed, ticks: 20_000 }) : {};
      if (truth)
        expect([progress.finished, !progress.gaveUp], level.name).toEqual([
          truth.canFinish,
          truth.canFinish,
        ]);
    }
  });
});

describe('a playtest of a dungeon', () => {
  function playtest(level) {
    const tally = createTally();
    for (let seed = 1; seed <= 3; seed++)
      addMatch(tally, playJob({ level, config: {}, seed, ticks: 36_000 }));
    return { tally, summary: summarize(tally, level, resolveConfig()) };
  }

  it('has the share that finish, and the time to each key and door', () => {
    const level = { ...vault(1), pickups: [] };
    level.units.push(person('Boss', 'monster', 2, 0, { carries: 'Red' }));
    const { finishRate, milestones } = playtest(level).summary.progress;
    expect(finishRate.value).toBe(1);
    expect(milestones.map(({ title, rate }) => [title, rate.value])).toEqual([
      ['Item “red”', 1],
      ['Door “Vault”', 1],
    ]);
    const [key, gate] = milestones.map(({ seconds }) => seconds);
    expect(key.low <= key.value && key.value <= key.high && key.value < gate.value).toBe(true);
  });

  it('ends a match that has been given up, and says where and why', () => {
    const { tally, summary } = playtest(vault(5));
    expect(Math.max(...tally.ticks)).toBeLessThan(600);
    expect(summary.endings.find(({ title }) => title === 'Gave up').count).toBe(3);
    expect(summary.progress.givingUp).toMatchObject([
      { matches: 3, seed: 1, text: expect.stringContaining('"Vault"') },
    ]);
    expect(heatmapOf(tally, vault(5), 'gaveUp').spots[0].at.x).toBeLessThan(3);
  });
});
