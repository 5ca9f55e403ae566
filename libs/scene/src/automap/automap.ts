import type { SceneTransaction } from '../edits/tilesets';
import { regionOfCells } from '../model/cells';
import { cellNoise, weightedChoice } from '../model/chance';
import type { Point } from '../model/plane';
import { Region, type Run } from '../model/region';
import { allLayers } from '../model/tree';
import type { Scene } from '../scene/scene';
import { Canvas } from './canvas';
import { matcherOf, wrap } from './matching';
import type { AutomapRules } from './rule-list';
import type { Output, Rule, RuleMap } from './rule-map';

export interface AutomapOptions {
  /** A rule applies where its input touches these cells. Without it, all over the scene. */
  readonly region?: Region;
  /** The names of the layers that were just drawn on. Only the rule maps that this bears on run. */
  readonly drawnOn?: Iterable<string>;
  /** With the same seed, a rule's chances fall the same way at the same place. */
  readonly seed?: number;
}

export interface AutomapReport {
  /** How many times a rule applied. */
  readonly matches: number;
  /** The names of the layers that their locks kept as they were. */
  readonly locked: readonly string[];
}

/** Runs Tiled's automapping rules on the scene that `tx` edits. */
export function automap(
  tx: SceneTransaction,
  { maps }: Pick<AutomapRules, 'maps'>,
  { region = wholeOf(tx.document), drawnOn, seed = 1 }: AutomapOptions = {},
): AutomapReport {
  const canvas = new Canvas(tx, drawnOn !== undefined);
  const { width, height, infinite } = tx.document.map;
  const drawn = drawnOn && new Set(drawnOn);
  let matches = 0;
  for (const [index, map] of maps.entries()) {
    const isTouched = (name: string) => drawn?.has(name) || canvas.written.has(name);
    if (drawn && !map.inputs.some(({ target }) => isTouched(target))) continue;
    const places = runRuleMap(canvas, map, region, Math.imul(seed, 0x10001) + index);
    matches += places.reduce((sum, { length }) => sum + length, 0);

    // What one rule map has written is looked at by the next.
    if (index === maps.length - 1 || (!infinite && region.size === width * height)) continue;
    const changed = map.rules.flatMap(({ output }, number) => {
      const runs = output.runs();
      return places[number].flatMap((step) =>
        runs.map(([y, from, to]): Run => [y + step.y, from + step.x, to + step.x]),
      );
    });
    region = region.plus(Region.ofRuns(changed));
    if (!infinite) region = region.within({ x: 0, y: 0, width, height });
  }
  return { matches, locked: [...canvas.locked] };
}

/** An infinite map's tiles may be islands far apart, and then it is those, without the sea between. */
function wholeOf(scene: Scene): Region {
  const bounds = scene.bounds();
  if (!scene.map.infinite || bounds.width * bounds.height <= 4096 * 4096)
    return Region.ofRect(bounds);
  const layers = allLayers(scene.map).filter((layer) => layer.type === 'tilelayer');
  return Region.ofRuns(layers.flatMap(({ cells }) => regionOfCells(cells).runs()));
}

/** For each rule, how far from its place in the rule map it was applied, each time. */
function runRuleMap(canvas: Canvas, map: RuleMap, changed: Region, seed: number): Point[][] {
  const { AutomappingRadius: radius, DeleteTiles, MatchInOrder } = map.options;
  const region = changed.grown(radius, radius, radius, radius);
  if (DeleteTiles) {
    const layers = [...new Set(map.inputs.map(({ target }) => canvas.cellsOf(target)))];
    canvas.erase(
      map,
      region.filter((x, y) => layers.some((cells) => cells?.get(x, y))),
    );
  }

  const corners = new Map<string, Run[]>();
  const runs = map.rules.map((rule, number) => {
    const { width, height } = rule.input.bounds;
    const size = `${width} ${height}`;
    if (!corners.has(size)) corners.set(size, cornersIn(canvas.scene, map, rule, region));
    return new RuleRun(
      canvas,
      map,
      rule,
      corners.get(size) ?? [],
      Math.imul(seed, 0x9e37) + 2 * number,
    );
  });
  if (MatchInOrder) {
    for (const run of runs) run.search((x, y) => run.apply(x, y));
  } else {
    const found = runs.map((run) => {
      const places: Point[] = [];
      run.search((x, y) => void places.push({ x, y }));
      return places;
    });
    runs.forEach((run, number) => found[number].forEach(({ x, y }) => run.apply(x, y)));
  }
  return runs.map(({ applied }) => applied);
}

/** Where the top left corner of a rule's input can be, for that input to touch a region. */
function cornersIn({ map }: Scene, { options }: RuleMap, rule: Rule, region: Region): Run[] {
  const [across, down] = [rule.input.bounds.width - 1, rule.input.bounds.height - 1];
  const corners = region.grown(across, down, 0, 0);
  const inside = { x: 0, y: 0, width: map.width - across, height: map.height - down };
  return (options.MatchOutsideMap || map.infinite ? corners : corners.within(inside)).runs();
}

/** One rule's go over a region. */
class RuleRun {
  readonly applied: Point[] = [];
  /** The cells that its outputs have taken, if they may not overlap. */
  readonly #taken = new Set<string>();

  constructor(
    private readonly canvas: Canvas,
    private readonly map: RuleMap,
    private readonly rule: Rule,
    private readonly corners: readonly Run[],
    private readonly seed: number,
  ) {}

  /** `found` returns true if it has changed the scene. */
  search(found: (x: number, y: number) => boolean | undefined): void {
    const { canvas, map, rule, seed } = this;
    const { ModX, ModY, OffsetX, OffsetY, Probability } = rule.options;
    const afresh = () => matcherOf(canvas.scene, map, rule, canvas.cellsOf);
    let matches = rule.always.length + rule.choices.length > 0 ? afresh() : undefined;
    for (const [y, from, to] of this.corners) {
      if (wrap(y - OffsetY, ModY) !== 0) continue;
      for (let x = from + wrap(OffsetX - from, ModX); matches && x < to; x += ModX) {
        if (matches(x, y) && cellNoise(seed, x, y) < Probability && found(x, y)) matches = afresh();
      }
    }
  }

  /** False if its output would overlap an earlier one, and may not. */
  apply(x: number, y: number): boolean {
    const { input, always, choices, options } = this.rule;
    const step = { x: x - input.bounds.x, y: y - input.bounds.y };
    const roll = cellNoise(this.seed + 1, x, y);
    const outputs =
      choices.length > 0 ? [...always, ...weightedChoice(choices, roll).outputs] : always;
    if (options.NoOverlappingOutput && !this.#take(outputs, step)) return false;
    for (const output of outputs) this.canvas.write(this.map, output, step, options.IgnoreLock);
    this.applied.push(step);
    return true;
  }

  #take(outputs: readonly Output[], step: Point): boolean {
    const keys = outputs.flatMap(({ from, covers }) =>
      covers.map(({ x, y }) => `${x + step.x} ${y + step.y} ${from.layer.type} ${from.target}`),
    );
    if (keys.some((key) => this.#taken.has(key))) return false;
    for (const key of keys) this.#taken.add(key);
    return true;
  }
}
