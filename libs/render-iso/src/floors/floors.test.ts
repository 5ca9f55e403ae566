import type { Point, Rect } from '@isorama/scene';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Composition } from '../composition';
import { frameWith, type TestUnit } from '../match/frames.testkit';
import {
  above,
  colorAt,
  COLORS,
  differences,
  floor,
  GIDS,
  mapText,
  node,
  objectLayer,
  openMap,
  pictureOf,
  propertyList,
  show,
  showLayers,
  storey,
  tileLayer,
  wallAt,
} from '../pictures/blocks.testkit';
import { channelsOf } from '../sprites/color';
import { SpriteList } from '../sprites/sprite-list';
import { viewOf } from '../sprites/views';
import { Camera } from '../stage/camera';

const RISE = 64;
/** In world pixels from a figure's feet. */
const [CHEST, HEAD] = [22, 34];

const filled = ({ x, y, width, height }: Rect, gid: number) =>
  tileLayer((cx, cy) => (cx >= x && cx < x + width && cy >= y && cy < y + height ? gid : 0));
const DECK = { x: 2, y: 2, width: 3, height: 3 };
const deck = (rise = RISE, more = {}) => storey(1, rise, [filled(DECK, GIDS.sand)], more);
const UNDER = { x: 2.5, y: 2.5, elevation: 0 };
const ON = { x: 3.5, y: 3.5, elevation: 1 };

/** The colour at a height over a unit's place on the ground, or `figure` where the unit shows. */
async function seenAt(composition: Composition, unit: TestUnit, rise: number) {
  const point = above(composition, unit, rise);
  composition.frame = frameWith([]);
  const without = await colorAt(composition, point);
  composition.frame = frameWith([unit]);
  const color = await colorAt(composition, point);
  if (color !== without) return 'figure';
  return Object.entries(COLORS).find(([, value]) => value === color)?.[0];
}

describe('a figure', () => {
  test('under a deck is hidden by it, and shows beneath its edge', async () => {
    const composition = await showLayers([floor(), deck()]);
    expect(await seenAt(composition, UNDER, HEAD)).toBe('sand');
    expect(await seenAt(composition, { x: 4.5, y: 4.5, elevation: 0 }, CHEST)).toBe('figure');
  });

  test('on a deck is over it, at its height', async () => {
    const composition = await showLayers([floor(), deck()]);
    expect(await seenAt(composition, ON, RISE + 3)).toBe('figure');
    expect(await seenAt(composition, ON, RISE + CHEST)).toBe('figure');
    expect(await seenAt(composition, ON, CHEST)).toBe('sand');
  });

  test('behind a deck is covered by it', async () => {
    const composition = await showLayers([floor(), deck()]);
    expect(await seenAt(composition, { x: 1.5, y: 1.5, elevation: 0 }, CHEST)).toBe('sand');
  });

  test('before a low platform keeps its head, and one under it does not poke through', async () => {
    const composition = await showLayers([floor(), deck(16)]);
    expect(await seenAt(composition, { x: 5.2, y: 3.5, elevation: 0 }, HEAD)).toBe('figure');
    expect(await seenAt(composition, { x: 4.5, y: 3.5, elevation: 0 }, HEAD)).toBe('sand');
  });

  test('is over the sides of a platform whose tiles hang from the upper floor', async () => {
    const hanging = { ...filled(DECK, GIDS.wall), offsety: 0 };
    const text = mapText([floor(), storey(1, RISE, [hanging])]).replace(
      '"name":"blocks"',
      `"name":"blocks","tileoffset":{"x":0,"y":${RISE}}`,
    );
    const composition = show(await openMap(text));
    expect(await seenAt(composition, { x: 5.3, y: 3.5, elevation: 0 }, CHEST)).toBe('figure');
    expect(await seenAt(composition, { x: 1.7, y: 2.5, elevation: 0 }, CHEST)).toBe('wall');
  });

  test('upstairs is behind a tall wall that stands before it on the ground', async () => {
    const edge = { x: 4.7, y: 4.7, elevation: 1 };
    const composition = await showLayers([floor(), wallAt({ x: 5, y: 5 }), deck(16)]);
    expect(await seenAt(composition, edge, 16 + CHEST)).toBe('wall');
  });

  test('shows wherever no deck lies between it and the eye', async () => {
    const place = fc.integer({ min: 5, max: 75 }).map((tenths) => tenths / 10 + 0.03);
    const cells = fc.array(fc.boolean(), { minLength: 64, maxLength: 64 });
    const rises = fc.constantFrom(12, 28, 48, 64);
    await fc.assert(
      fc.asyncProperty(cells, rises, place, place, async (has, rise, x, y) => {
        const covers = (at: Point) =>
          Math.max(at.x, at.y) < 8 && Math.min(at.x, at.y) >= 0 && has[(at.y | 0) * 8 + (at.x | 0)];
        const tiles = tileLayer((x, y) => (covers({ x, y }) ? GIDS.sand : 0));
        const composition = await showLayers([floor(), storey(1, rise, [tiles])]);
        for (const height of [CHEST, HEAD]) {
          const ahead = (rise - height) / 32;
          const met = [-0.05, 0.05].flatMap((dx) =>
            [-0.05, 0.05].map((dy) => covers({ x: x + ahead + dx, y: y + ahead + dy })),
          );
          if (new Set(met).size > 1) continue;
          const isHidden = met[0] && (height < rise || covers({ x, y }));
          const seen = await seenAt(composition, { x, y, elevation: 0 }, height);
          expect(seen).toBe(isHidden ? 'sand' : 'figure');
        }
      }),
      { numRuns: 60 },
    );
  });

  test('that a floor cuts in two is drawn exactly as a whole one', async () => {
    const area = { x: 330, y: 140, width: 60, height: 70 };
    const pictures = [[floor()], [floor(), storey(1, 20, [wallAt({ x: 4, y: 0 })])]].map(
      async (layers) => {
        const composition = await showLayers(layers);
        composition.frame = frameWith([{ x: 7.5, y: 4.5, look: 'soldier' }]);
        return pictureOf(composition, { ...area, y: 0, height: 220 }, 2);
      },
    );
    const [whole, cut] = await Promise.all(pictures);
    for (const { pixels, width } of [whole, cut]) pixels.fill(0, 0, area.y * 2 * width);
    expect(new Set(cut.pixels).size).toBeGreaterThan(50);
    expect(differences(whole, cut)).toBe(0);
  });
});

