import { foldWord } from '@isorama/packs/level';
import { parseColor, type Rgba } from '../sprites/color';

const NAMED: Record<string, string | undefined> = {
  red: '#f0463c',
  orange: '#ff8f2e',
  yellow: '#ffe14d',
  green: '#4cd46a',
  cyan: '#45e0e6',
  blue: '#4c8dff',
  purple: '#b36bff',
  pink: '#ff85c2',
  gold: '#fcc63a',
  golden: '#fcc63a',
  brass: '#dcb04e',
  bronze: '#c98a45',
  copper: '#e07b4c',
  silver: '#dfe6ef',
  iron: '#8e9aab',
  white: '#ffffff',
  black: '#4a4f5e',
};
const BRIGHT = Object.values(NAMED).slice(0, 8);

/**
 * `#rrggbb` for an item, and for the doors that it opens: the colour or metal in its name, or else
 * one that its name picks.
 */
export function itemColor(item: string): string {
  const name = foldWord(item);
  const word = name.split(/\P{L}+/u).find((one) => Object.hasOwn(NAMED, one));
  const sum = [...name].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 65_521, 0);
  return (word ? NAMED[word] : BRIGHT[sum % BRIGHT.length]) ?? '';
}

const tints = new Map<string, Rgba>();

export function tintOfItem(item = 'item'): Rgba {
  const tint = tints.get(item) ?? parseColor(itemColor(item));
  tints.set(item, tint);
  return tint;
}
