/** Dark enough to carry light text. */
const COLORS = ['#35527d', '#85601c', '#94383b', '#24694a', '#654391', '#1d6570', '#863c69'];
const DEAD = '#3d424e';

/** A state's colour in lanes and counts, by its place among its mind's states. */
export function stateColor(name: string, index: number): string {
  return name === 'dead' ? DEAD : COLORS[index % COLORS.length];
}
