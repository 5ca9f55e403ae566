/** Far above real maps. A file past one of these is refused before memory is spent on it. */
export const LIMITS = {
  fileBytes: 256 << 20,
  /** Of XML elements, or of JSON arrays and objects. */
  nesting: 256,
  /** XML elements other than tile data, or JSON arrays and objects. */
  nodes: 1_000_000,
  groupDepth: 64,
  /** Cells along one side of a finite map. */
  side: 65_536,
  layerCells: 4096 * 4096,
  /** Over all of a map's layers. */
  mapCells: 2048 * 2048 * 32,
  /** Over the grids of all of a level's floors. */
  floorCells: 4096 * 4096 * 2,
  tilesetTiles: 1 << 20,
  classDepth: 32,
  /** Of one class, counting those of the classes that it holds. */
  classMembers: 10_000,
  instanceDepth: 16,
  instances: 10_000,
  /** Over all of a scene's instances, whose tiles are held to `mapCells` too. */
  instancedObjects: 500_000,
  /** Lines that name a file, over all of the lists of automapping rules that one map follows. */
  ruleFiles: 10_000,
  /** Tiles in one map of automapping rules. */
  ruleTiles: 1_000_000,
  automapRadius: 1000,
  /** Of matching all of a world's patterns, and how many more each file in its folder allows. */
  patternSteps: 10_000_000,
  patternStepsPerFile: 5_000,
} as const;
