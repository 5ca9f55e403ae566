/** A name from code as a label: `aggroRange` gives "Aggro range". */
export function labelOf(name: string): string {
  const words = name.replace(/(?<=[a-z\d])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

const numbers = new Intl.NumberFormat('en', { maximumFractionDigits: 2, signDisplay: 'negative' });

/** A value of a game's hud. */
export function hudText(value: string | number | boolean): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return typeof value === 'number' ? numbers.format(value) : value;
}
