import { gidOfLike } from '../edits/tilesets';
import { CHUNK_SIZE, type Cells, type Chunk } from '../model/cells';
import { gidFlags, toggleFlags } from '../model/gid';
import type { Scene } from '../scene/scene';
import type { Condition } from './conditions';
import type { Rule, RuleMap } from './rule-map';

/** A condition in the gids of the scene that it is tried on. */
interface Test extends Pick<Condition, 'target' | 'dx' | 'dy'> {
  readonly gids: ReadonlySet<number>;
  /** Whether the cell must hold one of `gids`, or else none of them. */
  readonly wants: boolean;
}

/** By a scene's list of tilesets, which is replaced whenever its gids may have changed meaning. */
const compiled = new WeakMap<Scene['tilesets'], WeakMap<Rule, Test[][]>>();

function testsOf(scene: Scene, map: RuleMap, rule: Rule): Test[][] {
  const known = compiled.get(scene.tilesets) ?? new WeakMap<Rule, Test[][]>();
  compiled.set(scene.tilesets, known);
  const inScene = (gid: number) => {
    const tile = map.scene.tile(gid);
    const own = tile && gidOfLike(scene, tile);
    return gid === 0 ? [0] : own ? [toggleFlags(own, gidFlags(gid))] : [];
  };
  const testOf = ({ anyOf, noneOf, ...place }: Condition): Test => {
    const unwanted = new Set(noneOf.flatMap(inScene));
    if (anyOf.length === 0) return { ...place, gids: unwanted, wants: false };
    const gids = new Set(anyOf.flatMap(inScene).filter((gid) => !unwanted.has(gid)));
    return { ...place, gids, wants: true };
  };
  // Most cells fail a test for certain tiles, so those go first.
  const isLoose = ({ gids, wants }: Test) => Number(!wants || gids.has(0));
  const tests =
    known.get(rule) ??
    rule.alternatives
      .map((conditions) => conditions.map(testOf).sort((a, b) => isLoose(a) - isLoose(b)))
      .filter((all) => all.every(({ gids, wants }) => !wants || gids.size > 0));
  known.set(rule, tests);
  return tests;
}

export const wrap = (value: number, period: number) => ((value % period) + period) % period;

/** One test on one layer. It remembers the last chunk and gid, since neighbours mostly share them. */
class Probe {
  private chunk: Chunk | undefined;
  private chunkX = NaN;
  private chunkY = NaN;
  private lastGid = -1;
  private passed = false;

  constructor(
    private readonly test: Test,
    private readonly cells: Cells | undefined,
    /** Brings a column or a row from beyond the map's border into the map. */
    private readonly border?: { x(at: number): number; y(at: number): number },
  ) {}

  holdsAt(left: number, top: number): boolean {
    const { test, border } = this;
    const x = border ? border.x(left + test.dx) : left + test.dx;
    const y = border ? border.y(top + test.dy) : top + test.dy;
    const chunkX = x & -CHUNK_SIZE;
    const chunkY = y & -CHUNK_SIZE;
    if (chunkX !== this.chunkX || chunkY !== this.chunkY) {
      this.chunk = this.cells?.chunkAt(x, y);
      this.chunkX = chunkX;
      this.chunkY = chunkY;
    }
    const gid = this.chunk ? this.chunk.gids[(y - chunkY) * CHUNK_SIZE + x - chunkX] : 0;
    if (gid !== this.lastGid) {
      this.passed = test.gids.has(gid) === test.wants;
      this.lastGid = gid;
    }
    return this.passed;
  }
}

/**
 * Tells whether a rule's input matches with its top left corner on a cell. It holds only until the
 * scene changes. Undefined if the rule cannot match anywhere.
 */
export function matcherOf(
  scene: Scene,
  map: RuleMap,
  rule: Rule,
  cellsOf: (name: string) => Cells | undefined,
): ((x: number, y: number) => boolean) | undefined {
  const { width, height, infinite } = scene.map;
  const { WrapBorder, OverflowBorder } = map.options;
  const inward = (size: number) => (at: number) =>
    WrapBorder ? wrap(at, size) : Math.max(0, Math.min(at, size - 1));
  const border =
    !infinite && (WrapBorder || OverflowBorder)
      ? { x: inward(width), y: inward(height) }
      : undefined;
  const alternatives = testsOf(scene, map, rule).map((tests) =>
    tests.map((test) => new Probe(test, cellsOf(test.target), border)),
  );
  if (alternatives.length === 0) return undefined;
  return (x, y) => {
    for (const probes of alternatives) {
      let held = 0;
      while (held < probes.length && probes[held].holdsAt(x, y)) held++;
      if (held === probes.length) return true;
    }
    return false;
  };
}
