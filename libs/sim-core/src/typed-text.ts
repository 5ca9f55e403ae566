/** Text that is no number stays text, for whoever needs the number to complain of. */
export function toNumber(text: string): number | string {
  return text.trim() !== '' && Number.isFinite(Number(text)) ? Number(text) : text;
}

export function toFlag(text: string): boolean | string {
  if (/^(1|true)$/i.test(text)) return true;
  return /^(0|false)$/i.test(text) ? false : text;
}

/** A flag as someone might type it into a property of the type string. */
export function typedFlag(text: string): boolean | string {
  const word = text.trim();
  if (/^(yes|y|on)$/i.test(word)) return true;
  return /^(no|n|off)$/i.test(word) ? false : toFlag(word);
}