describe('on stairs', () => {
  const ends = (low: Point, high: Point) => [
    objectLayer([node(1, 'Stairs', low, [{ name: 'to', type: 'object', value: 2 }])]),
    storey(1, RISE, [filled(DECK, GIDS.sand), objectLayer([node(2, 'Stairs', high)])]),
  ];
  const [LOW, HIGH] = [
    { x: 7.5, y: 3.5 },
    { x: 4.5, y: 3.5 },
  ];
  const art = filled({ x: 5, y: 3, width: 3, height: 1 }, GIDS.back);
  const stairs = () => showLayers([floor(), art, ...ends(LOW, HIGH)]);

  test('a figure rises smoothly, over their art all the way', async () => {
    const composition = await stairs();
    for (let share = 0; share <= 1; share += 1 / 32) {
      const climber = { x: LOW.x - 3 * share, y: LOW.y, elevation: share };
      for (const height of [8, CHEST, HEAD])
        expect(await seenAt(composition, climber, share * RISE + height), `${share}`).toBe(
          'figure',
        );
    }
  });

  test('a figure is drawn between two ticks, half-way up', async () => {
    const composition = await stairs();
    composition.frame = frameWith([{ x: 6, y: 3.5, elevation: 0.5 }]);
    const still = await pictureOf(composition);
    composition.frame = frameWith([
      { x: 5.25, lastX: 6.75, y: 3.5, elevation: 0.75, lastElevation: 0.25 },
    ]);
    composition.fraction = 0.5;
    expect(differences(still, await pictureOf(composition))).toBe(0);
  });

  test('a wall before them still hides a climber', async () => {
    const composition = await showLayers([
      floor(),
      art,
      wallAt({ x: 6, y: 4 }),
      ...ends(LOW, HIGH),
    ]);
    expect(await seenAt(composition, { x: 6.1, y: 3.5, elevation: 0.4 }, 0.4 * RISE + 8)).toBe(
      'wall',
    );
  });

  test('a point gives the nearer end', async () => {
    const composition = await stairs();
    const at = (share: number) =>
      composition.placeAt(above(composition, { x: LOW.x - 3 * share, y: LOW.y }, share * RISE));
    expect([at(0.3), at(0.7)]).toEqual([LOW, { ...HIGH, floor: 1 }]);
  });
});

