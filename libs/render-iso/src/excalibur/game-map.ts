import type { Floors, NavGrid } from '@isorama/nav';
import {
  allObjects,
  findWalls,
  floorOfObject,
  floorsInPlay,
  isRemoved,
  isSettingsFile,
  objectAnchor,
  objectOutline,
  placementsOf,
  Project,
  stairsOf,
  type FileSource,
  type Placement,
  type Point,
  type Scene,
  type SceneObject,
} from '@isorama/scene';
import { floorsOf } from '@isorama/sim-core/floors';
import { pointOn, type TilePoint } from '@isorama/sim-core/level';
import { vec, type Vector } from 'excalibur';
import { Heights } from '../floors/heights';
import { ImageStore } from '../image-store';

export interface OpenOptions {
  /** Where files come from. By default they are fetched, and the path is a URL. */
  files?: FileSource;
  /**
   * The URL or path of the project's `isorama.json` or `.tiled-project`, or false if it has neither.
   * By default an `isorama.json` is sought beside the scene, and then in each folder above.
   */
  project?: string | false;
}

export interface OpenedScene {
  document: Scene;
  images: ImageStore;
}

export async function openForGame(
  url: string,
  { files, project }: OpenOptions,
): Promise<OpenedScene> {
  const base = files ? undefined : new URL(url, document.baseURI);
  const source = files ?? fetchedFiles(base);
  const pathOf = (named: string) =>
    base ? decodeURIComponent(new URL(named, document.baseURI).pathname) : named;
  const settings = project === undefined ? undefined : project ? [pathOf(project)] : [];
  const opener = new Project(source, { settings, codecsOnDemand: true });
  const scene = await opener.openScene(pathOf(url));
  const images = new ImageStore(async (path) => new Blob([(await source.read(path)).slice()]));
  images.onProblem = (message) => console.warn(message);
  for (const { message } of scene.problems) console.warn(message);
  return { document: scene, images };
}

function fetchedFiles(base?: URL): FileSource {
  return {
    async read(path) {
      const response = await fetch(
        new URL(path.split('/').map(encodeURIComponent).join('/'), base),
      );
      if (!response.ok) throw new Error(`the server answered ${response.status}`);
      // Development servers answer with the game's own page for a file that they do not have.
      const isPage = response.headers.get('Content-Type')?.startsWith('text/html');
      const isGuess = isSettingsFile(path) || /\.([jt]s|json)$/.test(path);
      if (isPage && isGuess) throw new Error('there is no such file');
      return new Uint8Array(await response.arrayBuffer());
    },
  };
}

/** An object of the scene, or of an instance in it. */
export interface MapNode {
  object: SceneObject;
  /** Where it stands, in tiles, with its `floor` unless that is 0. */
  tile: TilePoint;
  /** The same place in the game's world. */
  pos: Vector;
  /** The points of its polyline or polygon, or the outline of any other shape, in the game's world. */
  points: Vector[];
  /** The same points in tiles. */
  tilePoints: TilePoint[];
}

/** What a game needs to know of a scene, whichever renderer draws it. */
export class GameMap {
  #heights?: { heights: Heights; version: number };
  #floors?: { floors: Floors; version: number };

  constructor(
    readonly document: Scene,
    /** The point of Tiled's picture that is the origin of the game's world. */
    protected readonly origin: Point = { x: 0, y: 0 },
  ) {}

  /** Open, slow and solid cells, one for each tile of floor 0. An edit to the document gives a new grid. */
  get nav(): NavGrid {
    return this.floors.grid(0);
  }

  /** The grids of all floors, with the stairs between them. An edit gives new ones. */
  get floors(): Floors {
    const { document } = this;
    if (this.#floors?.version !== document.version) {
      const stairs = stairsOf(placementsOf(document));
      const floors = floorsOf({ ...findWalls(document), stairs });
      this.#floors = { floors, version: document.version };
    }
    return this.#floors.floors;
  }

  /** (0, 0) is the top corner of tile 0,0, so the centre of a cell is half a tile in. A `floor` raises it. */
  tileToWorld(tile: TilePoint): Vector {
    return this.#toWorld(this.document.grid.tileToScreen(tile), tile.floor);
  }

  worldToTile(pos: Point, floor = 0): TilePoint {
    const { x, y } = this.document.grid.screenToTile(this.#fromWorld(pos, floor));
    return pointOn(x, y, floor);
  }

  /** For `nav` and a match, whose cells are numbered as the tiles are on all but a staggered map. */
  groundToWorld(point: TilePoint): Vector {
    return this.#toWorld(this.document.ground.toScreen(point), point.floor);
  }

  worldToGround(pos: Point, floor = 0): TilePoint {
    const { x, y } = this.document.ground.fromScreen(this.#fromWorld(pos, floor));
    return pointOn(x, y, floor);
  }

  /**
   * The objects of a class, or of the classes that the project maps onto it, in any letter case.
   * With no class, all of them. An instance that is hidden or removed gives none.
   */
  nodes(className?: string): MapNode[] {
    const wanted = className?.toLowerCase();
    const isWanted = (object: SceneObject) =>
      [object.class, object.type].some((name) => name?.toLowerCase() === wanted);
    return placementsOf(this.document)
      .filter(({ visible }) => visible)
      .flatMap((placement) =>
        allObjects(placement.scene.map)
          .map((source) => placement.resolve(source))
          .filter((object) => (wanted === undefined || isWanted(object)) && !isRemoved(object))
          .map((object) => this.nodeOf(object, placement)),
      );
  }

  private nodeOf(object: SceneObject, placement: Placement): MapNode {
    const { offset, screenOffset } = placement;
    const floor = floorOfObject(placement, object.id);
    const { x, y } = objectAnchor(object);
    const tile = pointOn(x + offset.x, y + offset.y, floor);
    const shift = this.#toWorld(screenOffset, floor);
    const points = objectOutline(object).map((point) => shift.add(vec(point.x, point.y)));
    const tilePoints = points.map((point) => this.worldToTile(point, floor));
    return { object, tile, pos: this.tileToWorld(tile), points, tilePoints };
  }

  #toWorld(point: Point, floor?: number): Vector {
    const { x, y } = this.#currentHeights().raise(point, floor);
    return vec(x - this.origin.x, y - this.origin.y);
  }

  #fromWorld({ x, y }: Point, floor: number): Point {
    return this.#currentHeights().lower({ x: x + this.origin.x, y: y + this.origin.y }, floor);
  }

  #currentHeights(): Heights {
    const { document } = this;
    if (this.#heights?.version !== document.version) {
      const heights = new Heights(floorsInPlay(placementsOf(document)));
      this.#heights = { heights, version: document.version };
    }
    return this.#heights.heights;
  }
}
