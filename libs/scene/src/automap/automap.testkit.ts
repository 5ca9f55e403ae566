import { allLayers, automap, loadAutomapRules, type AutomapOptions, type Scene } from '../index';
import { KIT, open, properties, tmx, USE_KIT, type Files } from '../scene.testkit';

type Values = Parameters<typeof properties>[0];

const FIRST_SPECIAL = 100;
/** Digits are tiles of the kit, and a dot is no tile. Letters are tile 1, flipped. */
const GIDS = {
  '!': FIRST_SPECIAL,
  '~': FIRST_SPECIAL + 1,
  '#': FIRST_SPECIAL + 2,
  _: FIRST_SPECIAL + 3,
  '?': FIRST_SPECIAL + 4,
  h: 0x80000001,
  v: 0x40000001,
  d: 0x20000001,
  r: 0x10000001,
};
const SPECIALS = `<tileset firstgid="${FIRST_SPECIAL}" source=":/automap-tiles.tsx"/>`;

/** A tile layer from rows that `/` parts. `!` is Negate, `~` Ignore, `#` NonEmpty, `_` Empty and `?` Other. */
export function tiles(name: string, picture: string, values: Values = {}, attributes = ''): string {
  const rows = picture.split('/');
  const csv = [...rows.join('')].map((cell) => GIDS[cell] ?? (Number(cell) || 0));
  const size = `width="${rows[0].length}" height="${rows.length}"`;
  return `<layer name="${name}" ${size} ${attributes}>${properties(values)}<data encoding="csv">${csv}</data></layer>`;
}

/** An orthogonal map of 32×32 tiles, as large as its first tile layer. */
export function mapOf(layers: string[], values: Values = {}, attributes = {}, tilesets = USE_KIT) {
  const [, width, height] = /<layer [^>]*width="(\d+)" height="(\d+)"/.exec(layers.join(''))!;
  const grid = { orientation: 'orthogonal', width, height, tilewidth: 32, tileheight: 32 };
  return tmx(properties(values) + tilesets + layers.join(''), { ...grid, ...attributes });
}

export const rulesOf = (layers: string[], values: Values = {}) =>
  mapOf(layers, values, {}, USE_KIT + SPECIALS);

/** A rectangle over some cells of a rule map, with options for the rules in it. */
export const optionArea = (x: number, width: number, values: Values) =>
  `<objectgroup name="rule_options"><object id="9" x="${32 * x}" y="0" width="${32 * width}" height="64">${properties(values)}</object></objectgroup>`;

/** The scene `map.tmx`, beside a `rules.txt` that lists these rule maps. */
export function sceneWith(map: string, ruleMaps: string[], more: Files = {}): Promise<Scene> {
  const names = ruleMaps.map((_, index) => `rule${index + 1}.tmx`);
  const listed = Object.fromEntries(names.map((name, index) => [name, ruleMaps[index]]));
  return open({ 'map.tmx': map, 'rules.txt': names.join('\n'), ...listed, ...KIT, ...more });
}

export async function run(scene: Scene, options?: AutomapOptions) {
  const rules = await loadAutomapRules(scene);
  return scene.edit('Automap', (tx) => automap(tx, rules, options));
}

/** By name, each tile layer in the notation of `tiles`. */
export function pictures(scene: Scene, area = scene.bounds()): Record<string, string> {
  const letterOf = (gid: number) =>
    Object.keys(GIDS).find((key) => GIDS[key] === gid) ?? (gid || '.');
  const layers = allLayers(scene.map).filter((layer) => layer.type === 'tilelayer');
  return Object.fromEntries(
    layers.map(({ name, cells }) => {
      const text = Array.from(cells.read(area), letterOf).join('');
      return [name, text.match(new RegExp(`.{${area.width}}`, 'g'))!.join('/')];
    }),
  );
}

/** What the layer `G` holds after one rule map has run on it. */
export async function after(
  before: string,
  layers: string[],
  values?: Values,
  options?: AutomapOptions,
) {
  const scene = await sceneWith(mapOf([tiles('G', before)]), [rulesOf(layers, values)]);
  await run(scene, options);
  return pictures(scene).G;
}