describe('around the followed unit', () => {
  const FAR = { x: 7, y: 0, width: 1, height: 1 };
  const town = () =>
    showLayers([
      floor(),
      storey(1, RISE, [filled(DECK, GIDS.sand), filled(FAR, GIDS.sand)]),
      storey(2, 2 * RISE, [filled({ x: 4, y: 2, width: 1, height: 1 }, GIDS.back)]),
    ]);
  const sights = async (composition: Composition) => ({
    deck:
      (await colorAt(composition, above(composition, { x: 2.5, y: 4.5 }, RISE))) === COLORS.sand,
    roof:
      (await colorAt(composition, above(composition, { x: 4.5, y: 2.5 }, 2 * RISE + 30))) ===
      COLORS.back,
    far: (await colorAt(composition, above(composition, { x: 7.5, y: 0.5 }, RISE))) === COLORS.sand,
  });

  test.each([
    ['under it', { x: 4.5, y: 4.5, elevation: 0 }, { deck: false, roof: false, far: true }],
    ['behind it', { x: 1.5, y: 1.5, elevation: 0 }, { deck: false, roof: false, far: true }],
    ['before it', { x: 5.5, y: 3.5, elevation: 0 }, { deck: true, roof: true, far: true }],
    ['on it', { x: 4.5, y: 4.5, elevation: 1 }, { deck: true, roof: true, far: true }],
    ['under its roof', { x: 4.5, y: 2.5, elevation: 1 }, { deck: true, roof: false, far: true }],
  ])('a deck is cut away only where it is in the way: %s', async (_, unit, expected) => {
    const composition = await town();
    composition.frame = frameWith([unit], { player: 1 });
    expect(await sights(composition)).toEqual(expected);
  });

  test('units and their bars go with their deck, and a click goes through it', async () => {
    const composition = await town();
    composition.frame = frameWith([UNDER], { player: 1 });
    const alone = await pictureOf(composition);
    composition.frame = frameWith([UNDER, { ...ON, health: 0.5 }], { player: 1 });
    expect(differences(alone, await pictureOf(composition))).toBe(0);
    expect(composition.placeAt(above(composition, ON, RISE))).toEqual({ x: 1.5, y: 1.5 });

    composition.options.cutAway = false;
    expect(await sights(composition)).toEqual({ deck: true, roof: true, far: true });
    expect(composition.placeAt(above(composition, ON, RISE))).toEqual({ x: 3.5, y: 3.5, floor: 1 });
  });

  test('a deck fades by the clock, and asks to be drawn until it has', async () => {
    const composition = await town();
    const view = viewOf(composition.bounds(), 1);
    const draw = (timeMs: number) => ({
      isMoving: composition.compose(new SpriteList(), { view, timeMs }) === -Infinity,
      opacity: composition.stack?.opacityAt(1, 3, 3),
    });
    composition.frame = frameWith([{ x: 7.5, y: 7.5 }], { player: 1 });
    await pictureOf(composition);
    draw(1000);
    composition.frame = frameWith([UNDER], { player: 1 });
    expect([1045, 1090, 1135, 1180].map(draw)).toEqual(
      [0.75, 0.5, 0.25, 0].map((opacity) => ({ opacity, isMoving: opacity > 0 })),
    );
  });

  test('a wall fades while it hides the unit, on a map with one floor only if asked', async () => {
    const [wall, behind] = [
      { x: 6, y: 6 },
      { x: 5.8, y: 5.8 },
    ];
    const isFaded = async (composition: Composition, unit: Point) => {
      composition.frame = frameWith([unit], { player: 1 });
      return (
        (await colorAt(composition, above(composition, { x: 6.5, y: 6.5 }, 60))) !== COLORS.wall
      );
    };
    const tall = await showLayers([floor(), wallAt(wall), deck()]);
    expect([await isFaded(tall, behind), await isFaded(tall, { x: 7.2, y: 7.2 })]).toEqual([
      true,
      false,
    ]);
    tall.options.fadeWalls = false;
    expect(await isFaded(tall, behind)).toBe(false);

    const flat = await showLayers([floor(), wallAt(wall)]);
    expect(await isFaded(flat, behind)).toBe(false);
    flat.options.fadeWalls = true;
    expect(await isFaded(flat, behind)).toBe(true);
  });
});

