import { parseColor, type Rgba } from '../sprites/color';

export const TEAM_COLORS = [
  '#4c9aff',
  '#f0564a',
  '#4cc77a',
  '#f2c53d',
  '#b57bf2',
  '#36cfd1',
  '#f58f3b',
  '#f27bb8',
] as const;

/** In the order of `RARITIES`. */
export const RARITY_COLORS = ['#e4e0d8', '#7d8cff', '#ffe14d', '#ff8a2b'] as const;

const NEUTRAL_COLOR = '#b4b8c0';

/** `#rrggbb`. What belongs to no team is grey. */
export function teamColor(team: number | null | undefined): string {
  return TEAM_COLORS[team ?? -1] ?? NEUTRAL_COLOR;
}

/** `#rrggbb`, for an index into `RARITIES`. */
export function rarityColor(rarity: number): string {
  return RARITY_COLORS[rarity] ?? RARITY_COLORS[0];
}

const teamTints = TEAM_COLORS.map(parseColor);
const rarityTints = RARITY_COLORS.map(parseColor);
const neutralTint = parseColor(NEUTRAL_COLOR);

/** A figure above normal rarity shows that in place of its team. */
export function tintOf(team: number | null | undefined, rarity = 0): Rgba {
  return (rarity > 0 ? rarityTints[rarity] : teamTints[team ?? -1]) ?? neutralTint;
}
