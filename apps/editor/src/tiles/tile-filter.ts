import { ownVerdictOf, type Tile, type Tileset } from '@isorama/scene';
import { ownNameOf } from '../model/tile-names';

export const FILTER_HELP =
  'Words in a tile’s name, class or properties. Also class:Wall, nav=slow, is:solid, is:animated, or an id. A leading - leaves out.';

/** Neither letter case nor accents matter. */
const fold = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

function traitsOf(tile: Tile): string[] {
  const verdict = ownVerdictOf(tile);
  return [
    ...(verdict ? [verdict === 'shapes' ? 'solid' : verdict] : []),
    ...(tile.shapes.length > 0 ? ['shaped'] : []),
    ...(tile.animation.length > 0 ? ['animated'] : []),
  ];
}

function matches(tile: Tile, term: string): boolean {
  const properties = tile.properties.all().map(({ name, value }) => ({
    name: fold(name),
    value: fold(typeof value === 'object' ? JSON.stringify(value) : `${value}`),
  }));
  const [name, className] = [fold(ownNameOf(tile)), fold(tile.class)];
  // A property's own name may have a colon in it.
  const [, key, wanted] = /^([^=]+)=(.*)$/.exec(term) ?? /^(is|name|class):(.*)$/.exec(term) ?? [];
  if (key === undefined) {
    const texts = properties.flatMap((one) =>
      // A flag that is off is not what its name would be typed for.
      one.value === 'false' ? [] : one.name === 'name' ? [one.value] : [one.name, one.value],
    );
    if (/^\d+$/.test(term)) return [`${tile.id}`, ...texts, ...name.split(/\D+/)].includes(term);
    return [name, className, ...texts, ...traitsOf(tile)].some((text) => text.includes(term));
  }
  const fits = (text: string) =>
    /^[\d.-]+$/.test(wanted) ? text === wanted : text.includes(wanted);
  if (key === 'is') return traitsOf(tile).some(fits);
  if (key === 'name') return name !== '' && fits(name);
  if (key === 'class' && className !== '' && fits(className)) return true;
  return properties.some((one) => one.name === key && fits(one.value));
}

/** The tiles that every word of a query is true of. */
export function filterTiles({ tiles }: Tileset, query: string): readonly Tile[] {
  const terms =
    fold(query)
      .replace(/\s*([:=])\s*/g, '$1')
      .match(/\S+/g) ?? [];
  if (terms.length === 0) return tiles;
  return tiles.filter((tile) =>
    terms.every((term) => (/^-./.test(term) ? !matches(tile, term.slice(1)) : matches(tile, term))),
  );
}