describe('the floors that show', () => {
  const onDeck = (composition: Composition) => colorAt(composition, above(composition, ON, RISE));

  test('a hidden floor shows in a match, and while it is edited', async () => {
    const composition = await showLayers([floor(), deck(RISE, { visible: false })]);
    expect(await onDeck(composition)).toBe(COLORS.grass);
    composition.options.floor = 1;
    expect(await onDeck(composition)).toBe(COLORS.sand);
    composition.options.floor = undefined;
    composition.frame = frameWith([]);
    expect(await onDeck(composition)).toBe(COLORS.sand);
  });

  test('floors over the chosen one are hidden, and those under it dimmed', async () => {
    const composition = await showLayers([floor(), deck()]);
    composition.options.floor = 0;
    expect(await onDeck(composition)).toBe(COLORS.grass);
    expect(await seenAt(composition, ON, RISE + CHEST)).toBe('grass');
    composition.options.floor = 1;
    const [, green, , alpha] = channelsOf(
      await colorAt(composition, above(composition, { x: 7, y: 7 })),
    );
    expect([green < 100, alpha]).toEqual([true, 255]);
  });

  test('they follow edits', async () => {
    const composition = await showLayers([floor(), deck()]);
    const point = above(composition, ON, RISE);
    expect(composition.placeAt(point).floor).toBe(1);
    composition.scene?.edit('Erase', (tx) => tx.setCell(30, 3, 3, 0));
    expect(composition.placeAt(point).floor).toBe(undefined);
  });

  test('an instance brings its own floors', async () => {
    const hut = mapText([
      tileLayer(() => 0, {}, 3),
      storey(1, RISE, [tileLayer(() => GIDS.sand, {}, 3)]),
    ]);
    const instance = node(9, 'Instance', { x: 2, y: 2 }, propertyList({ scene: 'hut.tmj' }));
    const composition = show(
      await openMap(mapText([floor(), objectLayer([instance])]), { 'hut.tmj': hut }),
    );
    expect(await seenAt(composition, UNDER, HEAD)).toBe('sand');
    expect(await seenAt(composition, ON, RISE + CHEST)).toBe('figure');
    composition.frame = frameWith([UNDER], { player: 1 });
    expect(await onDeck(composition)).not.toBe(COLORS.sand);
  });
});

test('pickups, shots, effects and shapes are at the height of their floor', async () => {
  const withAll = async (composition: Composition, floor: number) => {
    const at = { x: 3.5, y: 3.5, floor };
    composition.shapes = [{ shape: 'path', color: '#ff00ff', points: [at, { ...at, x: 4.2 }] }];
    composition.frame = frameWith([{ ...at, y: 3, elevation: floor, health: 0.5 }], {
      pickups: [{ id: 7, kind: 'gold', ...at }],
      projectiles: [{ ...at, from: { x: 3, y: 3 }, step: { x: 0.1, y: 0 }, team: 0 }],
      effects: [{ ...at, shape: 'circle', radius: 0.8, team: 0, age: 0.2 }],
    });
    const { x, y } = above(composition, at, floor * RISE);
    return pictureOf(composition, { x: x - 50, y: y - 70, width: 100, height: 100 });
  };
  const sand = tileLayer(() => GIDS.sand);
  const low = await withAll(await showLayers([sand]), 0);
  const high = await withAll(await showLayers([floor(), storey(1, RISE, [sand])]), 1);
  expect(differences(low, high, 2)).toBe(0);
});

test('a shot that leaves its floor is drawn on its slope', async () => {
  const composition = await showLayers([floor(), deck()]);
  const flight = { id: 1, team: 0, from: { x: 4.5, y: 3.5, floor: 1 }, step: { x: 0.1, y: 0 } };
  composition.frame = frameWith([], { projectiles: [{ ...flight, x: 6, y: 3.5, elevation: 0.5 }] });
  const at = (rise: number) =>
    colorAt(composition, above(composition, { x: 6, y: 3.5 }, CHEST + rise));
  const [low, halfWay] = [await at(0), await at(RISE / 2)];
  expect([low, Math.min(...channelsOf(halfWay)) > 200]).toEqual([COLORS.grass, true]);
});

test('a unit is aimed at on its own floor, whatever lies behind it', async () => {
  const composition = await showLayers([floor(), deck()]);
  composition.frame = frameWith([{ x: 2.25, y: 2.25, elevation: 1 }]);
  await pictureOf(composition);
  const chest = above(composition, { x: 2.25, y: 2.25 }, RISE + CHEST);
  expect(composition.placeAt(chest).floor).toBe(undefined);
  expect(composition.aimAt(chest)).toEqual({ x: 2.25, y: 2.25, floor: 1 });
});

test('a camera converts points of any floor, and between two', async () => {
  const camera = new Camera(await showLayers([floor(), deck(), storey(3, 3 * RISE + 20, [])]));
  camera.resize(400, 300);
  camera.set({ zoom: 2 });
  expect([0, 0.25, 1, 2, 3, 9].map((at) => -camera.offsetOf(at).y + 0)).toEqual([
    0, 16, 64, 138, 212, 212,
  ]);
  const tile = { x: 3, y: 5, floor: 1 };
  expect(camera.tileToScreen(tile).y).toBe(camera.tileToScreen({ x: 3, y: 5 }).y - 2 * RISE);
  expect(camera.screenToTile(camera.tileToScreen(tile), 1)).toEqual(tile);
});
