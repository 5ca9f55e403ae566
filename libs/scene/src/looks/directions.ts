/** Compass points on the screen, clockwise. A direction's number is its place here. */
export const DIRECTIONS = ['e', 'se', 's', 'sw', 'w', 'nw', 'n', 'ne'] as const;
export type Direction = (typeof DIRECTIONS)[number];

const WORDS = {
  n: /north|up|back/,
  s: /south|down|front/,
  e: /east|right/,
  w: /west|left/,
};

/** Reads `ne`, `North-East` or `up right`. */
export function directionNamed(text: string): Direction | undefined {
  const letters = Object.entries(WORDS).reduce(
    (rest, [letter, word]) => rest.replace(word, letter),
    text.toLowerCase().replace(/[\s_-]+/g, ''),
  );
  return DIRECTIONS.find((one) => one === letters || one === [...letters].reverse().join(''));
}

/** The direction that a mirror from left to right makes of one. */
const mirrorOf = (direction: number) => (12 - direction) & 7;

/** Of two that are as near, one from the side reads better, and then one that shows the face. */
const DISLIKE: Record<Direction, number> = { e: 0, w: 0, se: 1, sw: 1, s: 2, ne: 3, nw: 3, n: 4 };

/** What an action has been drawn in: some directions, and under '' a picture for any. */
export type ByDirection<Value> = ReadonlyMap<Direction | '', Value>;

export interface Facing<Value> {
  value: Value;
  /** The direction that it was drawn in. */
  drawn: Direction | '';
  mirrored: boolean;
}

/** What shows in a direction: its own, its opposite's mirror, one for any, or else the nearest. */
export function facingIn<Value>(drawn: ByDirection<Value>, direction: number): Facing<Value> {
  const options = [...drawn].flatMap(([name, value]): (Facing<Value> & { cost: number })[] => {
    if (name === '') return [{ value, drawn: name, mirrored: false, cost: 50 }];
    return [false, true].map((mirrored) => {
      const own = DIRECTIONS.indexOf(name);
      const shown = mirrored ? mirrorOf(own) : own;
      const turns = Math.min((shown - direction) & 7, (direction - shown) & 7);
      const cost = turns * 100 + DISLIKE[DIRECTIONS[shown]] * 2 + Number(mirrored);
      return { value, drawn: name, mirrored, cost };
    });
  });
  const { cost, ...best } = options.reduce((a, b) => (b.cost < a.cost ? b : a));
  return best;
}
