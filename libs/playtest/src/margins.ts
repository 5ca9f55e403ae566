/** How far from even a share of wins may be, and still count as fair. */
export const MARGINS = { least: 0.01, usual: 0.1, most: 0.25 };
