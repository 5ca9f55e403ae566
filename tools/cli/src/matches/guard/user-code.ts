import type { Level } from '@isorama/packs';

/** The files of a level that take turns: its scripts, and then its game's first file. */
export const userCodeOf = ({ scripts, game }: Level): string[] => [
  ...Object.keys(scripts),
  ...(game ? [game.entry] : []),
];

/** Whether playing it runs anyone's own code. */
export const hasUserCode = (level: Level): boolean => userCodeOf(level).length > 0;
